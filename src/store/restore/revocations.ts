import type { Queries } from '../database.ts';

/** Long enough for every instance that is running to have copied a row. */
const KEPT_MS = 86_400_000;

export interface RevocationRow {
  readonly id: bigint;
  readonly at: Date;
  readonly act: string;
  readonly subject: string;
}

/** Those that the file at `place` does not have yet, oldest first. */
export function readUncopied(db: Queries, place: string): Promise<RevocationRow[]> {
  return db.$queryRaw`SELECT id, at, act, subject FROM revocation WHERE ${place} <> ALL (copied_to) ORDER BY id`;
}

export async function markCopied(db: Queries, rows: readonly RevocationRow[], place: string): Promise<void> {
  await db.$executeRaw`
    UPDATE revocation SET copied_to = array_append(copied_to, ${place}::text)
    WHERE id = ANY (${rows.map(({ id }) => String(id))}::bigint[])`;
}

/** A row that no file has yet is kept, however old it is. */
export async function sweepRevocations(db: Queries, now: Date): Promise<void> {
  const before = new Date(now.getTime() - KEPT_MS).toISOString();
  await db.$executeRaw`DELETE FROM revocation WHERE at < ${before}::timestamptz AND copied_to <> '{}'`;
}

/** Until the transaction ends, what it changes is not noted as a new act. */
export async function noteNoRevocations(db: Queries): Promise<void> {
  await db.$executeRaw`SET LOCAL umpire.restoring = 'on'`;
}

export async function saveRevocationPath(db: Queries, path: string): Promise<void> {
  await db.revocationFile.createMany({ data: { path }, skipDuplicates: true });
}

export async function readRevocationPaths(db: Queries): Promise<string[]> {
  return (await db.revocationFile.findMany({ orderBy: { path: 'asc' } })).map(({ path }) => path);
}
