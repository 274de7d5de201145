import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { verify } from '../../../src/rulesets/verify.ts';
import { soon } from '../../support/competition.ts';
import { freshDatabase, SERVER_URL } from '../../support/database.ts';
import { gameOf, ok } from '../../support/games.ts';
import { startRelay } from '../../support/relay.ts';
import { instanceOn } from '../../support/service.ts';

const SECONDS = 2;

const OUTAGES = {
  async 'cannot be reached'(relay) {
    const cutting = setInterval(relay.cut, 20);
    relay.silence();
    relay.cut();
    return () => (clearInterval(cutting), relay.cut(), relay.resume());
  },
  async 'holds up every move'(_relay, url: string) {
    const client = new pg.Client(url);
    await client.connect();
    await client.query('BEGIN; LOCK TABLE event IN EXCLUSIVE MODE');
    return () => client.end();
  },
};

test.skipIf(!SERVER_URL).each(Object.keys(OUTAGES))(
  'while the database %s, two instances time nobody out, and the time is given back',
  async (outage) => {
    const database = await freshDatabase('server');
    onTestFinished(database.drop);
    const relay = await startRelay(database.settings.url);
    onTestFinished(relay.close);
    const start = () => instanceOn({ ...database.settings, url: relay.url }, { heartbeatTimes: undefined });
    const instances = [await start(), await start()];
    for (const { close } of instances) onTestFinished(close);
    const game = await gameOf(await instances[0].signUp('Ann'), { clock: { secondsPerMove: SECONDS } });

    const end = await OUTAGES[outage](relay, database.settings.url);
    const began = Date.now();
    await sleep((SECONDS + 1) * 1000);
    const lost = Date.now() - began;
    await end();

    await soon(async () => (await instances[1].get(game.path)).body.result?.reason).toBe('timed-out');
    const record = await ok(instances[1].get(`${game.path}/record`));
    expect(Date.parse(record.events.at(-1).at)).toBeGreaterThanOrEqual(Date.parse(game.deadline) + lost);
    expect(verify(record).verdict).toBe('sound');
  },
);
