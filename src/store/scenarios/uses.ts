import type { Queries } from '../database.ts';

/** A game or a competition, or one round of a competition. */
interface User {
  readonly streamId: string;
  readonly round?: number | null;
}

/** `scenarioId` is null for a scenario that was sent whole. */
export async function saveScenarioUse(
  db: Queries,
  { streamId, round }: User,
  scenarioId: string | null,
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO scenario_use (stream_id, round, scenario_id) VALUES (${streamId}, ${round ?? 0}, ${scenarioId})
    ON CONFLICT (stream_id, round) DO UPDATE SET scenario_id = excluded.scenario_id`;
}

/** Gives a new game or competition the scenario id of the one that it is made from. Repeating it changes nothing. */
export async function inheritScenarioUse(db: Queries, streamId: string, from: User): Promise<void> {
  await db.$executeRaw`
    INSERT INTO scenario_use (stream_id, round, scenario_id)
    VALUES (${streamId}, 0,
      (SELECT scenario_id FROM scenario_use WHERE stream_id = ${from.streamId} AND round = ${from.round ?? 0}))
    ON CONFLICT DO NOTHING`;
}

export interface ScenarioUse {
  readonly streamId: string;
  readonly round: number;
  readonly scenarioId: string;
  /** The rest are null for a built-in scenario, which has no row. */
  readonly version: number | null;
  readonly authorId: string | null;
  readonly authorName: string | null;
}

export async function readScenarioUses(db: Queries, streamIds: readonly string[]): Promise<ScenarioUse[]> {
  if (streamIds.length === 0) return [];
  return db.$queryRaw`
    SELECT stream_id AS "streamId", round, scenario_id AS "scenarioId", version,
      scenario.created_by AS "authorId", player.name AS "authorName"
    FROM scenario_use
      LEFT JOIN scenario ON scenario.id = scenario_id
      LEFT JOIN player ON player.id = scenario.created_by
    WHERE stream_id = ANY (${streamIds}::text[]) AND scenario_id IS NOT NULL`;
}

/** Finds the ids for games and competitions that recorded none. The function is in the migrations. */
export async function matchScenarios(db: Queries): Promise<void> {
  await db.$executeRaw`SELECT match_scenarios()`;
}
