import glicko2 from 'glicko2-lite';

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const UNRATED: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

/** A rating whose deviation is above this is provisional. */
export const SETTLED_DEVIATION = 110;

const TAU = 0.5;

/** A result between two accounts. */
export interface RatedResult {
  /** From `positionOf`. */
  readonly position: string;
  /** The game or the competition. */
  readonly stream: string;
  readonly match: string | null;
  readonly home: string;
  readonly away: string;
  /** The home player's score: 1, ½ or 0. */
  readonly score: number;
}

/** Text that sorts in the order of finishing, from the event that first gave a result. */
export function positionOf(stream: string, { at, seq }: { at: string; seq: number }): string {
  return `${at}_${stream}_${String(seq).padStart(10, '0')}`;
}

export function finishedAt(position: string): string {
  return position.slice(0, position.indexOf('_'));
}

/** One Glicko-2 rating period. */
export function afterPeriod(player: Rating, games: readonly { opponent: Rating; score: number }[]): Rating {
  const { rating, rd, vol } = glicko2(
    player.rating,
    player.deviation,
    player.volatility,
    games.map(({ opponent, score }) => [opponent.rating, opponent.deviation, score]),
    { tau: TAU },
  );
  return { rating, deviation: rd, volatility: vol };
}

/** One player's rating after one result. */
export interface RatingStep extends Rating {
  readonly result: RatedResult;
  readonly player: string;
  readonly opponent: string;
  readonly score: number;
}

/** Rates `results` in order of finishing, each as one period, from the ratings that their players had before the first. */
export function rateInOrder(
  results: readonly RatedResult[],
  before: ReadonlyMap<string, Rating>,
): RatingStep[] {
  const ratings = new Map(before);
  const ratingOf = (player: string): Rating => ratings.get(player) ?? UNRATED;
  function stepOf(result: RatedResult, player: string, opponent: string, score: number): RatingStep {
    const { rating, deviation, volatility } = afterPeriod(ratingOf(player), [
      { opponent: ratingOf(opponent), score },
    ]);
    return { result, player, opponent, score, rating, deviation, volatility };
  }
  return results
    .toSorted((a, b) => (a.position < b.position ? -1 : 1))
    .flatMap((result) => {
      const { home, away, score } = result;
      const steps = [stepOf(result, home, away, score), stepOf(result, away, home, 1 - score)];
      for (const step of steps) ratings.set(step.player, step);
      return steps;
    });
}
