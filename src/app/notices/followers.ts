import { memoize } from '../../memoize.ts';
import {
  noticeNumberer,
  readNotices,
  type NoticeFilter,
  type NoticeNumberer,
  type NoticeRow,
} from '../../store/notices/notices.ts';
import type { App } from '../app.ts';
import { Followers, type ReadPage } from '../concurrency/followers.ts';
import type { Batch, Feed } from '../operations/operation.ts';
import { noticeTopic } from './commit.ts';

const PAGE = 200;

export const numbererOf = memoize(({ prisma }: App['database']): NoticeNumberer => noticeNumberer(prisma));

/** Makes an item of each row, in order, or undefined for one that may not be shown. */
type Presenter<Body, Item> = (rows: readonly NoticeRow<Body>[]) => Promise<(Item | undefined)[]>;

interface Page<Item> {
  /** Everything up to this position has been read. */
  readonly end: number;
  readonly entries: readonly { row: NoticeRow<unknown>; item: Item }[];
}

/** How far an audience's notices have come. */
interface Latest<Item> {
  readonly head: number;
  /** The last unfiltered page, which every reader that keeps up asks for. */
  shared?: { readonly after: number; readonly page: Promise<Page<Item>> } | undefined;
}

interface Following<Item> {
  readonly audience: string;
  readonly after: number;
  readonly head: number;
  readonly filter: NoticeFilter;
  /** Sent first. */
  readonly opening?: readonly Item[];
}

/** Tells a reader who has been sent nothing how far it has come, so that it can resume from there. */
function progressTo(position: number): Batch<never> {
  return Object.assign([], { reached: String(position) });
}

function passes(row: NoticeRow<unknown>, { types, tags = [], exclude = [] }: NoticeFilter): boolean {
  return (
    (types?.includes(row.type) ?? true) &&
    tags.every((tag) => row.tags.includes(tag)) &&
    !exclude.some((mark) => row.marks.includes(mark))
  );
}

/** Returns a function that follows an audience's notices, each as `present` shows it. */
export function noticeFollower<Body, Item>(
  app: Pick<App, 'database' | 'pubSub' | 'report'>,
  present: Presenter<Body, Item>,
): (following: Following<Item>, signal: AbortSignal) => Feed<Item> {
  const followers: Followers<Latest<Item>> = new Followers(app, {
    topicOf: noticeTopic,
    headOf: ({ head }) => head,
    refresh,
    // The numberer batches its calls, so this is one query for many audiences.
    refreshAll: (audiences) => Promise.all(audiences.map(refresh)),
  });

  async function refresh(audience: string): Promise<void> {
    const { head } = await numbererOf(app.database)(audience);
    followers.advance(audience, { head });
  }

  async function readPage(
    audience: string,
    after: number,
    upTo: number,
    filter: NoticeFilter,
  ): Promise<Page<Item>> {
    const rows = await readNotices<Body>(app.database.prisma, { audience, after, upTo, ...filter }, PAGE);
    const items = await present(rows);
    return {
      end: rows[PAGE - 1]?.position ?? upTo,
      entries: rows.flatMap((row, index) => (items[index] === undefined ? [] : { row, item: items[index] })),
    };
  }

  function readShared(audience: string, after: number, latest: Latest<Item>): Promise<Page<Item>> {
    if (latest.shared?.after !== after)
      latest.shared = { after, page: readPage(audience, after, latest.head, {}) };
    return latest.shared.page;
  }

  return async function* ({ audience, after, head, filter, opening = [] }, signal) {
    const read: ReadPage<Latest<Item>, Batch<Item>> = async (latest, position, caughtUp) => {
      const reading = caughtUp
        ? readShared(audience, position, latest)
        : readPage(audience, position, latest.head, filter);
      const page = await reading.catch(app.report);
      if (!page) {
        latest.shared = undefined;
        return undefined;
      }
      const items = page.entries.filter(({ row }) => passes(row, filter)).map(({ item }) => item);
      return { page: items.length > 0 ? items : progressTo(page.end), end: page.end };
    };
    if (opening.length > 0) yield opening;
    yield progressTo(after);
    yield* followers.follow({ key: audience, latest: { head }, after }, read, signal);
  };
}
