import type { LoggedEvent } from '../../engine/game/events.ts';
import type { Head } from '../../engine/record/chain.ts';
import { readHashes } from '../../store/log/events.ts';
import { Followers, type ReadPage } from '../concurrency/followers.ts';
import { conflict, type Problem } from '../operations/problem.ts';
import type { Services } from '../services.ts';

/** The state of a stream, as of its `head`. */
export interface Folded {
  readonly id: string;
  readonly head: Head;
}

/** What followers need of the event store. */
interface EventReader {
  /** Brings the stream up to date with the database, which calls `advance` or `cut` if it has changed. */
  find(id: string): Promise<Folded | undefined>;
  events(id: string, after: number, upTo: number): Promise<LoggedEvent[]>;
}

/** Some events, and their stream as it stood after them or later. */
export interface StreamUpdate<State> {
  readonly state: State;
  readonly events: readonly LoggedEvent[];
}

/** What a reader was sent is not what is stored. `seq` is the latest event that is. */
export function historyChanged(seq: number): Problem {
  const detail = 'The history has changed, as after a restore from backup. Forget it, and start again.';
  return conflict('stale-seq', detail, { seq });
}

const CATCH_UP_PAGE = 500;

/** For each followed stream, they keep its latest state and the events that last brought it up to date. */
export function streamFollowers<State extends Folded>(
  services: Services,
  store: EventReader,
): Followers<StreamUpdate<State>> {
  const followers: Followers<StreamUpdate<State>> = new Followers(services, {
    topicOf: (id) => id,
    headOf: ({ state }) => state.head.seq,
    refresh: (id) => store.find(id),
    async refreshAll(ids) {
      for (const { id, hash } of await readHashes(services.database.prisma, ids)) {
        const latest = followers.latestOf(id);
        if (latest && latest.state.head.hash !== hash) await store.find(id).catch(services.report);
      }
    },
  });
  return followers;
}

/** A reader that keeps up takes the live events, and one that falls behind catches up from the store. */
export async function* followStream<State extends Folded>(
  followers: Followers<StreamUpdate<State>>,
  store: EventReader,
  { state: start, after }: { state: State; after: number },
  signal: AbortSignal,
): AsyncGenerator<StreamUpdate<State>> {
  const { id } = start;
  const changed = async (): Promise<Problem> => historyChanged((await store.find(id))?.head.seq ?? 0);
  const read: ReadPage<StreamUpdate<State>, StreamUpdate<State>> = async (latest, seq) => {
    const { state, events } = latest;
    const upTo = Math.min(state.head.seq, seq + CATCH_UP_PAGE);
    const page = events[0]?.seq === seq + 1 ? latest : { state, events: await store.events(id, seq, upTo) };
    if (page.events.length === 0) throw await changed();
    return { page, end: seq + page.events.length };
  };
  yield* followers.follow({ key: id, latest: { state: start, events: [] }, after }, read, signal);
  // To end quietly would say that the game has ended.
  if (!signal.aborted) throw await changed();
}
