import type { Competition } from '../../competitions/competition.ts';
import { hasEnded, type Game } from '../../engine/game/game.ts';
import type { Queries } from '../../store/database.ts';
import { readEvents, readHashes } from '../../store/events.ts';
import { listGames, unlist } from '../../store/installation/derived.ts';
import { holdAppends, type Stream } from '../../store/installation/streams.ts';
import type { Participant } from '../../store/listings.ts';
import { relisting } from '../competitions/listing.ts';
import { listingOf, participantsOf } from '../games/consequences.ts';
import { foldStream, isGame } from './soundness.ts';

/** A stream, with its folded state. */
interface Folded extends Stream {
  readonly state: Game | Competition;
}

export function folded(stream: Stream): Folded {
  return { ...stream, state: foldStream(stream) };
}

/**
 * Replaces some streams' listing rows. Appends are blocked meanwhile, so that a newer row is never overwritten by
 * an older one.
 */
export async function relist(db: Queries, streams: readonly Folded[]): Promise<void> {
  const ids = streams.map(({ id }) => id);
  await holdAppends(db);
  const hashes = new Map((await readHashes(db, ids)).map(({ id, hash }) => [id, hash]));
  await unlist(db, ids);

  const games: { game: Game; stream: Stream }[] = [];
  for (const known of streams) {
    const { state, ...stream } =
      hashes.get(known.id) === known.state.head.hash ? known : await latest(db, known);
    if (isGame(state)) games.push({ game: state, stream });
    else for (const write of relisting(undefined, state)) await write(db);
  }
  await listGames(
    db,
    games.map(({ game }) => listingOf(game)),
    games.flatMap(({ game, stream }) => playersIn(game, stream)),
  );
}

async function latest(db: Queries, { id, events }: Stream): Promise<Folded> {
  const newer = await readEvents(db, { id, firstEvent: events[0]?.type ?? '', after: events.length });
  return folded({ id, events: [...events, ...newer] });
}

/** Moves do not update participant rows, so in a running game `since` is when its last seat was taken. */
function playersIn(game: Game, { events }: Stream): Participant[] {
  const seated = hasEnded(game) ? undefined : events.findLast(({ type }) => type === 'seat-taken');
  return participantsOf(game).map((row) => ({ ...row, since: seated?.at ?? row.since }));
}
