import type { Queries } from '../database.ts';
import { json } from '../json.ts';

export async function saveCompetitionName(db: Queries, competitionId: string, name: string): Promise<void> {
  await db.competitionName.upsert({
    where: { competitionId },
    create: { competitionId, name },
    update: { name },
  });
}

export async function readCompetitionName(db: Queries, competitionId: string): Promise<string> {
  const [row] = await db.$queryRaw<{ name: string }[]>`
    SELECT name FROM competition_name WHERE competition_id = ${competitionId}`;
  if (!row) throw new Error(`Competition ${competitionId} has no name.`);
  return row.name;
}

/** Null, or a blank, deletes it. */
export async function saveDescription(
  db: Queries,
  competitionId: string,
  text: string | null,
): Promise<void> {
  await db.competitionDescription.deleteMany({ where: { competitionId } });
  if (text?.trim()) await db.competitionDescription.create({ data: { competitionId, text } });
}

export async function readDescription(db: Queries, competitionId: string): Promise<string | null> {
  const [row] = await db.$queryRaw<{ text: string }[]>`
    SELECT text FROM competition_description WHERE competition_id = ${competitionId}`;
  return row?.text ?? null;
}

export async function saveGuestNames(
  db: Queries,
  competitionId: string,
  guests: readonly { id: string; name: string }[],
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO guest_name (competition_id, entrant_id, name)
    SELECT ${competitionId}, id, name FROM json_to_recordset(${json(guests)}) AS g(id text, name text)
    ON CONFLICT (competition_id, entrant_id) DO UPDATE SET name = excluded.name`;
}

export async function copyGuestNames(
  db: Queries,
  from: string,
  to: string,
  entrantIds: readonly string[],
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO guest_name (competition_id, entrant_id, name)
    SELECT ${to}, entrant_id, name FROM guest_name
    WHERE competition_id = ${from} AND entrant_id = ANY (${entrantIds}::text[])`;
}

/**
 * Keeps a merged guest's names under the ids `into/entrant`, and gives their clubs and reasons to `into`, so that all
 * are erased with the name of `into`.
 */
export async function mergeGuestNames(
  db: Queries,
  competitionId: string,
  entrant: string,
  into: string,
): Promise<void> {
  await db.$executeRaw`
    UPDATE guest_name SET entrant_id = ${`${into}/`} || entrant_id
    WHERE competition_id = ${competitionId} AND split_part(entrant_id, '/', 1) = ${entrant}`;
  await db.entrantText.updateMany({
    where: { competitionId, entrantId: entrant },
    data: { entrantId: into },
  });
  await db.filedName.updateMany({ where: { competitionId, entrantId: entrant }, data: { entrantId: into } });
}

/** By entrant. */
export async function readGuestNames(db: Queries, competitionId: string): Promise<Map<string, string>> {
  const rows = await db.$queryRaw<{ id: string; name: string }[]>`
    SELECT entrant_id AS id, name FROM guest_name WHERE competition_id = ${competitionId}`;
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/**
 * Deletes a guest's name, clubs and reasons from one competition, or with none given from every one that they were cut
 * to or from.
 */
export async function deleteGuestName(db: Queries, entrantId: string, competitionId?: string): Promise<void> {
  await db.guestName.deleteMany({
    where: { competitionId, OR: [{ entrantId }, { entrantId: { startsWith: `${entrantId}/` } }] },
  });
  await db.entrantText.deleteMany({ where: { competitionId, entrantId } });
}

/** Deletes a player's clubs and reasons, and the names that they had as a guest before those places became theirs. */
export async function eraseFromCompetitions(db: Queries, playerId: string): Promise<void> {
  await db.$executeRaw`
    DELETE FROM guest_name
    WHERE split_part(entrant_id, '/', 1) IN (SELECT entrant_id FROM competition_member WHERE player_id = ${playerId} AND role = 'entrant')`;
  await db.$executeRaw`
    DELETE FROM entrant_text
    WHERE entrant_id IN (SELECT entrant_id FROM competition_member WHERE player_id = ${playerId} AND role = 'entrant')`;
}

/** Erases all that is kept beside a deleted competition's events. */
export async function deleteCompetitionNames(db: Queries, competitionId: string): Promise<void> {
  await db.guestName.deleteMany({ where: { competitionId } });
  await db.entrantText.deleteMany({ where: { competitionId } });
  await db.competitionName.deleteMany({ where: { competitionId } });
  await db.filedName.deleteMany({ where: { competitionId } });
  await db.importChoice.deleteMany({ where: { competitionId } });
  await saveDescription(db, competitionId, null);
}

export interface Account {
  readonly name: string;
  readonly suspended: boolean;
}

/** Those of these players who exist and are not erased, by id. */
export async function readAccounts(db: Queries, ids: readonly string[]): Promise<Map<string, Account>> {
  if (ids.length === 0) return new Map();
  const rows = await db.$queryRaw<(Account & { id: string })[]>`
    SELECT id, name, suspended_at IS NOT NULL AS suspended FROM player
    WHERE id = ANY (${[...new Set(ids)]}::text[]) AND name IS NOT NULL`;
  return new Map(rows.map(({ id, ...account }) => [id, account]));
}

/** The names of everyone else in the competitions where a player has a place, or is offered one. */
export function readFellowEntrants(
  db: Queries,
  playerId: string,
): Promise<{ competitionId: string; name: string }[]> {
  return db.$queryRaw`
    SELECT own.competition_id AS "competitionId", other.name
    FROM competition_member own, LATERAL (
      SELECT name FROM guest_name
      WHERE competition_id = own.competition_id AND split_part(entrant_id, '/', 1) <> own.entrant_id
      UNION ALL
      SELECT name FROM competition_member JOIN player ON id = player_id
      WHERE competition_id = own.competition_id AND entrant_id <> own.entrant_id AND name IS NOT NULL
    ) other
    WHERE own.player_id = ${playerId} AND own.role <> 'organiser'`;
}
