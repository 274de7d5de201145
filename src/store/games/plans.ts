import type { Queries } from '../database.ts';
import { jsonField } from '../json.ts';

export interface PlanRow {
  readonly gameId: string;
  readonly side: string;
  readonly playerId: string;
  readonly seq: number;
  readonly plan: unknown;
  /** The token that it ends with. Null in a plan from a release that did not keep it. */
  readonly tokenId: string | null;
}

/** A plan as it is read. It has an `endSeq` once it is out of force. */
export type KeptPlan = Omit<PlanRow, 'tokenId'> & {
  readonly tokenId?: string | null;
  readonly endSeq?: number;
  readonly endedWithToken?: boolean;
};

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

/** A side's plan, or else its last one that stopped. */
export async function readLatestPlan(db: Queries, gameId: string, side: string): Promise<KeptPlan | null> {
  const where = { gameId_side: { gameId, side } };
  return (await db.plan.findUnique({ where })) ?? db.pastPlan.findUnique({ where });
}

/** Takes plans out of force at event `endSeq`, and keeps each as its side's past plan. False if there were none. */
export async function retirePlans(
  db: Queries,
  { gameId, side, seq }: { gameId: string; side?: string; seq?: number },
  endSeq: number,
  endedWithToken = false,
): Promise<boolean> {
  const retired = await db.$executeRaw`
    WITH retired AS (
      DELETE FROM plan
      WHERE game_id = ${gameId} AND side = COALESCE(${side ?? null}, side) AND seq = COALESCE(${seq ?? null}, seq)
      RETURNING *
    )
    INSERT INTO past_plan (game_id, side, player_id, seq, plan, end_seq, ended_with_token)
    SELECT game_id, side, player_id, seq, plan, ${endSeq}::int, ${endedWithToken}::boolean FROM retired
    ON CONFLICT (game_id, side) DO UPDATE
    SET player_id = excluded.player_id, seq = excluded.seq, plan = excluded.plan, end_seq = excluded.end_seq,
      ended_with_token = excluded.ended_with_token`;
  return retired > 0;
}
