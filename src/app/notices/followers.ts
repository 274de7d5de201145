import { memoize } from '../../memoize.ts';
import {
  noticeNumberer,
  readNotices,
  type NoticeFilter,
  type NoticeNumberer,
  type NoticeRow,
} from '../../store/notices/notices.ts';
import type { App } from '../app.ts';
import { Wakeup } from '../concurrency/wakeup.ts';
import type { Batch, Feed } from '../operations/operation.ts';
import { noticeTopic } from './commit.ts';

const POLL_INTERVAL = 1000;
const PAGE = 200;

export const numbererOf = memoize(({ prisma }: App['database']): NoticeNumberer => noticeNumberer(prisma));

/** Makes an item of each row, in order, or undefined for one that may not be shown. */
type Presenter<Body, Item> = (rows: readonly NoticeRow<Body>[]) => Promise<(Item | undefined)[]>;

interface Page<Item> {
  /** Everything up to this position has been read. */
  readonly end: number;
  readonly entries: readonly { row: NoticeRow<unknown>; item: Item }[];
}

/** An audience that has readers on this instance. They all share this entry. */
interface Audience<Item> {
  head: number;
  readonly readers: Set<Wakeup>;
  readonly stopListening: () => void;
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

function passes({ type, tags: own }: NoticeRow<unknown>, { types, tags = [] }: NoticeFilter): boolean {
  return (types?.includes(type) ?? true) && tags.every((tag) => own.includes(tag));
}

/** A follower keeps only its last position, so there is no seam between what is stored and what is new. */
export class NoticeFollowers<Body, Item> {
  private readonly audiences = new Map<string, Audience<Item>>();
  private polling = false;

  constructor(
    private readonly app: Pick<App, 'database' | 'pubSub' | 'report'>,
    private readonly present: Presenter<Body, Item>,
  ) {}

  async *follow(following: Following<Item>, signal: AbortSignal): Feed<Item> {
    const { audience: name, filter, opening = [] } = following;
    const audience = this.audiences.get(name) ?? this.open(following);
    const wakeup = new Wakeup();
    audience.readers.add(wakeup);
    signal.addEventListener('abort', wakeup.signal);
    try {
      this.advance(name, following.head);
      if (opening.length > 0) yield opening;
      yield progressTo(following.after);
      let caughtUp = false;
      for (let position = following.after; !signal.aborted;) {
        if (position >= audience.head) {
          caughtUp = true;
          await wakeup.wait();
          continue;
        }
        const reading: Promise<Page<Item>> = caughtUp
          ? this.readShared(name, audience, position)
          : this.read(name, position, audience.head, filter);
        const page = await reading.catch(this.app.report);
        if (!page) {
          audience.shared = undefined;
          await wakeup.wait(POLL_INTERVAL);
          continue;
        }
        position = page.end;
        const items = page.entries.filter(({ row }) => passes(row, filter)).map(({ item }) => item);
        if (!signal.aborted) yield items.length > 0 ? items : progressTo(position);
      }
    } finally {
      signal.removeEventListener('abort', wakeup.signal);
      audience.readers.delete(wakeup);
      if (audience.readers.size === 0) {
        audience.stopListening();
        this.audiences.delete(name);
      }
    }
  }

  private readShared(name: string, audience: Audience<Item>, after: number): Promise<Page<Item>> {
    if (audience.shared?.after !== after)
      audience.shared = { after, page: this.read(name, after, audience.head, {}) };
    return audience.shared.page;
  }

  private async read(
    audience: string,
    after: number,
    upTo: number,
    filter: NoticeFilter,
  ): Promise<Page<Item>> {
    const rows = await readNotices<Body>(
      this.app.database.prisma,
      { audience, after, upTo, ...filter },
      PAGE,
    );
    const items = await this.present(rows);
    return {
      end: rows[PAGE - 1]?.position ?? upTo,
      entries: rows.flatMap((row, index) => (items[index] === undefined ? [] : { row, item: items[index] })),
    };
  }

  private open({ audience: name, head }: Following<Item>): Audience<Item> {
    const stopListening = this.app.pubSub.subscribe(noticeTopic(name), () => void this.refresh(name));
    const audience = { head, readers: new Set<Wakeup>(), stopListening };
    this.audiences.set(name, audience);
    // Something may have been committed since `head` was read.
    void this.refresh(name);
    if (!this.polling) void this.poll();
    return audience;
  }

  private advance(name: string, head: number): void {
    const audience = this.audiences.get(name);
    if (!audience || head <= audience.head) return;
    audience.head = head;
    for (const reader of audience.readers) reader.signal();
  }

  private refresh(name: string): Promise<void> {
    return numbererOf(this.app.database)(name).then(({ head }) => this.advance(name, head), this.app.report);
  }

  /** A pub/sub message can be lost. The calls are batched, so this is one query for many audiences. */
  private async poll(): Promise<void> {
    this.polling = true;
    while (this.audiences.size > 0) {
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL).unref());
      await Promise.all([...this.audiences.keys()].map((name) => this.refresh(name)));
    }
    this.polling = false;
  }
}
