import { z } from 'zod';
import { memoize } from '../../memoize.ts';
import { readNotices, type NoticeFilter } from '../../store/notices/notices.ts';
import type { App } from '../app.ts';
import { subscription } from '../operations/operation.ts';
import { afterSchema, positionOf } from './cursor.ts';
import { noticeFollower, numbererOf } from './followers.ts';
import { excludeSchema } from './marks.ts';
import { noticeSchema, presentNotice, typesSchema, type Notice, type StoredNotice } from './notice.ts';
import { findWaiting, keyOf, keyText } from './waiting.ts';

const followerOf = memoize((app: App) =>
  noticeFollower<StoredNotice, Notice>(app, (rows) =>
    Promise.resolve(rows.map(({ body, position }) => presentNotice(body, position))),
  ),
);

/** The notices up to `head` that still wait, each as of its game's or competition's latest event. */
async function stillWaiting(
  app: App,
  playerId: string,
  head: number,
  filter: NoticeFilter,
): Promise<Notice[]> {
  const waiting = await findWaiting(app, playerId);
  if (waiting.size === 0) return [];
  const range = { audience: playerId, upTo: head, ...filter, keys: [...waiting.values()].map(keyOf) };
  const rows = await readNotices<StoredNotice>(app.database.prisma, range, waiting.size);
  return rows.map((row) => presentNotice(waiting.get(keyText(row))?.notice ?? row.body, row.position));
}

export const notices = subscription({
  name: 'notices',
  tag: 'Notices',
  summary: 'Be told when a game or a competition needs me, or has news for me',
  description:
    'With `after`, it sends every notice since that one, once and in order. Without, it starts with those that wait for me now. A turn is told when the move comes to me, and not while a plan is playing it.',
  access: 'read',
  route: { method: 'GET', path: '/v1/me/stream' },
  input: z.strictObject({
    after: afterSchema,
    types: typesSchema.optional().describe('Only these types.'),
    exclude: excludeSchema,
  }),
  output: noticeSchema,
  resumable: 'cursor',
  async open({ app, caller: { playerId } }, { after, ...filter }, signal) {
    // The head is read first, so that a notice that commits meanwhile comes after it.
    const numbered = await numbererOf(app.database)(playerId);
    const { head } = numbered;
    const start =
      after === undefined
        ? { after: head, opening: await stillWaiting(app, playerId, head, filter) }
        : { after: positionOf(after, numbered) };
    return followerOf(app)({ audience: playerId, head, filter, ...start }, signal);
  },
});
