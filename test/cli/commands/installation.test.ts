import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { DATABASES, freshDatabase } from '../../support/database.ts';
import { spawnUmpire } from '../../support/service.ts';

const KEPT = fileURLToPath(new URL('../../app/installation/export-1.jsonl', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'umpire-move-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (args: string[], env = {}) => spawnUmpire(args, env).exited;

test('an installation is piped from one database to another, rebuilt, and exported unchanged', async () => {
  const [from, to] = [await freshDatabase('embedded'), await freshDatabase(DATABASES.at(-1))];
  for (const { drop } of [from, to]) onTestFinished(drop);
  expect(await run(['import', KEPT, '--moved', '--data', from.settings.dataDir])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Imported 4 players, 14 games and competitions and \d+ events\.\n$/),
  });

  const [sender, taker] = [
    spawnUmpire(['export', '-'], from.env),
    spawnUmpire(['import', '-', '--moved'], to.env),
  ];
  sender.child.stdout.pipe(taker.child.stdin);
  const [sent, taken] = await Promise.all([sender.exited, taker.exited]);
  expect([sent, taken]).toMatchObject([{ code: 0 }, { code: 0 }]);

  expect(await run(['rebuild'], to.env)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Rebuilt 12 games, 2 competitions and 3 rated results'),
    stderr: expect.stringContaining('Checking chains: 14 of 14\n'),
  });
  const file = join(folder, 'again.jsonl');
  expect(await run(['export', file], to.env)).toMatchObject({ code: 0, stdout: '' });
  const body = (text: string) => text.split('\n').slice(1, -2);
  const again = body(readFileSync(file, 'utf8'));
  expect(again).toEqual(body(sent.stdout));
  // The first import upgrades three kinds of row from 0.1.0's form, and notes when ratings began to allow for idleness.
  const unchanged = (line: string) => !/^..(webhook|requestKey|job|ratingCutover)":/.test(line);
  expect(again.filter(unchanged)).toEqual(body(readFileSync(KEPT, 'utf8')).filter(unchanged));
});

test.each([
  [['rebuild'], 'There is no database in'],
  [['export', join(folder, 'never.jsonl')], 'There is no database in'],
  [['import', fileURLToPath(import.meta.url)], 'Line 1: This is not how'],
])('%j fails in one line, and makes no data folder', async (args, why) => {
  const data = join(folder, 'mistyped');
  const { code, stderr } = await run([...args, '--data', data]);
  expect({ code, lines: stderr.trim().split('\n') }).toEqual({
    code: 1,
    lines: [expect.stringContaining(why)],
  });
  expect(existsSync(data)).toBe(false);
});
