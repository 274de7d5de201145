import type { Played } from './self-play.ts';

/** What the judge said before one command, and how that game ended, both for the first side. */
export interface Forecast {
  readonly chance: number;
  readonly outcome: number;
}

export function forecastsIn({ positions, end }: Played): Forecast[] {
  const [{ side }] = end.seats;
  const { winner } = end.result;
  const outcome = winner === null ? 0.5 : Number(winner === side);
  return positions.map((game) => ({ chance: game.ruleset.judge.chance(game, side), outcome }));
}

function meanOf(forecasts: readonly Forecast[], value: (forecast: Forecast) => number): number {
  return forecasts.reduce((sum, forecast) => sum + value(forecast), 0) / forecasts.length;
}

/** The judge's Brier score, over that of the best constant for these same games. */
export function brierRatio(forecasts: readonly Forecast[]): number {
  const constant = meanOf(forecasts, ({ outcome }) => outcome);
  return (
    meanOf(forecasts, ({ chance, outcome }) => (chance - outcome) ** 2) /
    meanOf(forecasts, ({ outcome }) => (constant - outcome) ** 2)
  );
}

/** How often a side won, of the times that the judge gave it within five points of `said`. */
export function wonWhenSaid(forecasts: readonly Forecast[], said: number): number {
  const bothSides = forecasts.flatMap((each) => [
    each,
    { chance: 1 - each.chance, outcome: 1 - each.outcome },
  ]);
  return meanOf(
    bothSides.filter(({ chance }) => Math.abs(chance - said) <= 0.05),
    ({ outcome }) => outcome,
  );
}
