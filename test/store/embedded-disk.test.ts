import { fsyncSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { isUnavailable } from '../../src/store/failures.ts';
import { emptyForTest, failureOf, openForTest } from '../support/opened.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync) };
});

// A mock does not reach another thread, so here the engine runs on the test's own.
vi.mock('../../src/store/embedded/engine-thread.ts', async () => ({
  EngineThread: (await import('../../src/store/embedded/engine.ts')).Engine,
}));

const player = (id: string) => ({ data: { id, createdAt: new Date() } });

test('a commit is synced before it is answered, and a disk that fails is an outage that passes', async () => {
  const { prisma } = await openForTest(await emptyForTest('embedded'));
  vi.mocked(fsyncSync).mockClear();
  await prisma.player.create(player('before'));
  expect(fsyncSync).toHaveBeenCalled();

  vi.mocked(fsyncSync).mockImplementation(() => {
    throw Object.assign(new Error('The disk is full.'), { code: 'ENOSPC' });
  });
  const errors = [
    await failureOf(prisma.player.create(player('during'))),
    await failureOf(prisma.player.count()),
  ];
  vi.mocked(fsyncSync).mockReset();
  expect(errors.map(isUnavailable)).toEqual([true, true]);
  expect(errors[0]?.message).toMatch('No space left on device');

  await vi.waitFor(() => prisma.player.create(player('after')), { timeout: 60_000, interval: 250 });
  expect(await prisma.player.count({ where: { id: { in: ['before', 'after'] } } })).toBe(2);
  expect(process.exitCode ?? 0).toBe(0);
});
