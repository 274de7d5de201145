import fc from 'fast-check';
import { playSimulated } from '../../dist/engine/simulation/simulation.js';
import { checkScenario } from '../../dist/rulesets/scenarios.js';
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

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Seeded, and not a matter of speed. For one scenario, `umpire simulate` says the same. */
export async function strength(stage: Stage): Promise<Row[]> {
  const count = stage.quick ? 60 : 400;
  return Object.entries({ Countdown: countdown, Grasshoppers: grasshoppers }).map(([name, generated]) => {
    const shares = fc
      .sample(generated, { seed: 7, numRuns: count })
      .map((document, index) => sharesOf(document, String(index)));
    const leads = shares.map(([ours, theirs]) => 100 * (ours - theirs));
    const lead = meanOf(leads);
    const margin = 1.96 * Math.sqrt(meanOf(leads.map((each) => (each - lead) ** 2)) / (count - 1));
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
