// Packs an empty, migrated cluster for the embedded database into dist/, or into the build that is named. A first start
// unpacks it, because making a cluster takes several seconds and twice the memory that the service needs.
// It holds no keys or secrets: the service makes those when it first starts.
import { zipSync } from 'fflate';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';

const build = process.argv[2] ?? 'dist';
const template = join(build, 'cluster.zip');

const { openDatabase } = await import(pathToFileURL(join(build, 'store/database.js')).href);

async function makeCluster(dataDir) {
  const { prisma, close } = await openDatabase({ dataDir });
  try {
    // Only CREATE DATABASE reads these two, and they would be two thirds of the files to write and sync.
    await prisma.$executeRawUnsafe('UPDATE pg_database SET datistemplate = false');
    for (const name of ['template0', 'template1']) await prisma.$executeRawUnsafe(`DROP DATABASE ${name}`);
  } finally {
    await close();
  }
  return join(dataDir, 'pglite');
}

/** Postgres needs its empty folders too, which is why this is an archive: `npm pack` would leave them out. */
function pack(cluster) {
  const entries = readdirSync(cluster, { recursive: true })
    .sort()
    .map((path) => {
      const file = join(cluster, path);
      return [path.replaceAll(sep, '/'), statSync(file).isDirectory() ? {} : readFileSync(file)];
    });
  return zipSync(Object.fromEntries(entries));
}

const scratch = mkdtempSync(join(tmpdir(), 'umpire-cluster-'));
try {
  // Otherwise the new cluster would start as a copy of the last one.
  rmSync(template, { force: true });
  writeFileSync(template, pack(await makeCluster(scratch)));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
