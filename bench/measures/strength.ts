import fc from 'fast-check';
import { errorOf, meanOf, sumOf } from '../../dist/engine/analysis/sampling.js';
import { playSimulated } from '../../dist/engine/simulation/simulation.js';
import { checkScenario } from '../../dist/rulesets/scenarios.js';
import { generated as drawn, type GameId } from '../../scripts/judge/self-play.ts';
import { scenarios as countdown } from '../../test/rulesets/countdown/generated.ts';
import { scenarios as grasshoppers } from '../../test/rulesets/grasshoppers/generated.ts';
import { figure } from '../rig/figures.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const BOTS = ['tactician', 'greedy'];

/** Two games, so that each bot has each seat once. It gives each bot's share of them as wins. */
function sharesOf(document: object, seed: string): number[] {
  const { ruleset, scenario } = checkScenario(document).value;
  const games = [0, 1].map((index) => playSimulated(ruleset, { scenario, bots: BOTS, seed }, index));
  return BOTS.map((name) => {
    const won = games.flatMap(({ seats, result }) =>
      seats.filter(({ bot }) => bot === name).map(({ side }) => Number(side === result.winner)),
    );
    return meanOf(won);
  });
}

function tacticianAgainstGreedy(count: number): Row[] {
  return Object.entries({ Countdown: countdown, Grasshoppers: grasshoppers }).map(([name, generated]) => {
    const shares = fc
      .sample(generated, { seed: 7, numRuns: count })
      .map((document, index) => sharesOf(document, String(index)));
    const leads = shares.map(([ours, theirs]) => 100 * (ours - theirs));
    const lead = meanOf(leads);
    const margin = 1.96 * errorOf(leads);
    const [ours, theirs] = [0, 1].map((bot) => figure(100 * meanOf(shares.map((pair) => pair[bot]))));
    return {
      measure: `The tactician's lead over greedy, on ${count} generated ${name} scenarios, at the least`,
      value: lead - margin,
      unit: 'points',
      target: ['over', 0],
      figures: `They win ${ours}% and ${theirs}%. The lead is ${figure(lead)} ± ${figure(margin)} points, at 95%`,
    };
  });
}

/** Plays game `index` of a scenario that neither the judge's fit nor the master's tuning has seen. */
function resultIn(id: GameId, number: number, bots: readonly string[], index = 0) {
  const seed = `unseen:${number}`;
  const { ruleset, scenario } = checkScenario(drawn(id, seed).scenario).value;
  const { seats, result } = playSimulated(ruleset, { scenario, bots, seed }, index);
  return {
    isDecided: result.winner !== null,
    hasWon: seats.some(({ side, bot }) => bot === bots[0] && side === result.winner),
  };
}

function masterInCountdown(count: number): Row {
  const pairs = Array.from({ length: count }, (_, number) => {
    const games = [0, 1].map((index) => resultIn('countdown', number, ['master', 'tactician'], index));
    return {
      won: games.filter(({ hasWon }) => hasWon).length,
      decided: games.filter(({ isDecided }) => isDecided).length,
    };
  });
  const [won, decided] = [sumOf(pairs.map((pair) => pair.won)), sumOf(pairs.map((pair) => pair.decided))];
  // The two games of a scenario are not independent, so the error is taken over scenarios.
  const error = errorOf(pairs.map((pair) => pair.won - (won / decided) * pair.decided)) / (decided / count);
  return {
    measure: `The master's share of decided games against the tactician, on ${count} generated Countdown scenarios`,
    value: (100 * won) / decided,
    unit: '%',
    target: ['at least', 60],
    figures: `It wins ${won} of ${decided}, with sides swapped. The margin is ${figure(196 * error)} points, at 95%`,
  };
}

function masterAlone(count: number): Row {
  const [ours, theirs] = ['master', 'tactician'].map((bot) =>
    Array.from(
      { length: count },
      (_, number) => 100 * Number(resultIn('grasshoppers', number, [bot]).hasWon),
    ),
  );
  const leads = ours.map((won, number) => won - theirs[number]);
  return {
    measure: `The master's lead over the tactician, on ${count} generated Grasshoppers scenarios`,
    value: meanOf(leads),
    unit: 'points',
    target: ['at least', 5],
    figures: `They win ${figure(meanOf(ours))}% and ${figure(meanOf(theirs))}%. The margin is ${figure(1.96 * errorOf(leads))} points, at 95%`,
  };
}

/** Seeded, and not a matter of speed. For one scenario, `umpire simulate` says the same. */
export async function strength({ quick }: Stage): Promise<Row[]> {
  return [
    ...tacticianAgainstGreedy(quick ? 60 : 400),
    masterInCountdown(quick ? 8 : 150),
    masterAlone(quick ? 16 : 400),
  ];
}
