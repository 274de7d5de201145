import { brierRatio, forecastsIn, wonWhenSaid, type Forecast } from '../../scripts/judge/accuracy.ts';
import { generated, selfPlay } from '../../scripts/judge/self-play.ts';
import { checkScenario, type Playable } from '../../dist/rulesets/scenarios.js';
import { figure } from '../rig/figures.ts';
import { BUILT_IN } from '../rig/games.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const playable = (document: object): Playable => checkScenario(document).value;

/** The fit's seeds all start with `fit`, so it has seen none of these scenarios or games. */
function forecastsOn(games: number, scenarioFor: (seed: string, index: number) => object): Forecast[] {
  return Array.from({ length: games }, (_, index) => {
    const seed = `unseen:${index}`;
    return forecastsIn(selfPlay(playable(scenarioFor(seed, index)), seed));
  }).flat();
}

function rowsFor(games: string, forecasts: readonly Forecast[], most?: number): Row[] {
  const won = (said: number) => 100 * wonWhenSaid(forecasts, said / 100);
  return [
    {
      measure: `The judge's Brier score against a constant's, in ${games}`,
      value: brierRatio(forecasts),
      target: most === undefined ? undefined : ['at most', most],
      figures: `Before each of ${figure(forecasts.length)} commands`,
    },
    {
      measure: 'In the same games, how far from 70% a side wins when the judge says 70%',
      value: Math.abs(won(70) - 70),
      unit: 'points',
      target: ['at most', 5],
      figures: [60, 70, 80, 90].map((said) => `${figure(won(said))}% at ${said}%`).join(', '),
    },
  ];
}

/** Seeded, and not a matter of speed. Every game is between tacticians. */
export async function judge(stage: Stage): Promise<Row[]> {
  const games = stage.quick ? 150 : 1000;
  const solo = Object.values(BUILT_IN).filter(({ ruleset }) => ruleset === 'grasshoppers');
  const [countdown, grasshoppers] = (['countdown', 'grasshoppers'] as const).map((id) =>
    forecastsOn(games, (seed) => generated(id, seed).scenario),
  );
  return [
    ...rowsFor(`${games} generated Countdown scenarios`, countdown, 0.5),
    ...rowsFor(
      `${games} games of Orchard Farm`,
      forecastsOn(games, () => BUILT_IN['orchard-farm']),
      0.6,
    ),
    ...rowsFor(`${games} generated Grasshoppers scenarios`, grasshoppers),
    ...rowsFor(
      `${games} games of the built-in Grasshoppers scenarios`,
      forecastsOn(games, (_, index) => solo[index % solo.length]),
    ),
  ];
}
