import type { LoggedEvent } from '../../engine/game/events.ts';
import type { Head } from '../../engine/record/chain.ts';
import { readHashes } from '../../store/log/events.ts';
import { Wakeup } from '../concurrency/wakeup.ts';
import { conflict, type Problem } from '../operations/problem.ts';
import type { Services } from '../services.ts';

/** The state of a stream, as of its `head`. */
export interface Folded {
  readonly id: string;
  readonly head: Head;
}

/** What followers need of the event store. */
interface EventReader {
  /** Brings the stream up to date with the database, which calls `extend` or `cut` if it has changed. */
  find(id: string): Promise<Folded | undefined>;
  events(id: string, after: number, upTo: number): Promise<LoggedEvent[]>;
}

/** Some events, and their stream as it stood after them or later. */
export interface StreamUpdate<State> {
  readonly state: State;
  readonly events: readonly LoggedEvent[];
}

/** A stream that has readers on this instance. They all share this entry. */
interface FollowedStream<State> {
  /** The latest state, and the events that last brought it up to date. */
  update: StreamUpdate<State>;
  readonly readers: Set<Wakeup>;
  readonly stopListening: () => void;
  cut: boolean;
}

/** What a reader was sent is not what is stored. `seq` is the latest event that is. */
export function historyChanged(seq: number): Problem {
  const detail = 'The history has changed, as after a restore from backup. Forget it, and start again.';
  return conflict('stale-seq', detail, { seq });
}

const POLL_INTERVAL = 1000;
const CATCH_UP_PAGE = 500;

/** A follower keeps only its last `seq`, so one that falls behind catches up from the store. */
export class StreamFollowers<State extends Folded> {
  private readonly streams = new Map<string, FollowedStream<State>>();
  private polling = false;

  constructor(
    private readonly services: Services,
    private readonly store: EventReader,
  ) {}

  stateOf(id: string): State | undefined {
    return this.streams.get(id)?.update.state;
  }

  extend(state: State, events: readonly LoggedEvent[]): void {
    const stream = this.streams.get(state.id);
    if (!stream || state.head.seq <= stream.update.state.head.seq) return;
    stream.update = { state, events };
    for (const reader of stream.readers) reader.signal();
  }

  /** Fails every reader of a stream whose stored history has changed, as after a restore. */
  cut(id: string): void {
    const stream = this.streams.get(id);
    if (!stream) return;
    stream.cut = true;
    this.drop(id, stream);
    for (const reader of stream.readers) reader.signal();
  }

  async *follow(start: State, after: number, signal: AbortSignal): AsyncGenerator<StreamUpdate<State>> {
    const { id } = start;
    const stream = this.streams.get(id) ?? this.open(start);
    const wakeup = new Wakeup();
    stream.readers.add(wakeup);
    signal.addEventListener('abort', wakeup.signal);
    try {
      this.extend(start, []);
      for (let seq = after; !signal.aborted && !stream.cut;) {
        const { state, events } = stream.update;
        if (seq >= state.head.seq) {
          await wakeup.wait();
          continue;
        }
        const upTo = Math.min(state.head.seq, seq + CATCH_UP_PAGE);
        const update =
          events[0]?.seq === seq + 1
            ? stream.update
            : { state, events: await this.store.events(id, seq, upTo) };
        if (update.events.length === 0) break;
        seq += update.events.length;
        yield update;
      }
      // To end quietly would say that the game has ended.
      if (!signal.aborted) throw historyChanged((await this.store.find(id))?.head.seq ?? 0);
    } finally {
      signal.removeEventListener('abort', wakeup.signal);
      stream.readers.delete(wakeup);
      if (stream.readers.size === 0 && !stream.cut) this.drop(id, stream);
    }
  }

  private open(state: State): FollowedStream<State> {
    const refresh = (): void => void this.refresh(state.id);
    const stopListening = this.services.pubSub.subscribe(state.id, refresh);
    const stream = { update: { state, events: [] }, readers: new Set<Wakeup>(), stopListening, cut: false };
    this.streams.set(state.id, stream);
    // Something may have been appended since `state` was loaded.
    refresh();
    if (!this.polling) void this.poll();
    return stream;
  }

  private drop(id: string, stream: FollowedStream<State>): void {
    stream.stopListening();
    this.streams.delete(id);
  }

  private async refresh(id: string): Promise<void> {
    await this.store.find(id).catch(this.services.report);
  }

  /** Checks all followed streams in one query, since a pub/sub message can be lost. */
  private async poll(): Promise<void> {
    this.polling = true;
    while (this.streams.size > 0) {
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL).unref());
      if (this.streams.size === 0) break;
      const hashes = await readHashes(this.services.database.prisma, [...this.streams.keys()]).catch(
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
