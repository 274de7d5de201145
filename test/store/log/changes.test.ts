import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { DatabaseSettings } from '../../../src/store/database.ts';
import { runSql, SERVER_URL } from '../../support/database.ts';
import { emptyForTest, openForTest, refusalToOpen } from '../../support/opened.ts';
import { freePort, HAS_PGBOUNCER, startPgBouncer } from '../../support/postgres.ts';
import { startRelay } from '../../support/relay.ts';

const soon = (check: () => void) => vi.waitFor(check, 30_000);

async function instance(settings: DatabaseSettings) {
  const database = await openForTest(settings);
  const heard: (string | null)[] = [];
  const stopListening = database.changes.listen((topic) => heard.push(topic));
  return { ...database, heard, stopListening };
}

async function pair() {
  const settings = await emptyForTest('server');
  return { settings, one: await instance(settings), two: await instance(settings) };
}

describe.skipIf(!SERVER_URL)('changes on a server', () => {
  test('reach the other instances once each, and not the sender', async () => {
    const { one, two } = await pair();
    for (const topic of ['a', 'b', 'a', `"'\0é`]) one.changes.announce(topic);
    await soon(() => expect(two.heard).toEqual(['a', 'b', `"'\0é`]));
    two.changes.announce('c');
    await soon(() => expect(one.heard).toEqual(['c']));
  });

  test('are split among payloads, and one too long for any means that anything may have changed', async () => {
    const { one, two } = await pair();
    const topics = Array.from({ length: 3_000 }, (_, n) => `game:🎲${n}`);
    for (const topic of [...topics, 'x'.repeat(8_000)]) one.changes.announce(topic);
    await soon(() => expect(two.heard).toEqual([...topics, null]));
  });

  test('are sent before the sender closes, and ignored after', async () => {
    const { one, two } = await pair();
    one.changes.announce('last');
    await one.close();
    one.changes.announce('too late');
    await soon(() => expect(two.heard).toEqual(['last']));
  });

  test('stop reaching a listener that has left', async () => {
    const { one, two } = await pair();
    const stayed = vi.fn();
    two.changes.listen(stayed);
    two.stopListening();
    one.changes.announce('a');
    await soon(() => expect(stayed).toHaveBeenCalledWith('a'));
    expect(two.heard).toEqual([]);
  });

  test('could be about anything when the notice cannot be read', async () => {
    const { settings, one } = await pair();
    await runSql(settings.url, `NOTIFY umpire_changes, 'not JSON'`);
    await soon(() => expect(one.heard).toEqual([null]));
  });

  test.each(['cut', 'silence'] as const)('resume after a %s, with word of the gap', async (fault) => {
    const settings = await emptyForTest('server');
    const relay = await startRelay(settings.url);
    onTestFinished(relay.close);
    const [one, two] = [await instance(settings), await instance({ ...settings, listenUrl: relay.url })];
    relay[fault]();
    relay.resume();
    await soon(() => expect(two.heard).toEqual([null]));
    one.changes.announce('a');
    await soon(() => expect(two.heard).toEqual([null, 'a']));
  });

  test('need a listenUrl that works, if one is given', async () => {
    const listenUrl = `postgres://127.0.0.1:${await freePort()}/umpire`;
    expect(await refusalToOpen({ ...(await emptyForTest('server')), listenUrl })).toMatch('Cannot reach');
  });

  test.skipIf(!HAS_PGBOUNCER)('leave no LISTEN behind PgBouncer, and arrive by a listenUrl', async () => {
    const settings = await emptyForTest('server');
    const bouncer = await startPgBouncer(settings.url);
    onTestFinished(bouncer.remove);
    const pooled = await instance({ ...settings, url: bouncer.url });
    expect(await runSql(bouncer.url, 'SELECT pg_listening_channels()')).toEqual([]);
    const direct = await instance({ ...settings, url: bouncer.url, listenUrl: settings.url });
    pooled.changes.announce('a');
    await soon(() => expect(direct.heard).toEqual(['a']));
  });
});
