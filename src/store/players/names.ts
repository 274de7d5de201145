import { skeletonsOf } from '../../text/confusables.ts';
import { nameKey } from '../../text/names.ts';
import type { Queries } from '../database.ts';
import { json } from '../json.ts';

const FILL_BATCH = 2000;

export interface NamedPlayer {
  readonly id: string;
  readonly name: string;
  readonly nameKey: string;
}

/** A name, with the columns that are worked out from it. */
export function nameColumns(name: string): { name: string; nameKey: string; skeletons: string[] } {
  return { name, nameKey: nameKey(name), skeletons: skeletonsOf(name) };
}

/**
 * The players whose names are this one, or look like it. Until the transaction ends, whoever else asks about such a
 * name waits, so that two lookalikes cannot be taken at once.
 */
export async function holdLookalikes(db: Queries, name: string): Promise<NamedPlayer[]> {
  const { nameKey, skeletons } = nameColumns(name);
  await db.$executeRaw`
    SELECT pg_advisory_xact_lock(lock)
    FROM (SELECT hashtextextended(unnest(${skeletons}::text[]), 0) AS lock ORDER BY lock) AS locks`;
  return db.$queryRaw`
    SELECT id, name, name_key AS "nameKey" FROM player
    WHERE name_key = ${nameKey} OR skeletons && ${skeletons}::text[]`;
}

export async function setName(db: Queries, id: string, name: string): Promise<void> {
  await db.player.update({ where: { id }, data: nameColumns(name) });
}

/** The players whose names start with `start`, in the order of their keys. `after` is a name. */
export function searchPlayers(
  db: Queries,
  start: string,
  after: string | undefined,
  count: number,
): Promise<{ id: string; name: string }[]> {
  const key = nameKey(start);
  // The column sorts by bytes, so the names that start with a key are one range of its index.
  return db.$queryRaw`
    SELECT id, name FROM player
    WHERE name_key >= ${key} AND name_key < ${`${key}\u{10FFFF}`} AND name_key > ${nameKey(after ?? '')}
    ORDER BY name_key LIMIT ${count}`;
}

/** Works out the skeletons of the names that 0.1.0 stored. */
export async function fillSkeletons(db: Queries): Promise<void> {
  const players = await db.$queryRaw<{ id: string; name: string }[]>`
    SELECT id, name FROM player WHERE skeletons IS NULL AND name IS NOT NULL`;
  for (let start = 0; start < players.length; start += FILL_BATCH) {
    const rows = players
      .slice(start, start + FILL_BATCH)
      .map((player) => ({ ...player, skeletons: skeletonsOf(player.name) }));
    await db.$executeRaw`
      UPDATE player SET skeletons = filled.skeletons
      FROM json_to_recordset(${json(rows)}) AS filled(id text, name text, skeletons text[])
      WHERE player.id = filled.id AND player.name = filled.name`;
  }
}
