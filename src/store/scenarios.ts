import type { Queries } from './database.ts';
import { jsonField } from './json.ts';

export interface ScenarioRow {
  readonly id: string;
  readonly ruleset: string;
  readonly document: unknown;
  readonly createdBy: string;
}

export async function insertScenario(db: Queries, row: ScenarioRow, createdAt: Date): Promise<void> {
  await db.scenario.createMany({ data: { ...row, document: jsonField(row.document), createdAt } });
}

export async function findScenario(db: Queries, id: string): Promise<ScenarioRow | null> {
  const [row] = await db.$queryRaw<ScenarioRow[]>`
    SELECT id, ruleset, document, created_by AS "createdBy" FROM scenario WHERE id = ${id}`;
  return row ?? null;
}

export interface ScenarioHeading {
  readonly id: string;
  readonly ruleset: string;
  readonly name: string;
  readonly description: string | null;
  readonly createdBy: string | null;
}

/** Newest first. */
export function listScenarios(
  db: Queries,
  filter: { ruleset?: string | undefined; after?: string | undefined },
  count: number,
): Promise<ScenarioHeading[]> {
  const { ruleset = null, after = null } = filter;
  return db.$queryRaw`
    SELECT id, ruleset, document->>'name' AS name, document->>'description' AS description, created_by AS "createdBy"
    FROM scenario
    WHERE (${ruleset}::text IS NULL OR ruleset = ${ruleset}) AND (${after}::text IS NULL OR id < ${after})
    ORDER BY id DESC LIMIT ${count}`;
}
