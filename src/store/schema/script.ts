import { createHash } from 'node:crypto';

/** A file of SQL: a migration, or the definition of a function. */
export interface Script {
  readonly name: string;
  readonly sql: string;
}

/** A checkout on Windows may have changed the line endings. */
export function checksumOf({ sql }: Script): string {
  return createHash('sha256').update(sql.replaceAll('\r\n', '\n')).digest('hex');
}
