import { rateInOrder, SETTLED_DEVIATION, type RatedResult } from '../../ratings/ratings.ts';
import type { RatingChange, RatingWindow, StepRow } from '../../store/competitions/ratings.ts';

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

type RecordChange = RatingChange['records'][number];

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

export function playersOf(results: readonly RatedResult[]): string[] {
  return [...new Set(results.flatMap(({ home, away }) => [home, away]))];
}

function keyOf({ position, playerId }: StepRow): string {
  return `${position} ${playerId}`;
}

const STEP_VALUES = ['rating', 'deviation', 'volatility', 'score', 'opponentId', 'matchId'] as const;

/** Those of `steps` that `others` lacks, or has with other values. */
function notIn(others: readonly StepRow[], steps: readonly StepRow[]): StepRow[] {
  const byKey = new Map(others.map((other) => [keyOf(other), other]));
  return steps.filter((step) => {
    const other = byKey.get(keyOf(step));
    return !other || STEP_VALUES.some((field) => other[field] !== step[field]);
  });
}

/** What to store so that a window has the steps of `results`, and no others. A step that comes out the same is left. */
export function ratingChange(
  { version, steps: stored, before }: RatingWindow,
  results: readonly RatedResult[],
): RatingChange {
  const steps = rateInOrder(results, new Map(before.map((step) => [step.playerId, step]))).map(
    ({ result, player, opponent, score, rating, deviation, volatility }) => ({
      position: result.position,
      streamId: result.stream,
      matchId: result.match,
      playerId: player,
      opponentId: opponent,
      score,
      rating,
      deviation,
      volatility,
    }),
  );
  const [removed, added] = [notIn(steps, stored), notIn(stored, steps)];
  return {
    version,
    removed: removed.map(({ position, playerId }) => ({ position, playerId })),
    added,
    records: recordChanges(removed, added),
    settledDeviation: SETTLED_DEVIATION,
  };
}
