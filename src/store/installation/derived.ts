import type { CompetitionListing, Member } from '../competitions/listings.ts';
import type { Queries } from '../database.ts';
import { LAST_HASH } from '../log/events.ts';
import { Prisma } from '../generated/client.ts';
import { json } from '../json.ts';
import type { Listing, Participant } from '../games/listings.ts';
import { pagesOf } from './bulk.ts';

/** The tables behind lists: the column that names a stream, and the event that such a stream starts with. */
export const LISTS = [
  { table: 'game_listing', stream: 'id', firstEvent: 'game-created' },
  { table: 'game_player', stream: 'game_id', firstEvent: 'game-created' },
  { table: 'competition_listing', stream: 'id', firstEvent: 'competition-created' },
  { table: 'competition_member', stream: 'competition_id', firstEvent: 'competition-created' },
].map(({ table, stream, firstEvent }) => ({
  table: Prisma.raw(table),
  stream: Prisma.raw(stream),
  firstEvent,
}));

export async function unlist(db: Queries, ids: readonly string[]): Promise<void> {
  for (const { table, stream } of LISTS)
    await db.$executeRaw`DELETE FROM ${table} WHERE ${stream} = ANY (${ids}::text[])`;
}

/** Deletes the rows of streams that do not exist. */
export async function unlistStrays(db: Queries): Promise<void> {
  for (const { table, stream, firstEvent } of LISTS) {
    await db.$executeRaw`
      DELETE FROM ${table}
      WHERE (SELECT type FROM event WHERE stream_id = stream_key(${stream}) AND seq = 1) IS DISTINCT FROM ${firstEvent}`;
  }
}

export async function listGames(db: Queries, games: Listing[], players: Participant[]): Promise<void> {
  await db.$executeRaw`SELECT put_listings(${json(games)}), put_participants(${json(players)})`;
}

export async function listCompetitions(
  db: Queries,
  competitions: CompetitionListing[],
  members: (Member & { competitionId: string })[],
): Promise<void> {
  if (competitions.length === 0) return;
  await db.competitionListing.createMany({ data: competitions });
  await db.competitionMember.createMany({ data: members });
}

/** One stream's rated results, as of the event with this hash. */
export interface Tallied<Result> {
  readonly id: string;
  readonly hash: string | null;
  readonly results: readonly Result[];
}

/** Results must be rated in order of finishing. The database sorts them, in a table that ends with the transaction. */
export async function startTally(db: Queries): Promise<void> {
  await db.$executeRaw`CREATE TEMPORARY TABLE tally (id text PRIMARY KEY, hash text, results json) ON COMMIT DROP`;
}

/** The streams that may have rated results, and are not in the tally as they are now. */
export function readUntallied(db: Queries): AsyncIterable<{ id: string; firstEvent: string }[]> {
  const query = Prisma.sql`
    SELECT json_build_object('id', id, 'firstEvent', first) AS item
    FROM (
      SELECT id, 'competition-created' AS first FROM competition_listing
      UNION ALL
      SELECT id, 'game-created' FROM game_listing
      WHERE status = 'finished' AND competition_id IS NULL AND summary ->> 'rated' = 'true'
    ) s
    WHERE (SELECT hash FROM tally WHERE id = s.id) IS DISTINCT FROM ${LAST_HASH}`;
  return pagesOf(db, query, 100);
}

export async function addToTally(db: Queries, streams: readonly Tallied<object>[]): Promise<void> {
  await db.$executeRaw`
    INSERT INTO tally SELECT * FROM json_to_recordset(${json(streams)}) AS t(id text, hash text, results json)
    ON CONFLICT (id) DO UPDATE SET hash = excluded.hash, results = excluded.results`;
}

export function readTally<Result extends { position: string }>(db: Queries): AsyncIterable<Result[]> {
  const query = Prisma.sql`
    SELECT item FROM tally, json_array_elements(results) AS item ORDER BY item ->> 'position' COLLATE "C"`;
  return pagesOf(db, query, 10_000);
}
