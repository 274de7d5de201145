import { batched } from '../batch.ts';
import type { Database } from '../database.ts';
import { isConflict, isUnavailable } from '../failures.ts';
import { isStored, store, storeTogether, type Append, type Appender, type Outcome } from './append.ts';

/** Batches waiting appends into one statement, and so one commit. */
export function appender({ prisma }: Pick<Database, 'prisma'>): Appender {
  async function alone(append: Append): Promise<Outcome> {
    const { alongside } = append;
    try {
      if (!alongside) return await store(prisma, append);
      return await prisma.$transaction(async (db) => {
        const outcome = await store(db, append);
        if (isStored(outcome)) await alongside(db);
        return outcome;
      });
    } catch (error) {
      if (isConflict(error)) return 'behind';
      throw error;
    }
  }

  const together = batched<Append, Outcome>(async (appends) => {
    try {
      return await storeTogether(prisma, appends);
    } catch (error) {
      if (isUnavailable(error)) throw error;
      // One of them lost a race with another instance, or is faulty. Retry each alone, so that it fails no other.
      return appends.map(alone);
    }
  });
  return (append) => (append.alongside ? alone(append) : together(append));
}
