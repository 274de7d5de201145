import { afterResult, SETTLED_DEVIATION, UNRATED, type Rating } from '../../ratings/ratings.ts';
import type { RatingRow, ResultRow, StepRow } from '../../store/competitions/ratings.ts';

type Standing = { -readonly [Field in keyof Omit<RatingRow, 'provisional'>]: RatingRow[Field] };

function outcomeOf(score: number): 'won' | 'drawn' | 'lost' {
  return score === 1 ? 'won' : score === 0 ? 'lost' : 'drawn';
}

/** Players' ratings and records, held in memory while results are applied to them. */
export class RatingTable {
  private readonly players: Map<string, Standing>;

  constructor(start: readonly Standing[] = []) {
    this.players = new Map(start.map((standing) => [standing.playerId, { ...standing }]));
  }

  /** Rates the next result. They must come in order of finishing. */
  rate(result: ResultRow): StepRow {
    const { position, streamId, matchId, playerId, opponentId, score } = result;
    const [own, other] = afterResult(this.standingOf(playerId), this.standingOf(opponentId), score);
    this.record(playerId, own, score);
    this.record(opponentId, other, 1 - score);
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
    }));
  }

  private standingOf(playerId: string): Standing {
    const standing = this.players.get(playerId) ?? { playerId, ...UNRATED, won: 0, drawn: 0, lost: 0 };
    this.players.set(playerId, standing);
    return standing;
  }

  private record(playerId: string, rating: Rating, score: number): void {
    Object.assign(this.standingOf(playerId), rating)[outcomeOf(score)] += 1;
  }
}
