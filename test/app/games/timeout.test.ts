import { describe, expect, test, vi } from 'vitest';
import { DATABASES } from '../../support/database.ts';
import { eventsOf, gameOf, ok, SOLO } from '../../support/games.ts';
import { serviceOn } from '../../support/service.ts';

const HOUR = 3600;

describe.each(DATABASES)('clocks, on the %s database', (kind) => {
  /** A service whose clock stands still until it is moved. */
  async function stoppedClock(onTestFinished) {
    let time = Date.now();
    const service = await serviceOn(kind, { now: () => new Date(time) });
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

  test('a timeout fires after a restart, but one missed in an outage waits for one more move', async ({
    onTestFinished,
  }) => {
    const { service, ann, pass, skip } = await stoppedClock(onTestFinished);
    const missed = await gameOf(ann, { ...SOLO, clock: { secondsPerMove: HOUR } });
    const recent = await gameOf(ann, { ...SOLO, clock: { secondsPerMove: 2 * HOUR } });
    await service.stop();
    skip(2 * HOUR + 30);
    const restarted = await service.another();
    const results = () =>
      Promise.all([missed, recent].map(async ({ path }) => (await ok(restarted.get(path))).result?.winner));

    await pass(0, restarted);
    expect(await results()).toEqual([undefined, 'enemy']);
    await pass(HOUR - 1, restarted);
    expect(await results()).toEqual([undefined, 'enemy']);
    await pass(1, restarted);
    expect(await results()).toEqual(['enemy', 'enemy']);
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
