import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { verify } from '../../../src/rulesets/verify.ts';
import { eventOf, forged, running } from '../../engine/verify/forge.ts';
import { golden, goldenPath } from '../../golden/records.ts';
import { umpire } from '../run.ts';

const NAME = 'countdown-1/original';

describe.concurrent('umpire verify', () => {
  test('exits 0 for a sound record, and says what it checked and what it could not', async () => {
    const { code, stdout } = await umpire(['verify', goldenPath(NAME)]);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /^Sound and complete: Crossroads\..*\nChecked:.*\nNot checked:\n {2}- The operator is trusted.*\n {2}- The service's keys were not given.*\n {2}- No receipt/s,
    );
  });

  test('exits 1 and names the first bad seq, with no escape from the record', async () => {
    const forgery = forged(NAME, (events) => {
      eventOf(events, 'declared').data.command.positions = [{ soldier: '\x1b[2J\x9b', at: { x: 1, y: 1 } }];
    });
    const { code, stdout } = await umpire(['verify', '-'], JSON.stringify(forgery));
    expect(code).toBe(1);
    expect(stdout).toMatch(/^Not sound at seq 5: .*\\u001b\[2J\\u009b.*\n$/);
  });

  test('exits 1 for a receipt that the record does not hold', async () => {
    expect((await umpire(['verify', goldenPath(NAME), '--head', '0'.repeat(64)])).code).toBe(1);
  });

  test('exits 2 with the cause on one line when there is no such file', async () => {
    expect(await umpire(['verify', 'nowhere.json'])).toMatchObject({
      code: 2,
      stdout: '',
      stderr: 'umpire: Not a record that can be verified: nowhere.json does not exist.\n',
    });
  });

  test('exits 3 for a running game, which a Windows shell has piped in', async () => {
    const piped = Buffer.from(`\uFEFF${JSON.stringify(running(NAME))}\r\n`, 'utf16le');
    expect((await umpire(['verify'], piped)).code).toBe(3);
  });

  test("prints the package's report with --json", async () => {
    const head = golden(NAME).events[9].hash;
    const { stdout } = await umpire(['verify', goldenPath(NAME), '--json', '--head', head]);
    expect(JSON.parse(stdout)).toEqual(verify(golden(NAME), { head }));
  });
});

describe.concurrent('umpire verify, given a record on each line', () => {
  const sound = JSON.stringify(golden(NAME));
  const unfinished = JSON.stringify(running(NAME));

  test('exits 0 when all are sound, however the file was saved', async () => {
    const saved = gzipSync(Buffer.from(`\uFEFF${sound}\r\n\r\n${sound}\r\n`, 'utf16le'));
    const { code, stdout } = await umpire(['verify'], saved);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Line 1, .*: Sound and complete.*\nLine 3, .*\n\n2 records: 2 sound\.\n$/);
  });

  test('goes on past a bad line, and exits as the worst record does', async () => {
    const edited = sound.replace('"british"', '"german"');
    const file = [sound.slice(0, 500), unfinished, edited, sound].join('\n');
    const { code, stdout } = await umpire(['verify', '--json'], file);
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(code).toBe(1);
    expect(lines.map(({ verdict }) => verdict).join()).toBe('unreadable,unfinished,unsound,sound,unsound');
    expect(lines[2]).toMatchObject({ line: 3, gameId: golden(NAME).gameId, flaw: { seq: 1 } });
    expect(lines[4].counts).toEqual({ sound: 1, unsound: 1, unreadable: 1, unfinished: 1 });
  });

  test("lists each player's luck before the totals, as text and as JSON", async () => {
    const file = [sound, JSON.stringify(golden('countdown-1/revised')), sound].join('\n');
    const [text, json] = await Promise.all([umpire(['verify'], file), umpire(['verify', '--json'], file)]);
    const { luck } = JSON.parse(json.stdout.trim().split('\n').at(-1));
    expect(luck).toMatchObject({
      games: 2,
      threshold: 0.01,
      players: [{ flagged: false }, { flagged: false }],
    });
    for (const { actual, expected } of luck.players)
      expect(text.stdout).toContain(`2 games: ${actual} where ${expected.toFixed(1)} were due`);
    expect(text.stdout).toMatch(/Nobody's luck is as unlikely as 1 in 100\.\n\n3 records: 3 sound\.\n$/);
  });

  test('exits 2 for a download that was cut short', async () => {
    const { code, stdout } = await umpire(['verify'], gzipSync(`${sound}\n`.repeat(40)).subarray(0, -20));
    expect(code).toBe(2);
    expect(stdout).toContain('gzip is cut short');
  });

  test('takes an empty list only with --each, and refuses a receipt', async () => {
    expect(await umpire(['verify', '--each'], '')).toMatchObject({ code: 0, stdout: '\n0 records.\n' });
    expect((await umpire(['verify', '--head', '0'.repeat(64)], `${sound}\n${sound}`)).code).toBe(2);
  });
});
