// Installs the last commit into empty folders, from `npm pack` and from a git URL, and uses each as its users would.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const checkout = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'umpire-install-'));
const clone = join(scratch, 'clone');

// `npm run` passes on where the checkout is, and a developer's shell may name a database.
const isLocal = (name) => /^(npm_config_local_prefix|npm_package_.*|DATABASE_.*|DATA_DIR|HOST)$/.test(name);
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isLocal(name)));

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function requireLean(folder) {
  const tools = ['typescript', 'prisma', 'vite', 'vitest', 'eslint', 'tsx', 'react', 'graphiql'];
  const found = tools.filter((name) => existsSync(join(folder, 'node_modules', name)));
  if (found.length > 0) throw new Error(`Installing brought development tools: ${found.join(', ')}.`);
}

/** Starts `umpire serve`, gives its URL to `use`, and then requires it to stop cleanly. */
async function serving(folder, use) {
  const server = spawn(
    join(folder, 'node_modules/.bin/umpire'),
    ['serve', '--port', '0', '--log-level', 'warn'],
    {
      cwd: folder,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const exited = once(server, 'exit');
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    if (!line) throw new Error('umpire serve did not start.');
    use(line.split(' ').at(-1));
  } finally {
    server.kill('SIGTERM');
  }
  const [code] = await exited;
  if (code !== 0) throw new Error(`umpire serve exited with ${code}.`);
}

async function check(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(folder, 'npm', 'install', '--prefer-offline', source);
  requireLean(folder);

  cpSync(join(clone, 'scripts/installed-user.ts'), join(folder, 'user.ts'));
  const tsc = [
    join(clone, 'node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
  ];
  execFileSync(process.execPath, [...tsc, 'user.ts'], { cwd: folder, stdio: 'inherit' });
  await serving(folder, (url) => {
    const script = `import { visit } from './user.js'; process.stdout.write(await visit('${url}'));`;
    writeFileSync(
      join(folder, 'game.json'),
      run(folder, process.execPath, '--input-type=module', '--eval', script),
    );
  });

  const umpire = (...args) => run(folder, join(folder, 'node_modules/.bin/umpire'), ...args);
  umpire('simulate', 'hamlet-sweep', '--games', '2', '--bots', 'random');
  console.log(`From ${name}: ${umpire('verify', 'game.json').split('\n')[0]}`);
}

try {
  run(scratch, 'git', 'clone', '--quiet', checkout, clone);
  if (readFileSync(join(clone, 'package-lock.json'), 'utf8').includes('"resolved"'))
    throw new Error('package-lock.json names a registry. Install with --omit-lockfile-registry-resolved.');
  // Packing builds it.
  run(clone, 'npm', 'ci', '--prefer-offline', '--ignore-scripts');
  const tarball = run(clone, 'npm', 'pack', '--silent').trim().split('\n').at(-1);
  await check('tarball', join(clone, tarball));
  await check('git', `git+${pathToFileURL(clone)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
