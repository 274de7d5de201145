import type { LoggedEvent } from '../engine/events.ts';
import { readHashes } from '../store/events.ts';
import type { Services } from './app.ts';
import { Bell } from './bell.ts';
import type { Folded, Log } from './log.ts';

/** Some events, and their stream as it stood after them or later. */
export interface News<State> {
  readonly state: State;
  readonly events: readonly LoggedEvent[];
}

/** The live end of a stream that somebody here is following. All its readers share it. */
interface Tail<State> {
  /** The latest state, and the events that last brought it up to date. */
  news: News<State>;
  readonly readers: Set<Bell>;
  readonly stopListening: () => void;
  cut: boolean;
}

const POLL_INTERVAL = 1000;
const CATCH_UP_PAGE = 500;

/** Follows streams. A reader is only ever a `seq`, so whatever it misses live it reads from the log. */
export class Tails<State extends Folded> {
  private readonly tails = new Map<string, Tail<State>>();
  private polling = false;

  constructor(
    private readonly services: Services,
    private readonly log: Log<State>,
  ) {}

  stateOf(id: string): State | undefined {
    return this.tails.get(id)?.news.state;
  }

  extend(state: State, events: readonly LoggedEvent[]): void {
    const tail = this.tails.get(state.id);
    if (!tail || state.head.seq <= tail.news.state.head.seq) return;
    tail.news = { state, events };
    for (const reader of tail.readers) reader.ring();
  }

  /** Ends every reader of a stream whose past has changed. */
  cut(id: string): void {
    const tail = this.tails.get(id);
    if (!tail) return;
    tail.cut = true;
    this.drop(id, tail);
    for (const reader of tail.readers) reader.ring();
  }

  async *follow(start: State, after: number, signal: AbortSignal): AsyncGenerator<News<State>> {
    const { id } = start;
    const tail = this.tails.get(id) ?? this.open(start);
    const bell = new Bell();
    tail.readers.add(bell);
    signal.addEventListener('abort', bell.ring);
    try {
      this.extend(start, []);
      for (let seq = after; !signal.aborted && !tail.cut;) {
        const { state, events } = tail.news;
        if (seq >= state.head.seq) {
          await bell.wait();
          continue;
        }
        const upTo = Math.min(state.head.seq, seq + CATCH_UP_PAGE);
        const news =
          events[0]?.seq === seq + 1 ? tail.news : { state, events: await this.log.events(id, seq, upTo) };
        if (news.events.length === 0) return;
        seq += news.events.length;
        yield news;
      }
    } finally {
      signal.removeEventListener('abort', bell.ring);
      tail.readers.delete(bell);
      if (tail.readers.size === 0 && !tail.cut) this.drop(id, tail);
    }
  }

  private open(state: State): Tail<State> {
    const refresh = (): void => void this.refresh(state.id);
    const stopListening = this.services.hints.on(state.id, refresh);
    const tail = { news: { state, events: [] }, readers: new Set<Bell>(), stopListening, cut: false };
    this.tails.set(state.id, tail);
    // Something may have been appended since `state` was loaded.
    refresh();
    if (!this.polling) void this.poll();
    return tail;
  }

  private drop(id: string, tail: Tail<State>): void {
    tail.stopListening();
    this.tails.delete(id);
  }

  private async refresh(id: string): Promise<void> {
    await this.log.find(id).catch(this.services.report);
  }

  /** One query for all that are followed, since a hint can be lost. */
  private async poll(): Promise<void> {
    this.polling = true;
    while (this.tails.size > 0) {
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL).unref());
      if (this.tails.size === 0) break;
      const hashes = await readHashes(this.services.database.prisma, [...this.tails.keys()]).catch(
        this.services.report,
      );
      for (const { id, hash } of hashes ?? []) {
        const state = this.stateOf(id);
        if (state && state.head.hash !== hash) await this.refresh(id);
      }
    }
    this.polling = false;
  }
}
