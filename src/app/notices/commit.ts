import type { Queries } from '../../store/database.ts';
import {
  addNotices,
  NOTICES_A_STATEMENT,
  PUBLIC,
  type AddressedNotice,
} from '../../store/notices/notices.ts';
import type { RequestKey } from '../../store/log/request-keys.ts';
import type { App } from '../app.ts';
import { transact } from '../operations/transaction.ts';

export function noticeTopic(audience: string): string {
  return `notices:${audience}`;
}

/** Notices to commit, with the topics that wake their readers afterwards. */
export function withTopics(notices: readonly AddressedNotice[]): {
  notices: readonly AddressedNotice[];
  topics: string[];
} {
  return { notices, topics: [...new Set(notices.map(({ playerId }) => noticeTopic(playerId ?? PUBLIC)))] };
}

type Notifier = Pick<App, 'database' | 'jobsDue' | 'now' | 'pubSub'>;

function wake(app: Notifier, notices: readonly AddressedNotice[]): void {
  app.jobsDue.signal();
  for (const topic of withTopics(notices).topics) app.pubSub.publish(topic);
}

/** For more notices than one commit should hold. If it is cut short and run again, some are given twice. */
export async function notifyInParts(app: Notifier, notices: readonly AddressedNotice[]): Promise<void> {
  for (let from = 0; from < notices.length; from += NOTICES_A_STATEMENT)
    await addNotices(app.database.prisma, notices.slice(from, from + NOTICES_A_STATEMENT));
  wake(app, notices);
}

/** For a change that appends no events. The notices that it passes to `notify` commit with it, and wake their readers. */
export async function transactWithNotices<Value>(
  app: Notifier,
  key: RequestKey | undefined,
  change: (db: Queries, notify: (notices: readonly AddressedNotice[]) => void) => Promise<Value>,
): Promise<Value> {
  let notices: readonly AddressedNotice[] = [];
  const committed = await transact(app, key, async (db) => {
    const value = await change(db, (more) => (notices = [...notices, ...more]));
    await addNotices(db, notices);
    return value;
  });
  wake(app, notices);
  return committed;
}
