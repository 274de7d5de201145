import { nameKey } from '../../text/names.ts';
import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';

export interface AdminPlayerRow {
  readonly id: string;
  readonly name: string;
  readonly createdAt: Date;
  readonly suspendedAt: Date | null;
  readonly lastSeenAt: Date | null;
  readonly operator: boolean;
}

export interface PlayerFilter {
  readonly id?: string;
  /** Any part of the name, or the whole id. */
  readonly search?: string | undefined;
  readonly suspended?: boolean | undefined;
  readonly after?: string | undefined;
}

/** Newest first, without the erased. */
export function listPlayers(
  db: Queries,
  { id, search, suspended, after }: PlayerFilter,
  count: number,
): Promise<AdminPlayerRow[]> {
  const { sql } = Prisma;
  const conditions = [
    sql`name IS NOT NULL`,
    id !== undefined && sql`id = ${id}`,
    search !== undefined && sql`(id = ${search} OR strpos(name_key, ${nameKey(search)}) > 0)`,
    suspended !== undefined && sql`(suspended_at IS NOT NULL) = ${suspended}`,
    after !== undefined && sql`id < ${after}`,
  ].filter((condition) => condition !== false);
  return db.$queryRaw`
    SELECT id, name, created_at AS "createdAt", suspended_at AS "suspendedAt",
      (SELECT max(last_used_at) FROM token WHERE player_id = player.id) AS "lastSeenAt",
      EXISTS (SELECT FROM token WHERE player_id = player.id AND 'admin' = ANY (scopes)) AS operator
    FROM player WHERE ${Prisma.join(conditions, ' AND ')} ORDER BY id DESC LIMIT ${count}`;
}

/** The names whose keys are within `slack` characters of the length of this one's. */
export async function namesOfLikeLength(db: Queries, name: string, slack: number): Promise<string[]> {
  const rows = await db.$queryRaw<{ name: string }[]>`
    SELECT name FROM player WHERE abs(length(name_key) - length(${nameKey(name)}::text)) <= ${slack} ORDER BY id`;
  return rows.map((row) => row.name);
}
