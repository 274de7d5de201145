import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { clientFiles } from '../../scripts/generate-client.ts';
import { COMPILER_OPTIONS } from './compiler-options.ts';

let bundle;

beforeAll(async () => {
  const lib = { entry: resolve('src/client/index.ts'), formats: ['iife' as const], name: 'umpire' };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
  [bundle] = output;
});

test('the generated types and routes are up to date: run `npm run generate:schemas`', async () => {
  for (const [path, text] of await clientFiles())
    expect(readFileSync(path, 'utf8') === text, path).toBe(true);
});

test('importing the client loads nothing of the server', () => {
  const modules = bundle.moduleIds.filter((id) => !id.startsWith('\0')).map((id) => relative('.', id));
  expect(modules).toContain('src/client/client.ts');
  expect(
    modules.filter(
      (id) =>
        !/^src\/(client\/|crypto\/(?!node))|node_modules\/(eventsource-parser|canonicalize|@noble|@scure)\//.test(
          id,
        ),
    ),
  ).toEqual([]);
});

test('it needs only what a page on plain http has', async () => {
  const keys: string[] = [];
  const page = {
    crypto: { getRandomValues: (bytes) => crypto.getRandomValues(bytes) },
    fetch: async (_url, { headers }) => Response.json({ count: keys.push(headers['idempotency-key']) }),
    ...{ AbortController, TextDecoder, TextEncoder, URLSearchParams, setTimeout, clearTimeout },
  };
  await runInNewContext(`${bundle.code}; umpire.createClient({ url: '' }).createTicket()`, page);
  expect(keys).toEqual([expect.stringMatching(/^[0-9a-f]{40}$/)]);
});

test('its types take right calls and refuse wrong ones, with none of Node’s types', () => {
  const program = ts.createProgram([resolve('test/client/usage.ts')], COMPILER_OPTIONS);
  const faults = ts.getPreEmitDiagnostics(program);
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
