import type { Review } from '../../engine/review/result.ts';
import type { PartReview } from '../../engine/review/review.ts';
import type { Queries } from '../database.ts';
import { json } from '../json.ts';

export interface StoredReview {
  readonly progress: number;
  readonly result: Review | null;
  readonly failed: boolean;
}

export async function findReview(db: Queries, id: string): Promise<StoredReview | undefined> {
  const [row] = await db.$queryRaw<
    StoredReview[]
  >`SELECT progress, result, failed FROM review WHERE id = ${id}`;
  return row;
}

/** The commands of an unfinished review that have been judged so far. */
export async function readMoments(db: Queries, id: string): Promise<PartReview['moments']> {
  const [row] = await db.$queryRaw<Pick<PartReview, 'moments'>[]>`
    SELECT moments FROM review WHERE id = ${id} AND moments IS NOT NULL`;
  return row?.moments ?? [];
}

/** What one turn of work on a review comes to. */
export type ReviewStep = PartReview | { readonly result: Review } | { readonly failed: true };

/** A job can run twice, so a step that is behind the stored one is dropped. */
export async function saveReview(db: Queries, id: string, step: ReviewStep, now: Date): Promise<void> {
  await db.$executeRaw`
    INSERT INTO review (id, progress, moments, result, failed, created_at)
    VALUES (${id}, ${'progress' in step ? step.progress : 1}::float8,
      ${'moments' in step ? json(step.moments) : null}, ${'result' in step ? json(step.result) : null},
      ${'failed' in step}, ${now.toISOString()}::timestamptz)
    ON CONFLICT (id) DO UPDATE
    SET progress = excluded.progress, moments = excluded.moments, result = excluded.result, failed = excluded.failed
    WHERE review.result IS NULL AND review.progress <= excluded.progress`;
}

/** Deletes the reviews that failed, so that they can be tried again, and all but the newest `kept` of the rest. */
export async function sweepReviews(db: Queries, kept: number): Promise<void> {
  await db.$executeRaw`
    DELETE FROM review WHERE failed OR id IN (SELECT id FROM review ORDER BY created_at DESC OFFSET ${kept})`;
}
