import { aChanceOf, percent } from '../../text/words.ts';
import { sumOf } from '../analysis/sampling.ts';
import type { Game } from '../game/game.ts';
import { bestOf } from '../simulation/best.ts';
import type { ReviewedCommand } from './result.ts';

/** A reviewed command, and the turn that it was made in. */
export interface Moment extends ReviewedCommand {
  readonly turn: number;
}

/** Luck or choices that come to less than this did not decide a game. */
const TELLING = 0.1;

function when({ turn, text }: Moment): string {
  return `${turn === 0 ? 'at the start' : `in turn ${turn}`} ("${text}")`;
}

function points(chance: number): string {
  return `${Math.round(100 * chance)} points of winning chance`;
}

/** Says what decided a finished game. It is told of the side that the result went against, or the solo player. */
export function summaryOf(game: Game, moments: readonly Moment[]): string {
  const { ruleset, scenario, result } = game;
  const sides = ruleset.sides(scenario);
  const [first = ''] = sides;
  const winner = result?.winner ?? null;
  // In a draw, the result went against the side that started as the favourite.
  const favourite = (moments[0]?.before ?? 0.5) >= 0.5 ? first : sides[1];
  const side = (winner === null ? favourite : sides.find((each) => each !== winner)) ?? first;
  const name = `the ${ruleset.sideName(scenario, side)} side`;
  const own = (chance: number): number => (side === first ? chance : 1 - chance);
  const outcome =
    winner === null ? 'The game was drawn' : `The ${ruleset.sideName(scenario, winner)} side won`;

  const last = moments.at(-1);
  if (!last) return `${outcome}, because ${name} ran out of time before any command was made.`;
  const left = own(result?.reason === 'conceded' ? last.before : last.after);
  if (result?.reason === 'timed-out' && left >= TELLING)
    return `${outcome}. The clock decided it: ${name} ran out of time with ${aChanceOf(left)} of winning.`;
  if (result?.reason === 'conceded' && last.mark)
    return `${outcome}. A choice decided it: ${name} conceded with ${aChanceOf(left)} of winning.`;

  // Both are measured towards the result.
  const direction = winner === side ? 1 : -1;
  const luckIn = ({ chosen, after }: Moment): number => direction * (own(after) - own(chosen));
  const choiceIn = ({ before, chosen }: Moment): number => direction * (own(chosen) - own(before));
  const faults = moments.filter((moment) => moment.mark && moment.side === side && winner !== side);
  const luck = sumOf(moments.map(luckIn));
  const choices = sumOf(moments.filter(({ command }) => command.type !== 'concede').map(choiceIn));

  if (choices >= TELLING && choices >= luck) {
    const worst = bestOf(faults, ({ cost }) => cost);
    const moment = worst
      ? `The costliest came ${when(worst)}, when ${name} gave up ${points(worst.cost)}.`
      : `They came to ${points(choices)}, a little at a time.`;
    return `${outcome}, and choices decided it more than the cards did. ${moment}`;
  }
  if (luck >= TELLING) {
    const swing = bestOf(moments, luckIn) ?? last;
    return `${outcome}, and the cards decided it more than choices did. The biggest swing came ${when(swing)}, when they took ${name} from ${percent(own(swing.chosen))} to ${percent(own(swing.after))}.`;
  }
  const start = own(moments[0]?.before ?? 0.5);
  return `${outcome}, and neither the cards nor choices changed much. At the start, ${name} had ${aChanceOf(start)} of winning.`;
}
