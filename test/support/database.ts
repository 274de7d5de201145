import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { mkdtemp, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { RUN_FOLDER, serverTemplateOf } from './run.ts';

export type DatabaseKind = 'embedded' | 'server';

/** A Postgres server on which tests may make databases. */
export const SERVER_URL = process.env.TEST_DATABASE_URL || undefined;

/** The database for tests of anything above the store: the server if there is one, since it is the quicker. */
export const DATABASES: DatabaseKind[] = [SERVER_URL ? 'server' : 'embedded'];

/** For tests of the store itself, and of what a release stored. */
export const ALL_DATABASES: DatabaseKind[] = SERVER_URL ? ['embedded', 'server'] : ['embedded'];

export interface FreshDatabase {
  settings: { url?: string; dataDir: string };
  /** What a child `umpire` needs in order to use it. */
  env: Record<string, string>;
  drop(): Promise<void>;
}

/** A database that holds nothing. In a run of the tests, it is a copy of one that this run has migrated. */
export async function migratedDatabase(kind: DatabaseKind): Promise<FreshDatabase> {
  if (!RUN_FOLDER) return freshDatabase(kind);
  return kind === 'embedded' ? copyFolder(await migratedFolder()) : copyOnServer(await migratedOnServer());
}

/** A database with no tables, for tests of a first start, of migrating, or of restoring a dump. */
export async function freshDatabase(kind: DatabaseKind): Promise<FreshDatabase> {
  return kind === 'embedded' ? copyFolder(await unmigratedFolder()) : copyOnServer('template1');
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

const newFolder = () => mkdtemp(join(tmpdir(), 'umpire-data-'));
const removeFolder = async (folder: string) =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
const urlOf = (name: string) => Object.assign(new URL(SERVER_URL), { pathname: `/${name}` }).href;

async function copyFolder(template: string): Promise<FreshDatabase> {
  const dataDir = await newFolder();
  cpSync(template, dataDir, { recursive: true });
  // The empty URL hides any that the developer's shell has set.
  const env = { DATA_DIR: dataDir, DATABASE_URL: '' };
  return { settings: { dataDir }, env, drop: () => removeFolder(dataDir) };
}

async function copyOnServer(template: string): Promise<FreshDatabase> {
  const name = `umpire_test_${randomBytes(8).toString('hex')}`;
  await runSql(serverUrl(), `CREATE DATABASE ${name} TEMPLATE ${template}`);
  const settings = { url: urlOf(name), dataDir: await newFolder() };
  return {
    settings,
    env: { DATABASE_URL: settings.url },
    async drop() {
      await runSql(SERVER_URL, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
      await removeFolder(settings.dataDir);
    },
  };
}

function serverUrl() {
  if (!SERVER_URL) throw new Error('TEST_DATABASE_URL is not set.');
  return SERVER_URL;
}

async function migrate(settings: FreshDatabase['settings'], ...afterwards: string[]) {
  const { openDatabase } = await import('../../src/store/database.ts');
  const { prisma, close } = await openDatabase(settings);
  for (const sql of afterwards) await prisma.$executeRawUnsafe(sql);
  await close();
}

/** Makes a folder unless it exists. No other worker sees it half made. */
async function folderMadeOnce(folder: string, fill: (draft: string) => Promise<void>) {
  if (existsSync(folder)) return folder;
  const draft = `${folder}-${randomBytes(4).toString('hex')}`;
  await fill(draft);
  try {
    await rename(draft, folder);
  } catch (error) {
    // Another worker may have finished first.
    if (!existsSync(folder)) throw error;
    await removeFolder(draft);
  }
  return folder;
}

/** A first start takes seconds, so its folder is kept, for as long as PGlite's version stays the same. */
function unmigratedFolder() {
  const modules = fileURLToPath(new URL('../../node_modules', import.meta.url));
  const { version } = JSON.parse(readFileSync(join(modules, '@electric-sql/pglite/package.json'), 'utf8'));
  return folderMadeOnce(join(modules, '.cache', `umpire-pglite-${version}`), async (draft) => {
    const { startEmbedded } = await import('../../src/store/embedded/postgres.ts');
    await (await startEmbedded(draft)).stop();
  });
}

function migratedFolder() {
  return folderMadeOnce(join(RUN_FOLDER, 'migrated'), async (dataDir) => {
    cpSync(await unmigratedFolder(), dataDir, { recursive: true });
    // As in the build's own cluster, since the two templates are most of the files to copy.
    await migrate(
      { dataDir },
      'UPDATE pg_database SET datistemplate = false',
      'DROP DATABASE template0',
      'DROP DATABASE template1',
    );
  });
}

/** Workers take turns, since Postgres will not copy a database while another is connected to it. */
async function migratedOnServer() {
  const name = serverTemplateOf(RUN_FOLDER);
  const client = new pg.Client(serverUrl());
  await client.connect();
  try {
    await client.query('SELECT pg_advisory_lock(hashtext($1))', [name]);
    const { rowCount } = await client.query('SELECT FROM pg_database WHERE datname = $1', [name]);
    if (rowCount === 0) {
      await client.query(`CREATE DATABASE ${name}`);
      await migrate({ url: urlOf(name), dataDir: '' });
    }
    return name;
  } finally {
    await client.end();
  }
}
