import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';

export type HiddenKind = 'scenario' | 'competition';

/** A scenario or a competition as an operator sees it, hidden or not. */
export interface Hideable {
  readonly id: string;
  readonly name: string;
  readonly hiddenAt: Date | null;
  /** A scenario's author, or a competition's organisers. */
  readonly owners: string[];
}

/** The condition that no operator has hidden what `id` names. It holds for a null id. */
export function notHidden(id: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`NOT EXISTS (SELECT FROM (SELECT id AS hidden_id FROM hidden) hidden_ids WHERE hidden_id = ${id})`;
}

export async function isHidden(db: Queries, id: string): Promise<boolean> {
  return (await db.$queryRaw<unknown[]>`SELECT true FROM hidden WHERE id = ${id}`).length > 0;
}

export async function hiddenSince(db: Queries, since: Date): Promise<string[]> {
  return (await db.hidden.findMany({ where: { hiddenAt: { gt: since } } })).map(({ id }) => id);
}

/** Null shows them again. False when all were already as asked. */
export async function setHidden(
  db: Queries,
  kind: HiddenKind,
  ids: readonly string[],
  hiddenAt: Date | null,
): Promise<boolean> {
  const { count } = hiddenAt
    ? await db.hidden.createMany({ data: ids.map((id) => ({ id, kind, hiddenAt })), skipDuplicates: true })
    : await db.hidden.deleteMany({ where: { id: { in: [...ids] } } });
  return count > 0;
}

const SOURCES: Record<HiddenKind, Prisma.Sql> = {
  scenario: Prisma.sql`SELECT id, document->>'name' AS name, ARRAY[created_by] AS owners FROM scenario`,
  competition: Prisma.sql`
    SELECT competition_id AS id, name, ARRAY(
      SELECT player_id FROM competition_member m WHERE m.competition_id = n.competition_id AND role = 'organiser'
      ORDER BY player_id
    ) AS owners FROM competition_name n`,
};

export interface HideableFilter {
  readonly ids?: readonly string[];
  /** Any part of the name, in any case, or the whole id. */
  readonly search?: string | undefined;
  readonly hidden?: boolean | undefined;
  readonly after?: string | undefined;
}

/** Newest first. */
export function listHideable(
  db: Queries,
  kind: HiddenKind,
  { ids, search, hidden, after }: HideableFilter,
  count: number,
): Promise<Hideable[]> {
  const { sql } = Prisma;
  const conditions = [
    sql`true`,
    ids !== undefined && sql`id = ANY (${ids}::text[])`,
    search !== undefined && sql`(id = ${search} OR strpos(lower(name), lower(${search})) > 0)`,
    hidden !== undefined && sql`(hidden_at IS NOT NULL) = ${hidden}`,
    after !== undefined && sql`id < ${after}`,
  ].filter((condition) => condition !== false);
  return db.$queryRaw`
    SELECT id, name, owners, hidden_at AS "hiddenAt" FROM (${SOURCES[kind]}) source LEFT JOIN hidden USING (id)
    WHERE ${Prisma.join(conditions, ' AND ')} ORDER BY id DESC LIMIT ${count}`;
}
