import { inShortTransactions } from './append-in-parts.ts';
import {
  isStored,
  partsOf,
  store,
  storeTogether,
  type Append,
  type Appender,
  type Outcome,
} from './append.ts';
import { batched, yieldToCommands } from '../batch.ts';
import type { Database, Queries } from '../database.ts';
import { isConflict, isUnavailable } from '../failures.ts';

/** A longer append is sent in parts, in one transaction, since making its JSON at once would block other requests. */
const EVENTS_A_STATEMENT = 250;

function needsTransaction({ alongside, events }: Append): boolean {
  return alongside !== undefined || events.length > EVENTS_A_STATEMENT;
}

async function write(db: Queries, append: Append): Promise<Outcome> {
  const [first, ...rest] = partsOf(append, EVENTS_A_STATEMENT);
  const outcome = await store(db, { ...append, ...first });
  if (!isStored(outcome)) return outcome;
  for (const part of rest) {
    await yieldToCommands();
    await store(db, part);
  }
  await append.alongside?.(db);
  return outcome;
}

/** Batches waiting appends into one statement, and so one commit. */
export function appender({ prisma, kind }: Pick<Database, 'prisma' | 'kind'>): Appender {
  async function alone(append: Append): Promise<Outcome> {
    try {
      return await (needsTransaction(append)
        ? prisma.$transaction((db) => write(db, append))
        : write(prisma, append));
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
  const whole: Appender = (append) => (needsTransaction(append) ? alone(append) : together(append));
  return kind === 'embedded' ? inShortTransactions(prisma, whole) : whole;
}
