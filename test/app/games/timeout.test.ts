import { describe, expect, test, vi } from 'vitest';
import { Heartbeat } from '../../../src/app/clocks/heartbeat.ts';
import { DATABASES } from '../../support/database.ts';
import { deployedDuel, eventsOf, gameOf, ok, SOLO } from '../../support/games.ts';
import { serviceOn } from '../../support/service.ts';

const HOUR = 3600;
/** Only a start, a timeout's job or the test makes a beat. */
const WATCHED = { heartbeatTimes: { intervalMs: 2 ** 30, toleranceMs: 60_000, graceMs: 0 } };
const later = (time: string, seconds: number) => new Date(Date.parse(time) + seconds * 1000).toISOString();

describe.each(DATABASES)('clocks, on the %s database', (kind) => {
  /** A service whose clock stands still until it is moved. */
  async function stoppedClock(onTestFinished, options = {}) {
    let time = Date.now();
    const service = await serviceOn(kind, { now: () => new Date(time), ...options });
    onTestFinished(service.close);
    const ann = await service.signUp('ann');
    /** Moves the clock on, and waits until the instance has done every job that is then due. */
    async function pass(seconds, instance = service) {
      time += seconds * 1000;
      instance.app.jobsDue.signal();
      const due = () => instance.app.database.prisma.job.count({ where: { runAt: { lte: new Date(time) } } });
      await vi.waitFor(async () => expect(await due()).toBe(0), 30_000);
    }
    return { service, ann, pass, skip: (seconds) => (time += seconds * 1000) };
  }

  test('a side loses when its deadline passes, and never before, and each move sets a new one', async ({
    onTestFinished,
  }) => {
    const { service, ann, pass } = await stoppedClock(onTestFinished);
    const game = await gameOf(ann, { clock: { secondsPerMove: HOUR } });
    await pass(HOUR - 1);
    const { events } = await ok(game.send('red', { type: 'deploy' }));
    await pass(HOUR - 1);
    const deadline = new Date(Date.parse(events.at(-1).at) + HOUR * 1000).toISOString();
    expect(await ok(service.get(game.path))).toMatchObject({ status: 'active', deadline });

    await pass(1);
    expect(await ok(service.get(game.path))).toMatchObject({
      deadline: null,
      result: { winner: 'red', reason: 'timed-out' },
    });
    expect((await eventsOf(service, game.path)).slice(-2)).toMatchObject([
      { type: 'timed-out', at: deadline, data: { side: 'blue' } },
      { type: 'game-finished' },
    ]);
  });

  test('time when the service was stopped is given back, and the game then times out as usual', async ({
    onTestFinished,
  }) => {
    const { service, ann, pass, skip } = await stoppedClock(onTestFinished, WATCHED);
    const game = await gameOf(ann, { ...SOLO, clock: { secondsPerMove: 50 } });
    skip(20);
    await service.app.heartbeat.beat();
    await service.stop();
    skip(HOUR);
    const restarted = await service.another();
    await pass(29, restarted);
    const expected = { status: 'active', deadline: later(game.deadline, HOUR) };
    expect(await ok(restarted.get(game.path))).toMatchObject(expected);
    expect((await ok(restarted.get('/v1/games'))).items).toMatchObject([expected]);

    await pass(1, restarted);
    const record = await ok(restarted.get(`${game.path}/record`));
    expect(record.events.slice(game.seq)).toMatchObject([
      { type: 'timed-out', at: expected.deadline },
      { type: 'game-finished' },
    ]);
  });

  test('a reader or a job that comes before the first beat after an outage already counts it', async ({
    onTestFinished,
  }) => {
    const { service, ann, pass, skip } = await stoppedClock(onTestFinished, WATCHED);
    const game = await gameOf(ann, { clock: { secondsPerMove: 10 } });
    const expected = { status: 'active', deadline: later(game.deadline, 90) };
    skip(90);
    expect(await ok(service.get(game.path))).toMatchObject(expected);
    await pass(0);
    expect(await ok(service.get(game.path))).toMatchObject(expected);
    const { events } = await ok(game.send('red', { type: 'deploy' }));
    expect((await ok(service.get(game.path))).deadline).toBe(later(events[0].at, 10));
  });

  test('a failure too short for the heartbeat to miss is given back too', async ({ onTestFinished }) => {
    const { service, ann, skip } = await stoppedClock(onTestFinished, WATCHED);
    const game = await gameOf(ann, { clock: { secondsPerMove: 10 } });
    const { heartbeat } = service.app;
    await heartbeat.beat();
    skip(0.1);
    await expect(heartbeat.noteFailure(Promise.reject(new Error('Connection terminated')))).rejects.toThrow();
    await heartbeat.beat();
    skip(1);
    await heartbeat.beat();
    expect((await ok(service.get(game.path))).deadline).toBe(later(game.deadline, 0.1));
  });

  test('an outage is counted from before a beat that it held up', async ({ onTestFinished }) => {
    const { service, ann, skip } = await stoppedClock(onTestFinished, WATCHED);
    const game = await gameOf(ann, { clock: { secondsPerMove: 10 } });
    const { database, now } = service.app;
    const link = { prisma: database.prisma };
    const heartbeat = new Heartbeat({ database: link, now }, WATCHED.heartbeatTimes);
    await heartbeat.beat();
    skip(1);
    link.prisma = { $queryRaw: (...query) => (skip(90), database.prisma.$queryRaw(...query)) };
    await heartbeat.beat();
    link.prisma = database.prisma;
    await heartbeat.beat();
    expect((await ok(service.get(game.path))).deadline).toBe(later(game.deadline, 91));
  });

  test('a side is not timed out while its plan waits for the service', async ({ onTestFinished }) => {
    const { service, ann, pass } = await stoppedClock(onTestFinished);
    const {
      id: gameId,
      path,
      seq,
      first,
    } = await deployedDuel(ann, await service.signUp('bob'), { clock: { secondsPerMove: 8 } });
    const data = { gameId, side: first.side, playerId: first.player.id, seq, plan: { steps: [] } };
    await service.app.database.prisma.plan.create({ data });
    await pass(60);
    expect(await ok(service.get(path))).toMatchObject({ status: 'active', seq });
    await ok(first.player.delete(`${path}/plan`));
    await pass(1);
    expect((await ok(service.get(path))).result.reason).toBe('timed-out');
  });

  test.runIf(kind === 'server')(
    'with three instances and a real clock, a timeout fires once',
    async ({ onTestFinished }) => {
      const service = await serviceOn(kind);
      onTestFinished(service.close);
      await Promise.all([service.another(), service.another()]);
      const game = await gameOf(await service.signUp('ann'), { clock: { secondsPerMove: 1 } });
      const events = await (await service.stream(`${game.path}/stream?after=${game.seq}`)).rest();
      expect(events.map(({ type }) => type)).toEqual(['timed-out', 'game-finished']);
    },
  );
});
