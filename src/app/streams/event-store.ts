import { LRUCache } from 'lru-cache';
import type { Fact, LoggedEvent } from '../../engine/game/events.ts';
import { headOf } from '../../engine/game/game.ts';
import { chain, NO_EVENTS, type Head } from '../../engine/record/chain.ts';
import type { Append, RelatedRows } from '../../store/log/append.ts';
import type { Database } from '../../store/database.ts';
import { readEvents } from '../../store/log/events.ts';
import { isHidden } from '../../store/admin/hidden.ts';
import { KeyTaken, type RequestKey } from '../../store/log/request-keys.ts';
import type { Followers } from '../concurrency/followers.ts';
import { KeyedLock } from '../concurrency/keyed-lock.ts';
import { SharedReads } from '../concurrency/shared-reads.ts';
import { randomText } from '../ids.ts';
import { notFound, Problem, unavailable } from '../operations/problem.ts';
import type { Services } from '../services.ts';
import { Checkpoints } from './checkpoints.ts';
import { followStream, streamFollowers, type Folded, type StreamUpdate } from './followers.ts';
import { untilHidden } from './hiding.ts';

/** The rows to commit with a change's events, and the topics to publish afterwards. */
export type Aftermath = RelatedRows & { readonly topics?: readonly string[] };

/** One kind of event stream: games, or competitions. */
export interface StreamKind<State extends Folded> {
  /** Its name in "There is no such …" errors. */
  readonly noun: string;
  /** The type of the first event of every stream of this kind. */
  readonly firstEvent: string;
  fold(id: string, events: readonly LoggedEvent[]): State;
  advance(state: State, events: readonly LoggedEvent[]): State;
  /** True for a stream that was deleted. Its events stay, but only `find` sees it. */
  isDeleted?(state: State): boolean;
  /** Whether an operator can hide one. `load` then does not find it, and its followers are ended. */
  readonly hideable?: true;
  /** About how many characters its JSON would take. It bounds the cache. */
  weight(state: State): number;
  /** The weight of all that the cache may hold. */
  readonly cacheWeight: number;
  /** The player who caused a change, if one did. */
  author(after: State, facts: readonly Fact[]): string | null;
  relatedRows(before: State | undefined, after: State, events: readonly LoggedEvent[]): Aftermath;
}

/** A change that is decided but not stored. `state` has `facts` applied, but its `head` is still the old one. */
export interface Proposal<State> extends Pick<Append, 'seed' | 'alongside'> {
  readonly state: State;
  /** If this is empty, only the idempotency key is stored. */
  readonly facts: readonly Fact[];
  readonly key?: RequestKey | undefined;
}

/** Decides at the time `at`, or throws a `Problem`. It is asked again if another writer got there first. */
export type Decider<State> = (state: State, at: string) => Proposal<State> | Promise<Proposal<State>>;

const MAX_ATTEMPTS = 50;
/** Streams are read in pages, so that a long one is never all in memory as text. */
export const EVENTS_A_READ = 500;

/** The one path by which a stream is loaded, decided and appended to. It caches only what is committed. */
export class EventStore<State extends Folded> {
  private readonly cache: LRUCache<string, State>;
  private readonly checkpoints: Checkpoints<State>;
  private readonly readers: SharedReads<State | undefined>;
  private readonly writers: KeyedLock;
  private readonly followers: Followers<StreamUpdate<State>>;
  /** In a store for one reply, the streams that it has asked for. */
  private readonly found: Map<string, Promise<State | undefined>> | undefined;

  constructor(
    private readonly services: Services,
    private readonly kind: StreamKind<State>,
    shared?: EventStore<State>,
  ) {
    this.cache =
      shared?.cache ??
      new LRUCache({
        max: 4000,
        maxSize: kind.cacheWeight,
        sizeCalculation: (state) => kind.weight(state),
      });
    this.checkpoints = shared?.checkpoints ?? new Checkpoints((state) => kind.weight(state));
    this.readers = shared?.readers ?? new SharedReads();
    this.writers = shared?.writers ?? new KeyedLock();
    this.followers = shared?.followers ?? streamFollowers(services, this);
    this.found = shared && new Map();
  }

  /** This store, reading from `database`, and finding each stream only once. It is not for changes. */
  forOneReply(database: Database): EventStore<State> {
    return new EventStore({ ...this.services, database }, this.kind, this);
  }

  /** The stream as the database has it now. Those who ask together share one load, and one copy in memory. */
  find(id: string): Promise<State | undefined> {
    const finding = this.found?.get(id) ?? this.readers.run(id, () => this.readLatest(id));
    this.found?.set(id, finding);
    return finding;
  }

  private async readLatest(id: string): Promise<State | undefined> {
    const known = this.cache.get(id) ?? this.followers.latestOf(id)?.state;
    if (known) {
      const [same, ...newer] = await this.events(id, known.head.seq - 1);
      if (same?.hash === known.head.hash) return this.keep(this.kind.advance(known, newer), newer);
      // The cached head is not in the database, as after a restore from backup.
      this.cache.delete(id);
      this.followers.cut(id);
    }
    let state: State | undefined;
    for await (const events of this.pages(id, 0, Infinity)) state = this.apply(id, state, events);
    return state && this.keep(state, []);
  }

