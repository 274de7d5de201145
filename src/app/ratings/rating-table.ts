import {
  afterIdling,
  afterResult,
  finishedAt,
  SETTLED_DEVIATION,
  settledUntil,
  UNRATED,
  type Rating,
} from '../../ratings/ratings.ts';
import type { LatestRating, RatingRow, ResultRow, StepRow } from '../../store/competitions/ratings.ts';

type Standing = { -readonly [Field in keyof LatestRating]: LatestRating[Field] };

function outcomeOf(score: number): 'won' | 'drawn' | 'lost' {
  return score === 1 ? 'won' : score === 0 ? 'lost' : 'drawn';
}

/** Players' ratings and records, held in memory while results are applied to them. */
export class RatingTable {
  private readonly players: Map<string, Standing>;

  /** For a result that finished by `cutover`, the time that its players had been idle does not count. */
  constructor(
    private readonly cutover: string,
    start: readonly Standing[] = [],
  ) {
    this.players = new Map(start.map((standing) => [standing.playerId, { ...standing }]));
  }

  /** Rates the next result. They must come in order of finishing. */
  rate(result: ResultRow): StepRow {
    const { position, streamId, matchId, playerId, opponentId, score } = result;
    const at = finishedAt(position);
    const [own, other] = afterResult(this.ratingAt(playerId, at), this.ratingAt(opponentId, at), score);
    this.record(playerId, own, score, at);
    this.record(opponentId, other, 1 - score, at);
    return {
      position,
      streamId,
      matchId,
      playerId,
      opponentId,
      score,
      rating: own.rating,
      deviation: own.deviation,
      volatility: own.volatility,
      opponentRating: other.rating,
      opponentDeviation: other.deviation,
      opponentVolatility: other.volatility,
    };
  }

  /** Takes a result out of the records of those of its players who are in the table. Their ratings stay. */
  discount({ playerId, opponentId, score }: ResultRow): void {
    const [player, opponent] = [this.players.get(playerId), this.players.get(opponentId)];
    if (player) player[outcomeOf(score)] -= 1;
    if (opponent) opponent[outcomeOf(1 - score)] -= 1;
  }

  rows(): RatingRow[] {
    return [...this.players.values()].map((standing) => ({
      ...standing,
      provisional: standing.deviation > SETTLED_DEVIATION,
      settledUntil: settledUntil(standing, standing.playedAt),
    }));
  }

  private ratingAt(playerId: string, at: string): Rating {
    const standing = this.players.get(playerId);
    if (!standing) return UNRATED;
    return at > this.cutover ? afterIdling(standing, standing.playedAt, at) : standing;
  }

  private record(playerId: string, rating: Rating, score: number, playedAt: string): void {
    const { won = 0, drawn = 0, lost = 0 } = this.players.get(playerId) ?? {};
    const standing = { playerId, ...rating, playedAt, won, drawn, lost };
    standing[outcomeOf(score)] += 1;
    this.players.set(playerId, standing);
  }
}
