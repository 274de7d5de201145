import type { Script } from './script.ts';

const CREATION =
  /\bCREATE\s+(?:OR\s+REPLACE\s+)?(?:UNLOGGED\s+|MATERIALIZED\s+)?(?:TABLE|VIEW|SEQUENCE|FUNCTION|PROCEDURE)\s+(?:IF\s+NOT\s+EXISTS\s+)?"?(\w+)/gi;

/** The names of the tables, views, sequences and functions that are ours. The schema may hold other programs' too. */
export function namesCreatedBy(scripts: readonly Script[]): string[] {
  const names = scripts.flatMap(({ sql }) => [...sql.matchAll(CREATION)].flatMap(([, name]) => name ?? []));
  return ['_prisma_migrations', ...names];
}
