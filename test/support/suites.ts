import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const TESTS = fileURLToPath(new URL('..', import.meta.url));
/** Every test that needs a database or a browser reaches it through one of these. */
const SLOW_PARTS = ['database.ts', 'postgres.ts', 'browser.ts'].map((name) => join(TESTS, 'support', name));
const WEB = join(TESTS, 'web');

/** Whether `npm test` leaves a file to `npm run test:all`. A process that opens a database takes seconds to start. */
function isLong(file: string) {
  if (file.endsWith('.long.test.ts') || file.startsWith(WEB + sep)) return true;
  return /\bspawn(Service|Umpire)\(/.test(readFileSync(file, 'utf8'));
}

/** A test file, and all the files under `test/` that it imports, directly or not. */
function filesBehind(file: string, found = new Set<string>()): Set<string> {
  if (found.has(file) || !file.startsWith(TESTS)) return found;
  found.add(file);
  for (const [, path] of readFileSync(file, 'utf8').matchAll(/^(?!import type).*from '(\.[^']+\.ts)';$/gm))
    filesBehind(join(dirname(file), path), found);
  return found;
}

function suiteOf(file: string) {
  const files = [...filesBehind(file)];
  if (files.some((each) => /\bvi\.(mock|doMock)\(/.test(readFileSync(each, 'utf8')))) return 'mocking';
  if (isLong(file)) return 'long';
  return files.some((each) => SLOW_PARTS.includes(each)) ? 'slow' : 'quick';
}

/** Sorts the test files by what they need, so that nobody keeps a list. */
export function suites() {
  const found = { quick: [], slow: [], mocking: [], long: [] };
  for (const name of readdirSync(TESTS, { recursive: true, encoding: 'utf8' })) {
    const file = join(TESTS, name);
    if (name.endsWith('.test.ts'))
      found[suiteOf(file)].push(relative(join(TESTS, '..'), file).replaceAll('\\', '/'));
  }
  return found;
}
