import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseUnusable } from '../failures.ts';
import { syncDirectory, syncTree } from './disk.ts';
import { isLocked, lock } from './lock.ts';
import { removeRelayFile } from './relay-file.ts';
import { unpackTemplate } from './template.ts';

/** The Postgres inside the pinned PGlite. No other major version can read its files. */
const POSTGRES_VERSION = '19';

const LOCK = 'umpire.lock';
const CLUSTER = 'pglite';
/** Exists until the first start is over. While it does, the cluster holds nothing worth keeping. */
const UNFINISHED = 'pglite.unfinished';

/** What a system or a tool leaves in a folder that its owner thinks of as empty, and the file that outlives a database. */
const IGNORED_FILES =
  /^(revocations\.jsonl|\.DS_Store|\._.*|\.gitkeep|\.gitignore|\.keep|lost\+found|Thumbs\.db|desktop\.ini)$/;

export interface Folder {
  /** Where Postgres keeps its files. */
  readonly cluster: string;
  /** Call once Postgres has started, and before anything is stored. */
  markStarted(): void;
  release(): void;
}

/** Takes the data folder for this process alone, making it if need be. A new cluster is a copy of any `template`. */
export async function claimFolder(path: string, template: URL | undefined): Promise<Folder> {
  // It will hold the seeds of unfinished games.
  mkdirSync(path, { recursive: true, mode: 0o700 });
  refuseIfForeign(path);
  const release = await lock(join(path, LOCK));
  if (!release) {
    throw new DatabaseUnusable(
      `The data folder ${path} is locked: another process is using it. Stop that one, or choose another folder.`,
    );
  }
  const cluster = join(path, CLUSTER);
  try {
    removeRelayFile(path);
    const isNew = existsSync(join(path, UNFINISHED)) || !existsSync(cluster);
    if (isNew) beginCluster(path, template);
    else checkVersion(path);
    return { cluster, release, markStarted: () => (isNew ? finishCluster(path) : undefined) };
  } catch (error) {
    release();
    throw error;
  }
}

export function holdsDatabase(path: string): boolean {
  return existsSync(join(path, CLUSTER)) && !existsSync(join(path, UNFINISHED));
}

export function isInUse(path: string): boolean {
  return isLocked(join(path, LOCK));
}

function refuseIfForeign(path: string): void {
  const names = readdirSync(path).filter((name) => !IGNORED_FILES.test(name));
  if (names.length === 0 || names.includes(LOCK) || existsSync(join(path, CLUSTER, 'PG_VERSION'))) return;
  throw new DatabaseUnusable(
    `The data folder ${path} holds other things, such as "${names[0]}", and no database. Choose a new or empty folder.`,
  );
}

function beginCluster(path: string, template: URL | undefined): void {
  writeFileSync(join(path, UNFINISHED), '');
  syncDirectory(path);
  rmSync(join(path, CLUSTER), { recursive: true, force: true });
  mkdirSync(join(path, CLUSTER), { mode: 0o700 });
  if (template) unpackTemplate(template, join(path, CLUSTER));
}

/** A new cluster's files are written without syncing, whether they are unpacked or PGlite makes them. */
function finishCluster(path: string): void {
  syncTree(join(path, CLUSTER));
  rmSync(join(path, UNFINISHED));
  syncDirectory(path);
}

function checkVersion(path: string): void {
  const file = join(path, CLUSTER, 'PG_VERSION');
  // Finding none, PGlite would make a new cluster on top of this one.
  if (!existsSync(file)) {
    throw new DatabaseUnusable(
      `The database in ${path} is damaged: PG_VERSION is missing. Restore it from a backup.`,
    );
  }
  const version = readFileSync(file, 'utf8').trim();
  if (version !== POSTGRES_VERSION) {
    throw new DatabaseUnusable(
      `The database in ${path} was made by Postgres ${version}, and this release embeds ${POSTGRES_VERSION}. ` +
        'Run "umpire export" with the release that made it, then "umpire import" into a new folder.',
    );
  }
}
