import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';

export type DatabaseKind = 'embedded' | 'server';

/** A Postgres server on which tests may make databases. */
export const SERVER_URL = process.env.TEST_DATABASE_URL || undefined;

export const DATABASES: DatabaseKind[] = SERVER_URL ? ['embedded', 'server'] : ['embedded'];

export interface FreshDatabase {
  settings: { url?: string; dataDir: string };
  /** What a child `umpire` needs in order to use it. */
  env: Record<string, string>;
  drop(): Promise<void>;
}

/** An empty database, not yet migrated. */
export async function freshDatabase(kind: DatabaseKind): Promise<FreshDatabase> {
  const dataDir = await mkdtemp(join(tmpdir(), 'umpire-data-'));
  const removeFolder = () => rm(dataDir, { recursive: true, force: true, maxRetries: 3 });
  if (kind === 'embedded') {
    await cp(await (template ??= makeTemplate()), dataDir, { recursive: true });
    // The empty URL hides any that the developer's shell has set.
    return { settings: { dataDir }, env: { DATA_DIR: dataDir, DATABASE_URL: '' }, drop: removeFolder };
  }
  if (!SERVER_URL) throw new Error('TEST_DATABASE_URL is not set.');
  const name = `umpire_test_${randomBytes(8).toString('hex')}`;
  await runSql(SERVER_URL, `CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(SERVER_URL), { pathname: `/${name}` }).href;
  return {
    settings: { url, dataDir },
    env: { DATABASE_URL: url },
    async drop() {
      await runSql(SERVER_URL, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
      await removeFolder();
    },
  };
}

/** Runs SQL on a connection of its own, and returns the rows. */
export async function runSql(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

let template: Promise<string> | undefined;

/** A first start takes seconds, so its folder is kept, for as long as PGlite's version stays the same. */
async function makeTemplate() {
  const modules = fileURLToPath(new URL('../../node_modules', import.meta.url));
  const { version } = JSON.parse(readFileSync(join(modules, '@electric-sql/pglite/package.json'), 'utf8'));
  const folder = join(modules, '.cache', `umpire-pglite-${version}`);
  if (existsSync(folder)) return folder;

  const { startEmbedded } = await import('../../src/store/embedded/postgres.ts');
  const draft = `${folder}-${randomBytes(4).toString('hex')}`;
  await (await startEmbedded(draft)).stop();
  try {
    await rename(draft, folder);
  } catch (error) {
    // Another worker may have finished first.
    if (!existsSync(folder)) throw error;
    await rm(draft, { recursive: true });
  }
  return folder;
}
