import { LRUCache } from 'lru-cache';
import type { LoggedEvent } from '../../engine/game/events.ts';
import type { Folded } from './followers.ts';

/** A page of events is a multiple of this, so every full page ends at a checkpoint. */
const EVENTS_APART = 50;

/** What checkpoints need of the event store. */
interface EventReader<State> {
  events(id: string, after: number, upTo: number): Promise<LoggedEvent[]>;
  pages(id: string, after: number, upTo: number): AsyncIterable<LoggedEvent[]>;
  apply(id: string, state: State | undefined, events: readonly LoggedEvent[]): State;
}

/** Past states of streams, kept so that going back a little costs the same however long the stream is. */
export class Checkpoints<State extends Folded> {
  private readonly states: LRUCache<string, State>;
  /** Every watcher of a game asks for the same past state at the same moment, so they share one fold. */
  private readonly folding = new Map<string, Promise<State | undefined>>();

  constructor(weight: (state: State) => number) {
    this.states = new LRUCache({ max: 2000, maxSize: 6_000_000, sizeCalculation: (state) => weight(state) });
  }

  /** The stream that now stands at `latest`, as it stood after event `seq`. */
  stateAt(reader: EventReader<State>, latest: State, seq: number): Promise<State | undefined> {
    const key = `${latest.head.hash}:${seq}`;
    const folding =
      this.folding.get(key) ?? this.foldUpTo(reader, latest.id, seq).finally(() => this.folding.delete(key));
    this.folding.set(key, folding);
    return folding;
  }

  private async foldUpTo(reader: EventReader<State>, id: string, seq: number): Promise<State | undefined> {
    let state = await this.nearest(reader, id, seq);
    for await (const events of reader.pages(id, state?.head.seq ?? 0, seq)) {
      const toCheckpoint = events.length - (events.length % EVENTS_APART);
      if (toCheckpoint > 0) {
        state = reader.apply(id, state, events.slice(0, toCheckpoint));
        this.states.set(`${id}:${state.head.seq}`, state);
      }
      if (toCheckpoint < events.length) state = reader.apply(id, state, events.slice(toCheckpoint));
    }
    return state;
  }

  /** The last checkpoint up to `seq` that the log still holds. A restored backup can have replaced some. */
  private async nearest(reader: EventReader<State>, id: string, seq: number): Promise<State | undefined> {
    for (let at = seq - (seq % EVENTS_APART); at > 0; at -= EVENTS_APART) {
      const state = this.states.get(`${id}:${at}`);
      if (!state) continue;
      const [stored] = await reader.events(id, at - 1, at);
      if (stored?.hash === state.head.hash) return state;
      this.states.delete(`${id}:${at}`);
    }
    return undefined;
  }
}
