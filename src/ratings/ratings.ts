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

/** Glicko-2 works on a scale this many times smaller than the ratings that it shows. */
const SCALE = 173.7178;

/** Each whole week without a result is a rating period in which the player did not play. */
const IDLE_PERIOD_MS = 7 * 24 * 3600 * 1000;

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

/** A rating at the time `at`, if its player has not played since `playedAt`. Its deviation grows, up to a newcomer's. */
export function afterIdling({ rating, deviation, volatility }: Rating, playedAt: string, at: string): Rating {
  const periods = Math.max(0, Math.floor((Date.parse(at) - Date.parse(playedAt)) / IDLE_PERIOD_MS));
  const grown = Math.min(UNRATED.deviation, Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2));
  return { rating, deviation: periods === 0 ? deviation : grown, volatility };
}

/** When a rating becomes provisional, if its player does not play again. That is `playedAt` if it is so already. */
export function settledUntil({ deviation, volatility }: Rating, playedAt: string): string {
  const spare = (SETTLED_DEVIATION ** 2 - deviation ** 2) / (volatility * SCALE) ** 2;
  const periods = Math.max(0, Math.floor(spare) + 1);
  return new Date(Date.parse(playedAt) + periods * IDLE_PERIOD_MS).toISOString();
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

/** Both ratings after one result, which is a period of its own. `score` is the first player's. */
export function afterResult(player: Rating, opponent: Rating, score: number): [Rating, Rating] {
  return [
    afterPeriod(player, [{ opponent, score }]),
    afterPeriod(opponent, [{ opponent: player, score: 1 - score }]),
  ];
}
