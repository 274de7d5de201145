import { describe, expect, onTestFinished, test } from 'vitest';
import { Heartbeat } from '../../../src/app/clocks/heartbeat.ts';
import { openDatabase } from '../../../src/store/database.ts';
import { soon } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { gameOf, ok } from '../../support/games.ts';
import { serviceOn } from '../../support/service.ts';

const THREE_DAYS = 3 * 86_400;
/** So slow that no timer fires. A silence of 90 seconds is an outage, or of 150 while the heartbeat is quiet. */
const SLOW = { intervalMs: 60_000, quietIntervalMs: 120_000, tickMs: 120_000, toleranceMs: 90_000 };

describe.each(DATABASES)('a quiet heartbeat, on the %s database', (kind) => {
  /** A service with one game on a three-day clock. Time stands still until it is moved. */
  async function quietService() {
    let time = Date.now();
    const now = () => new Date(time);
    const service = await serviceOn(kind, { now, heartbeatTimes: { ...SLOW, answerMs: 0 } });
    onTestFinished(service.close);
    const { heartbeat, database } = service.app;
    const ann = await service.signUp('Ann');
    const game = await gameOf(ann, { clock: { secondsPerMove: THREE_DAYS } });
    const written = async () => (await database.prisma.heartbeat.findFirst())?.at.getTime();
    await soon(written).toBe(time);
    const skip = (seconds: number) => void (time += seconds * 1000);
    /** Serves for a while, and gives how many beats were written. */
    async function serve(seconds: number, step = 10) {
      const times = new Set([await written()]);
      for (let past = 0; past < seconds; past += step) {
        skip(step);
        await heartbeat.beat();
        times.add(await written());
      }
      return times.size - 1;
    }
    const secondsGiven = async ({ path, deadline } = game, instance = service) =>
      (Date.parse((await ok(instance.get(path))).deadline) - Date.parse(deadline)) / 1000;
    return { service, ann, game, now, skip, serve, written, secondsGiven };
  }

  test('is written once in a thousandth of the clock, and the gap is no outage', async () => {
    const { serve, secondsGiven } = await quietService();
    expect(await serve(250)).toBe(0);
    expect(await secondsGiven()).toBe(0);
    expect(await serve(10)).toBe(1);
    expect(await serve(280, 140)).toBe(1);
    expect(await secondsGiven()).toBe(0);
  });

  test('gives back a stall, a failure and a stop exactly, and none of the quiet time before them', async () => {
    const { service, game, skip, serve, secondsGiven } = await quietService();
    const { heartbeat } = service.app;
    await serve(50);
    skip(200);
    await heartbeat.beat();
    expect(await secondsGiven()).toBe(200);

    await serve(50);
    await expect(heartbeat.noteFailure(Promise.reject(new Error('Connection terminated')))).rejects.toThrow();
    await serve(50);
    expect(await secondsGiven()).toBe(210);

    await service.stop();
    skip(100);
    expect(await secondsGiven(game, await service.another())).toBe(310);
  });

  test('counts a crash from the last beat that was written, so the players lose nothing', async () => {
    const { service, now, skip, serve } = await quietService();
    const began = now();
    await serve(100);
    skip(1);
    const restarted = new Heartbeat(service.app, { ...SLOW, answerMs: 0 });
    await restarted.beat();
    expect(await restarted.outagesSince(began)).toEqual([{ startedAt: began, endedAt: now() }]);
  });

  test('quickens for a short clock after a long gap, and slows when that game ends', async () => {
    const { service, ann, now, skip, serve, written, secondsGiven } = await quietService();
    await serve(200);
    const short = await gameOf(ann, { clock: { secondsPerMove: 600 } });
    await soon(written).toBe(now().getTime());
    expect(await serve(40)).toBe(4);
    expect([await secondsGiven(), await secondsGiven(short)]).toEqual([0, 0]);

    skip(100);
    await service.app.heartbeat.beat();
    expect([await secondsGiven(), await secondsGiven(short)]).toEqual([100, 100]);

    await ok(short.send('red', { type: 'concede' }));
    expect(await serve(50)).toBe(0);
  });

  test('quickens as a deadline comes near', async () => {
    const { service, now, serve, written, secondsGiven } = await quietService();
    const runAt = new Date(now().getTime() + 55_000);
    await service.app.database.prisma.job.updateMany({ where: { kind: 'timeout' }, data: { runAt } });
    expect(await serve(40)).toBe(0);
    await serve(10);
    expect(await written()).toBe(now().getTime());
    expect(await secondsGiven()).toBe(0);
  });

  test('gives back a stall that is shorter than the pause between its beats', async () => {
    const service = await serviceOn(kind, { heartbeatTimes: { quietIntervalMs: 60_000, tickMs: 300 } });
    onTestFinished(service.close);
    const game = await gameOf(await service.signUp('Ann'), { clock: { secondsPerMove: THREE_DAYS } });
    const deadline = async () => Date.parse((await ok(service.get(game.path))).deadline);
    const before = await deadline();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
    await soon(() => service.app.database.prisma.outage.count()).toBeGreaterThan(0);
    await soon(deadline).toBeGreaterThanOrEqual(before + 1000);
  });

  test.runIf(kind === 'server')('is no outage to an instance that joins, or that was away', async () => {
    const { service, game, now, serve, secondsGiven } = await quietService();
    await serve(200);
    const other = await service.another({ heartbeatTimes: { ...SLOW, answerMs: 60_000 } });
    expect(await secondsGiven(game, other)).toBe(0);
    await other.close();

    // This one is never started, so it beats only when it is told to.
    const database = await openDatabase(service.database.settings);
    onTestFinished(database.close);
    const away = new Heartbeat({ database, now }, { ...SLOW, answerMs: 60_000 });
    await away.beat();
    await serve(200);
    await away.beat();
    expect(await secondsGiven()).toBe(0);
  });
});
