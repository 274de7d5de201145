import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { notHidden } from '../admin/hidden.ts';
import { json, jsonField } from '../json.ts';
import { holdPlayer } from '../players/players.ts';

const { sql } = Prisma;
const SHOWN = notHidden(sql`s.id`);
/** A first version has no `first_id`. */
const FIRST = sql`COALESCE(s.first_id, s.id)`;
const LATEST = sql`COALESCE((SELECT id FROM scenario WHERE first_id = ${FIRST} ORDER BY version DESC LIMIT 1), s.id)`;

export interface ScenarioHeading {
  readonly id: string;
  readonly ruleset: string;
  readonly name: string;
  readonly description: string | null;
  readonly createdBy: string | null;
  readonly authorName: string | null;
  readonly version: number;
  readonly latestVersion: string;
  readonly withdrawn: boolean;
  readonly listed: boolean;
}

const HEADING = sql`s.id, ruleset, document->>'name' AS name, document->>'description' AS description,
  created_by AS "createdBy", (SELECT name FROM player WHERE id = created_by) AS "authorName", version,
  ${LATEST} AS "latestVersion", withdrawn_at IS NOT NULL AS withdrawn, NOT unlisted AS listed`;

export interface NewScenario {
  readonly id: string;
  readonly ruleset: string;
  readonly document: unknown;
  readonly createdBy: string;
  readonly createdAt: Date;
  readonly unlisted: boolean;
}

/** With `follows`, it is the next version of that one. Call `holdPlayer` first, so that two cannot take one number. */
export async function insertScenario(db: Queries, row: NewScenario, follows?: string): Promise<void> {
  const [place] = follows
    ? await db.$queryRaw<{ firstId: string; version: number }[]>`
        SELECT ${FIRST} AS "firstId", (SELECT version + 1 FROM scenario WHERE id = ${LATEST}) AS version
        FROM scenario s WHERE id = ${follows}`
    : [];
  await db.scenario.createMany({ data: { ...row, ...place, document: jsonField(row.document) } });
}

/** Lists every version of the scenario that `id` is one of, or takes them all out of lists. */
export async function setListed(db: Queries, id: string, listed: boolean): Promise<void> {
  await db.$executeRaw`
    UPDATE scenario v SET unlisted = ${!listed} FROM scenario s
    WHERE s.id = ${id} AND (v.id = ${FIRST} OR v.first_id = ${FIRST})`;
}

/** Whether a version stands, and has this document. The order of fields is no difference, and nor is `$schema`. */
export async function standsWith(db: Queries, id: string, document: unknown): Promise<boolean> {
  const rows = await db.$queryRaw<unknown[]>`
    SELECT true FROM scenario WHERE id = ${id} AND withdrawn_at IS NULL
      AND document::jsonb - '$schema' = ${json(document)}::jsonb - '$schema'`;
  return rows.length > 0;
}

/** Withdraws every version so far of the scenario that `id` is one of. */
export async function withdrawVersions(db: Queries, id: string, at: Date): Promise<void> {
  await db.$executeRaw`
    UPDATE scenario v SET withdrawn_at = ${at.toISOString()}::timestamptz FROM scenario s
    WHERE s.id = ${id} AND (v.id = ${FIRST} OR v.first_id = ${FIRST}) AND v.withdrawn_at IS NULL`;
}

/** The ids of every version of the scenario that `id` is one of. No other is added until the transaction ends. */
export async function holdVersions(db: Queries, id: string): Promise<string[]> {
  const scenario = await db.scenario.findUnique({
    where: { id },
    select: { createdBy: true, firstId: true },
  });
  if (!scenario) return [];
  await holdPlayer(db, scenario.createdBy);
  const first = scenario.firstId ?? id;
  const versions = await db.scenario.findMany({
    where: { OR: [{ id: first }, { firstId: first }] },
    select: { id: true },
  });
  return versions.map((version) => version.id);
}

/** Whether an operator has hidden a scenario with exactly this document. */
export async function isCopyOfHidden(db: Queries, document: unknown): Promise<boolean> {
  // Materialised, so that only the hidden documents are parsed and compared.
  const rows = await db.$queryRaw<unknown[]>`
    WITH barred AS MATERIALIZED (SELECT document FROM hidden JOIN scenario USING (id))
    SELECT true FROM barred WHERE document::jsonb = ${json(document)}::jsonb LIMIT 1`;
  return rows.length > 0;
}

export async function findScenario(
  db: Queries,
  id: string,
): Promise<(ScenarioHeading & { document: unknown }) | null> {
  const [row] = await db.$queryRaw<(ScenarioHeading & { document: unknown })[]>`
    SELECT ${HEADING}, document FROM scenario s WHERE s.id = ${id} AND ${SHOWN}`;
  return row ?? null;
}

export interface ScenarioFilter {
  readonly ruleset?: string | undefined;
  readonly author?: string | undefined;
  /** Who is asking. */
  readonly viewer: string | null;
  readonly after?: string | undefined;
}

/** The latest version of each, newest first. A list by `author` adds those withdrawn and, for that author alone, those unlisted. */
export function listScenarios(
  db: Queries,
  { ruleset, author, viewer, after }: ScenarioFilter,
  count: number,
): Promise<ScenarioHeading[]> {
  const conditions = [
    sql`${SHOWN} AND s.id = ${LATEST}`,
    author === undefined ? sql`withdrawn_at IS NULL` : sql`created_by = ${author}`,
    author !== viewer && sql`NOT unlisted`,
    ruleset !== undefined && sql`ruleset = ${ruleset}`,
    after !== undefined && sql`s.id < ${after}`,
  ].filter((condition) => condition !== false);
  return db.$queryRaw`
    SELECT ${HEADING} FROM scenario s WHERE ${Prisma.join(conditions, ' AND ')} ORDER BY s.id DESC LIMIT ${count}`;
}
