import { isStored, partsOf, store, type Append, type Appender, type Outcome } from './append.ts';
import { yieldToCommands } from '../batch.ts';
import type { Queries } from '../database.ts';
import type { PrismaClient } from '../generated/client.ts';
import { discardOpenAppends } from './open-appends.ts';

/** A few milliseconds' work for the embedded database. */
const EVENTS_A_PART = 125;

/**
 * The embedded database has one session, so a long transaction would hold up every other request. This stores a long
 * append a part at a time, hidden by a row in `open_append`. The last part's transaction has the append's other rows,
 * and deletes that one, so it commits them all. Shorter appends go straight to `whole`.
 */
export function inShortTransactions(prisma: PrismaClient, whole: Appender): Appender {
  /** Streams whose open append could not be discarded, as when the disk was full. */
  const unclean = new Set<string>();

  async function discard(id: string): Promise<void> {
    unclean.add(id);
    await discardOpenAppends(prisma, id);
    unclean.delete(id);
  }

  async function storeParts(append: Append): Promise<Outcome> {
    const { id: streamId, events, alongside } = append;
    const [first = append, ...middle] = partsOf(append, EVENTS_A_PART);
    const last = middle.pop();
    const open = async (db: Queries): Promise<void> => {
      await db.openAppend.createMany({ data: { streamId, firstSeq: events[0]?.seq ?? 1 } });
    };
    const close = async (db: Queries): Promise<void> => {
      await alongside?.(db);
      await db.openAppend.deleteMany({ where: { streamId } });
    };
    if (!isStored(await whole({ ...first, alongside: open }))) return 'behind';
    for (const part of middle) {
      await yieldToCommands();
      if (!isStored(await store(prisma, part))) return 'behind';
    }
    await yieldToCommands();
    return whole({ ...append, ...last, alongside: close });
  }

  async function inParts(append: Append): Promise<Outcome> {
    try {
      return await storeParts(append);
    } finally {
      await discard(append.id).catch(() => undefined);
    }
  }

  const choose: Appender = (append) =>
    append.events.length > EVENTS_A_PART ? inParts(append) : whole(append);
  return (append) =>
    unclean.has(append.id) ? discard(append.id).then(() => choose(append)) : choose(append);
}
