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
      /^Sound and complete: Crossroads\..*\nChecked:.*\nNot checked:\n {2}- No receipt/s,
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
