import { z } from 'zod';
import { readNotices, type NoticeRow } from '../../store/notices/notices.ts';
import { query } from '../operations/operation.ts';
import { limitSchema, page, pageSchema } from '../operations/paging.ts';
import { cursorSchema, DAYS_KEPT, positionOf } from './cursor.ts';
import { numbererOf } from './followers.ts';
import { excludeSchema } from './marks.ts';
import { noticeSchema, presentNotice, typesSchema, type StoredNotice } from './notice.ts';
import { loadSubjects } from './subjects.ts';
import { noticeText } from './text.ts';
import { findWaiting, keyOf, keyText, MAX_COMPETITIONS } from './waiting.ts';

const keptSchema = z
  .strictObject({
    ...noticeSchema.shape,
    cursor: z.string().describe('Pass this as `after`, here or to the stream.'),
    waiting: z.boolean().describe('True while it needs something of me.'),
    text: z.string().describe("It all in one English sentence. It holds users' names, so escape it."),
  })
  .meta({ id: 'KeptNotice', description: 'A notice, with whether it still waits for me.' });

export const myNotices = query({
  name: 'myNotices',
  tag: 'Notices',
  summary: 'List my notices, oldest first',
  description: `They are kept for ${DAYS_KEPT} days, or for as long as they wait for me. Only the latest turn of each game is kept, and the latest pairing, report or dispute of each match. \`waiting\` looks in up to ${MAX_COMPETITIONS} competitions that are not archived.`,
  access: 'read',
  route: { method: 'GET', path: '/v1/me/notices' },
  input: z.strictObject({
    waiting: z.boolean().optional().describe('If true, only those that wait for me.'),
    types: typesSchema.optional().describe('Only these types.'),
    exclude: excludeSchema,
    newestFirst: z.boolean().optional().describe('Lists them backwards. `after` then leads to older ones.'),
    after: cursorSchema.optional().describe("The `next` of the page before, or any notice's `cursor`."),
    limit: limitSchema,
  }),
  output: pageSchema('NoticePage', keptSchema, z.string()),
  cost: 50,
  async run({ app, caller: { playerId } }, { waiting: onlyWaiting, newestFirst, after, limit, ...filter }) {
    const waiting = await findWaiting(app, playerId);
    const numbered = await numbererOf(app.database)(playerId);
    // Going backwards, nothing is missed because older notices are gone.
    const from =
      after === undefined
        ? undefined
        : positionOf(after, newestFirst ? { ...numbered, expired: 0 } : numbered);
    const range = {
      audience: playerId,
      ...filter,
      newestFirst,
      keys: onlyWaiting ? [...waiting.values()].map(keyOf) : undefined,
      ...(newestFirst ? { upTo: from === undefined ? undefined : from - 1 } : { after: from }),
    };
    const { items: rows, next } = await page<NoticeRow<StoredNotice>, string>(
      limit,
      (count) => readNotices(app.database.prisma, range, count),
      ({ position }) => String(position),
    );
    const bodies = rows.map(({ body }) => body);
    const subjects = await loadSubjects(app, bodies, playerId);
    const items = rows.flatMap((row) => {
      const text = noticeText(subjects, row.body, playerId);
      const cursor = String(row.position);
      return text === undefined
        ? []
        : { ...presentNotice(row.body), cursor, waiting: waiting.has(keyText(row)), text };
    });
    return { items, next };
  },
});
