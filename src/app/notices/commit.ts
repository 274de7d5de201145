import type { Queries } from '../../store/database.ts';
import { addNotices, PUBLIC, type AddressedNotice } from '../../store/notice-log.ts';
import type { RequestKey } from '../../store/request-keys.ts';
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

/** For a change that appends no events. It commits the notices that `change` gives, and wakes their readers. */
export async function transactWithNotices(
  app: Pick<App, 'database' | 'jobsDue' | 'now' | 'pubSub'>,
  key: RequestKey | undefined,
  change: (db: Queries) => Promise<readonly AddressedNotice[]>,
): Promise<void> {
  const { topics } = await transact(app, key, async (db) => {
    const notices = await change(db);
    if (notices.length > 0) await addNotices(db, notices);
    return withTopics(notices);
  });
  app.jobsDue.signal();
  for (const topic of topics) app.pubSub.publish(topic);
}
