// Generates the Prisma client with no download. The CLI fetches a schema engine unless it is told of an
// existing file, and `generate` never runs that file, so Node's own executable will do.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const cli = createRequire(import.meta.url).resolve('prisma/build/index.js');

const { status, error } = spawnSync(process.execPath, [cli, 'generate', '--no-hints'], {
  cwd: fileURLToPath(new URL('..', import.meta.url)),
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
  // `npm pack` runs this too, and its standard output is read by programs.
  stdio: ['ignore', process.stderr, process.stderr],
});
if (error) throw error;
process.exitCode = status ?? 1;
