import { setImmediate as tick } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { batched } from '../../src/store/batch.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

/** Each batch stays under way until it is told to `end` or `fail`. */
function doubler() {
  const batches = [];
  const double = batched(
    (items: number[]) =>
      new Promise<number[]>((resolve, fail) =>
        batches.push({ items, fail, end: () => resolve(items.map((item) => 2 * item)) }),
      ),
  );
  const started = async () => (await tick(), await tick(), batches.map(({ items }) => items));
  return { double, batches, started };
}

test('calls that arrive while a batch is under way share the next, and each gets its own outcome', async () => {
  const { double, batches, started } = doubler();
  const outcomes = [double(1), double(2)];
  await started();
  outcomes.push(double(3));
  await started();
  outcomes.push(double(4));
  expect(await started()).toEqual([[1, 2]]);
  batches[0].end();
  expect((await started())[1]).toEqual([3, 4]);
  batches[1].end();
  expect(await Promise.all(outcomes)).toEqual([2, 4, 6, 8]);
});

test('a batch that is stuck lets others by, and two that are stuck let none', async () => {
  const { double, batches, started } = doubler();
  for (const item of [1, 2, 3]) {
    void double(item);
    await started();
    vi.runOnlyPendingTimers();
    await started();
  }
  vi.runOnlyPendingTimers();
  expect(await started()).toEqual([[1], [2]]);
  batches[1].end();
  expect(await started()).toEqual([[1], [2], [3]]);
  for (const { end } of batches) end();
});

test('a batch that fails fails only its own calls', async () => {
  const { double, batches, started } = doubler();
  const failure = expect(double(1)).rejects.toThrow('lost');
  await started();
  const next = double(2);
  batches[0].fail(new Error('lost'));
  await failure;
  await started();
  batches[1].end();
  expect(await next).toBe(4);
});
