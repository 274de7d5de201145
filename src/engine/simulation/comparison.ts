import { counted, listed } from '../../text/words.ts';
import type { Ruleset, Shapes } from '../game/ruleset.ts';
import { jcs } from '../record/digest.ts';
import type { Played } from './simulation.ts';
import { changeOf } from './statistics.ts';

type Scenario = Shapes['scenario'];

/** One version of a scenario, with its games in the order of their seeds. */
export interface Version {
  readonly scenario: Scenario;
  readonly played: readonly Played[];
}

/** The change in a side's share of wins, from -1 to 1, with the bounds of its 95% interval. */
export interface SideChange {
  readonly side: string;
  readonly wins: number;
  readonly low: number;
  readonly high: number;
}

export interface Comparison {
  readonly difference: readonly SideChange[];
  /** What the change did, in a sentence. */
  readonly conclusion: string;
}

/** Why two scenarios cannot be compared, if they cannot. */
export function whyIncomparable(ruleset: Ruleset, one: Scenario, other: Scenario): string | undefined {
  if (one.ruleset !== other.ruleset) return 'they are for different games';
  const sidesOf = (scenario: Scenario): string => listed(ruleset.sides(scenario).toSorted());
  if (sidesOf(one) === sidesOf(other)) return undefined;
  return `the ids of their sides differ: one has ${sidesOf(one)}, and the other has ${sidesOf(other)}`;
}

/** The part of a scenario that can affect a game. */
function substanceOf(scenario: Scenario): string {
  return jcs({ ...scenario, $schema: undefined, name: undefined, description: undefined });
}

/** Never rounds a change to nothing, since a bound of 0 would read as no change. */
function inHundred(share: number): number {
  const points = Math.abs(share) * 100;
  return points < 1 ? Math.ceil(points * 10) / 10 : Math.round(points);
}

function isClear({ low, high }: SideChange): boolean {
  return low > 0 || high < 0;
}

function clearText(name: string, { wins, low, high }: SideChange): string {
  const [least, most] = [inHundred(low), inHundred(high)].sort((a, b) => a - b);
  return `the ${name} side wins ${inHundred(wins)} ${wins > 0 ? 'more' : 'fewer'} games in 100 (between ${least} and ${most})`;
}

function unclearText(name: string, { low, high }: SideChange): string {
  return `the ${name} side may win anything from ${inHundred(low)} fewer to ${inHundred(high)} more games in 100`;
}

/** How `changed` differs from `before`, over the seeds that both have played. There must be at least one. */
export function compare(ruleset: Ruleset, changed: Version, before: Version): Comparison {
  const sides = ruleset.sides(changed.scenario);
  // Equal results on a few seeds would leave room for doubt, but equal scenarios leave none.
  if (substanceOf(changed.scenario) === substanceOf(before.scenario))
    return {
      difference: sides.map((side) => ({ side, wins: 0, low: 0, high: 0 })),
      conclusion: 'The two versions play exactly alike.',
    };

  const pairs = changed.played
    .slice(0, before.played.length)
    .map(({ result }, index) => ({ now: result.winner, was: before.played[index]?.result.winner }));
  const difference = sides.map((side) => {
    const gained = pairs.filter(({ now, was }) => now === side && was !== side).length;
    const lost = pairs.filter(({ now, was }) => now !== side && was === side).length;
    const { change, low, high } = changeOf(gained, lost, pairs.length);
    return { side, wins: change, low, high };
  });

  const nameOf = ({ side }: SideChange): string => ruleset.sideName(changed.scenario, side);
  const clear = difference.filter(isClear).map((each) => clearText(nameOf(each), each));
  const [unclear] = difference.map((each) => unclearText(nameOf(each), each));
  const conclusion =
    clear.length > 0
      ? `With the change, ${clear.join(', and ')}.`
      : `The change is too small to tell yet: after ${counted(pairs.length, 'game')} of each version, ${unclear}.`;
  return { difference, conclusion };
}
