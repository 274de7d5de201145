import { rateInOrder, SETTLED_DEVIATION, type RatedResult } from '../../ratings/ratings.ts';
import type { Queries } from '../../store/database.ts';
import {
  deleteSteps,
  insertSteps,
  readStepsBefore,
  refreshRatings,
  type RatingRow,
  type StepRow,
} from '../../store/ratings.ts';

/** Each result has two steps. Which player is called home makes no difference to a rating. */
export function resultsIn(steps: readonly StepRow[]): RatedResult[] {
  return steps
    .filter(({ playerId, opponentId }) => playerId < opponentId)
    .map(({ position, streamId, matchId, playerId, opponentId, score }) => ({
      position,
      stream: streamId,
      match: matchId,
      home: playerId,
      away: opponentId,
      score,
    }));
}

type RecordChange = Pick<RatingRow, 'playerId' | 'won' | 'drawn' | 'lost'>;

function recordChanges(removed: readonly StepRow[], added: readonly StepRow[]): RecordChange[] {
  const changes = new Map<string, { -readonly [Field in keyof RecordChange]: RecordChange[Field] }>();
  function count({ playerId, score }: StepRow, by: number): void {
    const change = changes.get(playerId) ?? { playerId, won: 0, drawn: 0, lost: 0 };
    change[score === 1 ? 'won' : score === 0 ? 'lost' : 'drawn'] += by;
    changes.set(playerId, change);
  }
  for (const step of removed) count(step, -1);
  for (const step of added) count(step, 1);
  return [...changes.values()];
}

/** Rates `results` in place of the `replaced` steps, which are all those in the same stretch of positions, in order. */
export async function rate(
  db: Queries,
  results: readonly RatedResult[],
  replaced: readonly StepRow[] = [],
): Promise<void> {
  const [first, last] = [replaced[0], replaced.at(-1)];
  if (first && last) await deleteSteps(db, first.position, last.position);
  const [start] = results.map(({ position }) => position).sort();
  const players = [...new Set(results.flatMap(({ home, away }) => [home, away]))];
  const before = start === undefined ? [] : await readStepsBefore(db, players, start);
  const steps = rateInOrder(results, new Map(before.map((step) => [step.playerId, step]))).map(
    ({ result, player, opponent, ...step }) => ({
      position: result.position,
      streamId: result.stream,
      matchId: result.match,
      playerId: player,
      opponentId: opponent,
      ...step,
    }),
  );
  await insertSteps(db, steps);
  await refreshRatings(db, recordChanges(replaced, steps), SETTLED_DEVIATION);
}
