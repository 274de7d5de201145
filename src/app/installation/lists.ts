import type { Competition } from '../../competitions/competition.ts';
import { hasEnded, type Game } from '../../engine/game/game.ts';
import type { CompetitionListing, Member } from '../../store/competitions/listings.ts';
import type { Queries } from '../../store/database.ts';
import { readEvents, readHashes } from '../../store/log/events.ts';
import { listCompetitions, listGames, unlist } from '../../store/installation/derived.ts';
import { holdAppends, type Stream } from '../../store/installation/streams.ts';
import type { Listing, Participant } from '../../store/games/listings.ts';
import { listingOf as competitionListingOf, membersOf } from '../competitions/changes/listing.ts';
import { listingOf, participantsOf } from '../games/related-rows.ts';
import { foldStream, isGame } from './soundness.ts';

/** A stream, with its folded state. */
interface Folded extends Stream {
  readonly state: Game | Competition;
}

export function folded(stream: Stream): Folded {
  return { ...stream, state: foldStream(stream) };
}

/** A stream's rows in each table behind lists. */
interface ListRows {
  /** The database works out `endedAt` and `runningClock` for itself. */
  readonly game_listing: (Listing & { endedAt: string | null; runningClock: number | null })[];
  readonly game_player: Participant[];
  readonly competition_listing: CompetitionListing[];
  readonly competition_member: (Member & { competitionId: string })[];
}

/** What a rebuild writes, and what an audit expects. */
export function listRowsOf({ state, ...stream }: Folded): ListRows {
  const none = { game_listing: [], game_player: [], competition_listing: [], competition_member: [] };
  if (isGame(state)) {
    const listing = {
      ...listingOf(state),
      endedAt: hasEnded(state) ? state.head.at : null,
      runningClock: state.status === 'active' ? (state.setup.clock?.secondsPerMove ?? null) : null,
    };
    return { ...none, game_listing: [listing], game_player: playersIn(state, stream) };
  }
  if (state.status === 'deleted') return none;
  const members = [...membersOf(state).values()].map((member) => ({ competitionId: state.id, ...member }));
  return { ...none, competition_listing: [competitionListingOf(state)], competition_member: members };
}

/**
 * Replaces some streams' listing rows. Appends are blocked meanwhile, so that a newer row is never overwritten by
 * an older one.
 */
export async function relist(db: Queries, streams: readonly Folded[]): Promise<void> {
  const ids = streams.map(({ id }) => id);
  await holdAppends(db);
  await unlist(db, ids);
  const rows = (await caughtUp(db, streams)).map((each) => listRowsOf('state' in each ? each : folded(each)));
  await listCompetitions(
    db,
    rows.flatMap((each) => each.competition_listing),
    rows.flatMap((each) => each.competition_member),
  );
  await listGames(
    db,
    rows.flatMap((each) => each.game_listing),
    rows.flatMap((each) => each.game_player),
  );
}

/** The same streams, but that one with newer events is replaced by a plain stream that has them. */
export async function caughtUp<Known extends Stream>(
  db: Queries,
  streams: readonly Known[],
): Promise<(Known | Stream)[]> {
  const ids = streams.map(({ id }) => id);
  const hashes = new Map((await readHashes(db, ids)).map(({ id, hash }) => [id, hash]));
  const latest: (Known | Stream)[] = [];
  for (const known of streams) {
    const { id, events } = known;
    const last = events.at(-1);
    const range = { id, firstEvent: events[0]?.type ?? '', after: last?.seq ?? 0 };
    latest.push(
      hashes.get(id) === last?.hash ? known : { id, events: [...events, ...(await readEvents(db, range))] },
    );
  }
  return latest;
}

/** Moves do not update participant rows, so in a running game `since` is when its last seat was taken. */
function playersIn(game: Game, { events }: Stream): Participant[] {
  const seated = hasEnded(game) ? undefined : events.findLast(({ type }) => type === 'seat-taken');
  return participantsOf(game).map((row) => ({ ...row, since: seated?.at ?? row.since }));
}
