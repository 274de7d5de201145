import type { Queries } from '../database.ts';
import { json } from '../json.ts';

/** A club, or the reason for an adjustment, with the event that gave it and the entrant whom it is about. */
export interface EntrantText {
  readonly seq: number;
  readonly entrant: string;
  readonly text: string;
}

export async function saveTexts(
  db: Queries,
  competitionId: string,
  texts: readonly EntrantText[],
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO entrant_text (competition_id, seq, entrant_id, text)
    SELECT ${competitionId}, seq, entrant, text FROM json_to_recordset(${json(texts)}) AS t(seq int, entrant text, text text)
    ON CONFLICT (competition_id, seq) DO UPDATE SET entrant_id = excluded.entrant_id, text = excluded.text`;
}

/** By `seq`. */
export async function readTexts(db: Queries, competitionId: string): Promise<Map<number, string>> {
  const rows = await db.$queryRaw<{ seq: number; text: string }[]>`
    SELECT seq, text FROM entrant_text WHERE competition_id = ${competitionId}`;
  return new Map(rows.map(({ seq, text }) => [seq, text]));
}

export async function deleteTexts(db: Queries, competitionId: string, entrantIds: string[]): Promise<void> {
  await db.entrantText.deleteMany({ where: { competitionId, entrantId: { in: entrantIds } } });
}
