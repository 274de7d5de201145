// What a competition remembers of the results files that it has been sent.
import type { Queries } from '../database.ts';
import { json } from '../json.ts';

/** The entrant whom each name in a file stood for, by the name's digest. */
export async function readFiledNames(db: Queries, competitionId: string): Promise<Map<string, string>> {
  const rows = await db.$queryRaw<{ digest: string; entrant: string }[]>`
    SELECT digest, entrant_id AS entrant FROM filed_name WHERE competition_id = ${competitionId}`;
  return new Map(rows.map(({ digest, entrant }) => [digest, entrant]));
}

export async function saveFiledNames(
  db: Queries,
  competitionId: string,
  names: readonly { digest: string; entrant: string }[],
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO filed_name (competition_id, digest, entrant_id)
    SELECT ${competitionId}, digest, entrant FROM json_to_recordset(${json(names)}) AS n(digest text, entrant text)
    ON CONFLICT (competition_id, digest) DO UPDATE SET entrant_id = excluded.entrant_id`;
}

export async function readImportChoices(db: Queries, competitionId: string): Promise<unknown> {
  const [row] = await db.$queryRaw<{ layouts: unknown }[]>`
    SELECT layouts FROM import_choice WHERE competition_id = ${competitionId}`;
  return row?.layouts ?? [];
}

export async function saveImportChoices(
  db: Queries,
  competitionId: string,
  layouts: readonly object[],
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO import_choice (competition_id, layouts) VALUES (${competitionId}, ${json(layouts)})
    ON CONFLICT (competition_id) DO UPDATE SET layouts = excluded.layouts`;
}
