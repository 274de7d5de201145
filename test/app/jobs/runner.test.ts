import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { runJobs } from '../../../src/app/jobs/runner.ts';
import { verify } from '../../../src/rulesets/verify.ts';
import { addJobs } from '../../../src/store/jobs.ts';
import { soon } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { deployedDuel, gameOf, ok, problem } from '../../support/games.ts';
import { serviceOn, type TestService } from '../../support/service.ts';

const BOTS = { seats: ['red', 'blue'].map((side) => ({ side, bot: 'random' })) };

describe.each(DATABASES)('sharing work, on the %s database', (kind) => {
  let service: TestService;
  beforeAll(async () => void (service = await serviceOn(kind)));
  afterAll(() => service.close());

  /** Adds `count` jobs for an owner, with ids such as `ann1`, each `age` seconds overdue. */
  async function add(jobKind: string, owner: string, count: number, age = 0) {
    const runAt = (n: number) => new Date(Date.now() - age * 1000 - count + n).toISOString();
    const job = (n: number) => ({ id: owner + n, kind: jobKind, payload: {}, owner, runAt: runAt(n) });
    await addJobs(
      service.app.database.prisma,
      Array.from({ length: count }, (_, n) => job(n)),
    );
    service.app.jobsDue.signal();
  }

  /** A second runner on the instance needs its own wakeup, so it is driven by a fast poll. */
  function run(handler) {
    const jobsDue = { signal() {}, wait: () => new Promise((resolve) => setTimeout(resolve, 10)) };
    return runJobs({ ...service.app, jobsDue }, [{ payload: z.object({}), ...handler }]);
  }

  test('backlogs get their shares and half of the slots, and a newcomer starts at once', async () => {
    const started: string[] = [];
    let release: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await add('slow', 'ann', 20, 60);
    const stop = run({
      kind: 'slow',
      slots: 8,
      share: 3,
      run: (_app, _payload, id) => (started.push(id), released),
    });
    onTestFinished(() => (release(), stop()));
    await soon(() => started.toSorted()).toEqual(['ann0', 'ann1', 'ann2']);
    await add('slow', 'bob', 20, 60);
    await soon(() => started).toHaveLength(4);
    await add('slow', 'cy', 1);
    await soon(() => started.slice(3)).toEqual(['bob0', 'cy0']);
    release();
    await soon(() => new Set(started).size).toBe(41);
  });

  test('a job that wakes itself goes to the back of the queue', async () => {
    const order: string[] = [];
    await add('eager', 'di', 3, 60);
    const stop = run({
      kind: 'eager',
      slots: 1,
      async run({ database: { prisma }, now }, _payload, id) {
        if (order.push(id) > 3) return undefined;
        await addJobs(prisma, [{ id, kind: 'eager', payload: {}, runAt: now().toISOString() }]);
        return { runAt: now() };
      },
    });
    onTestFinished(stop);
    await soon(() => order).toEqual(['di0', 'di1', 'di2', 'di0', 'di1', 'di2']);
  });

  test("while one player's bots think, a plan moves, and the player can stop them", async () => {
    const [hog, ann, bob] = [
      await service.signUp('Hog'),
      await service.signUp('Ann'),
      await service.signUp('Bob'),
    ];
    let release: (command: object) => void;
    const thought = new Promise((resolve) => (release = resolve));
    const thinking = vi.spyOn(service.app.botThreads, 'run').mockReturnValue(thought);
    const requestThreads = vi.spyOn(service.app.threads, 'run');
    onTestFinished(
      () => (release({ type: 'concede' }), thinking.mockRestore(), requestThreads.mockRestore()),
    );
    const games = [];
    for (let count = 0; count < 20; count++) games.push(await gameOf(hog, BOTS));
    await soon(() => thinking.mock.calls.length).toBeGreaterThan(0);

    const duel = await deployedDuel(ann, bob);
    await ok(duel.first.player.put(`${duel.path}/plan`, { steps: [] }));
    await soon(async () => (await ok(ann.get(duel.path))).seq).toBeGreaterThan(duel.seq);
    expect(requestThreads).not.toHaveBeenCalled();

    expect(await problem(ann.post(`${games[0].path}/cancel`))).toBe('403 forbidden');
    expect(await problem(ann.post(`${duel.path}/cancel`))).toBe('409 wrong-status');
    for (const { path } of games) expect((await ok(hog.post(`${path}/cancel`))).status).toBe('cancelled');
    release({ type: 'concede' });
    await soon(() => service.app.database.prisma.job.count({ where: { kind: 'bot-game' } })).toBe(0);
    expect(verify(await ok(hog.get(`${games[0].path}/record`))).verdict).toBe('sound');
  });
});