  /** The stream for a caller, who cannot see one that is deleted or hidden. */
  async load(id: string): Promise<State> {
    if (this.kind.hideable) await this.requireShown(id);
    return this.loadEvenIfHidden(id);
  }

  async requireShown(id: string): Promise<void> {
    if (await isHidden(this.services.database.prisma, id)) throw notFound(this.kind.noun);
  }

  private async loadEvenIfHidden(id: string): Promise<State> {
    const state = await this.find(id);
    if (!state || this.kind.isDeleted?.(state)) throw notFound(this.kind.noun);
    return state;
  }

  /** As it stood after event `seq`, which is from 1 to its latest. */
  async rewind(state: State, seq: number): Promise<State> {
    const then = seq === state.head.seq ? state : await this.checkpoints.stateAt(this, state, seq);
    if (!then) throw notFound(this.kind.noun);
    return then;
  }

  /** Folds the next events onto `state`, or begins with them if there is none yet. */
  apply(id: string, state: State | undefined, events: readonly LoggedEvent[]): State {
    return state ? this.kind.advance(state, events) : this.kind.fold(id, events);
  }

  /** The events after `after`, up to and including `upTo`, with every secret. */
  events(id: string, after: number, upTo?: number): Promise<LoggedEvent[]> {
    return readEvents(this.services.database.prisma, { id, firstEvent: this.kind.firstEvent, after, upTo });
  }

  /** The same events, a read at a time. No page is empty. */
  async *pages(id: string, after: number, upTo: number): AsyncGenerator<LoggedEvent[]> {
    for (let from = after; from < upTo; from += EVENTS_A_READ) {
      const events = await this.events(id, from, Math.min(from + EVENTS_A_READ, upTo));
      if (events.length > 0) yield events;
      if (events.length < EVENTS_A_READ) return;
    }
  }

  /** The same events in one list, however many there are. */
  async allEvents(id: string, after: number, upTo: number): Promise<LoggedEvent[]> {
    const events: LoggedEvent[] = [];
    for await (const page of this.pages(id, after, upTo)) events.push(...page);
    return events;
  }

  /** What is stored after `after`, and then what is new: each event once, in order, until `signal` aborts. */
  follow(state: State, after: number, signal: AbortSignal): AsyncIterable<StreamUpdate<State>> {
    const until = this.kind.hideable ? untilHidden(this.services, state.id, signal) : signal;
    return followStream(this.followers, this, { state, after }, until);
  }

  /** Starts a stream. Undefined when one with that id is already there. */
  async create(
    decide: (at: string) => Proposal<State> | Promise<Proposal<State>>,
  ): Promise<StreamUpdate<State> | undefined> {
    const at = this.timeAfter(NO_EVENTS);
    const proposal = await decide(at);
    const { id } = proposal.state;
    return this.writers.run(id, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const update = await this.commit(undefined, proposal, at);
        // The commit can also lose a race for its idempotency key. Then the stream does not exist, so try again.
        if (update || (await this.find(id))) return update;
      }
      throw unavailable();
    });
  }

  /**
   * Decides on the cached state and appends. If that state was stale, the append fails and the decision is made
   * again. A refusal appends nothing, so it is thrown only after checking that the state was the latest.
   */
  change(id: string, decide: Decider<State>): Promise<StreamUpdate<State>> {
    return this.writers.run(id, async () => {
      let cached = this.cache.get(id);
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++, cached = undefined) {
        const state = cached && !this.kind.isDeleted?.(cached) ? cached : await this.loadEvenIfHidden(id);
        const at = this.timeAfter(state.head);
        let proposal;
        try {
          proposal = await decide(state, at);
        } catch (error) {
          if (
            cached &&
            error instanceof Problem &&
            (await this.loadEvenIfHidden(id)).head.hash !== state.head.hash
          )
            continue;
          throw error;
        }
        const update = await this.commit(state, proposal, at);
        if (update) return update;
      }
      throw unavailable();
    });
  }

  private async commit(
    before: State | undefined,
    proposal: Proposal<State>,
    at: string,
  ): Promise<StreamUpdate<State> | undefined> {
    const { facts, key, seed, alongside } = proposal;
    const { id } = proposal.state;
    const head = before?.head ?? NO_EVENTS;
    const events = chain(id, head, facts, at, () => randomText(16, 'hex'));
    const last = events.at(-1);
    const state = { ...proposal.state, head: last ? headOf(last) : head };
    const relatedRows = last && this.kind.relatedRows(before, state, events);

    const outcome = await this.services.append({
      id,
      previous: head.hash,
      at,
      author: this.kind.author(state, facts),
      events,
      key,
      seed,
      alongside,
      ...relatedRows,
    });
    if (outcome === 'key-taken') throw new KeyTaken();
    if (outcome === 'behind') return undefined;

    this.keep(state, events);
    if (outcome === 'stored-with-jobs') this.services.jobsDue.signal();
    if (last) this.services.database.changes.announce(id);
    for (const topic of relatedRows?.topics ?? []) this.services.pubSub.publish(topic);
    return { state, events };
  }

  private keep(state: State, events: readonly LoggedEvent[]): State {
    if (state.head.seq > (this.cache.peek(state.id)?.head.seq ?? 0)) this.cache.set(state.id, state);
    this.followers.advance(state.id, { state, events });
    return state;
  }

  private timeAfter(head: Head): string {
    const now = this.services.now().toISOString();
    return now > head.at ? now : head.at;
  }
}
