import type { Queries } from './database.ts';
import { jsonField } from './json.ts';

export interface PlanRow {
  readonly gameId: string;
  readonly side: string;
  readonly playerId: string;
  readonly seq: number;
  readonly plan: unknown;
}

export async function savePlan(db: Queries, row: PlanRow): Promise<void> {
  const data = { ...row, plan: jsonField(row.plan) };
  await db.plan.upsert({
    where: { gameId_side: { gameId: row.gameId, side: row.side } },
    create: data,
    update: data,
  });
}

export function readPlans(db: Queries, gameId: string): Promise<PlanRow[]> {
  return db.plan.findMany({ where: { gameId } });
}

export async function deletePlans(
  db: Queries,
  where: { gameId: string; side?: string; seq?: number },
): Promise<void> {
  await db.plan.deleteMany({ where });
}
