// Builds dist/. With --if-missing it does nothing when there is a build, which is how `npm start` calls it.
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const COMMAND = 'dist/cli/main.js';

function run(script, ...args) {
  // `npm pack` runs this too, and its standard output is read by programs.
  const { status } = spawnSync(process.execPath, [script, ...args], {
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}

if (!process.argv.includes('--if-missing') || !existsSync(COMMAND)) {
  rmSync('dist', { recursive: true, force: true });
  run('scripts/generate-prisma.js');
  // `npm run typecheck` checks the types. An install need not wait for that.
  run('node_modules/typescript/bin/tsc', '--noCheck');
  for (const path of readdirSync('src/store', { recursive: true })) {
    if (path.endsWith('.sql')) cpSync(`src/store/${path}`, `dist/store/${path}`);
  }
  run('scripts/build-imports.js');
  run('scripts/build-cluster.js');
  run('scripts/build-graphiql.js');
  run('node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn');
  chmodSync(COMMAND, 0o755);
}
