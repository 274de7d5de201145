import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { paced } from '../../../src/app/concurrency/pace.ts';

let now = 0;
beforeEach(() => void vi.spyOn(performance, 'now').mockImplementation(() => now));
afterEach(() => void vi.restoreAllMocks());

/** What was done, with a bar for each turn of the event loop. Each letter is an item that takes a millisecond. */
async function orderOf(...tasks: string[]) {
  let order = '';
  let turning = setImmediate(function turn() {
    order += '|';
    turning = setImmediate(turn);
  });
  const work = (letter) => {
    order += letter;
    now += 1;
  };
  await Promise.all(tasks.map((task) => paced(task, work)));
  clearImmediate(turning);
  return order;
}

test('a short task is done at once', async () => {
  expect(await orderOf('ab')).toBe('ab');
});

test('long tasks take turns, with one slice to a turn of the event loop', async () => {
  expect(await orderOf('abcdef', 'ABCDEF')).toBe('abAB|cd|CD|ef|EF');
});

test('a task that fails holds up no other', async () => {
  const failing = paced([1, 2, 3], (item) => {
    now += 2;
    if (item === 2) throw new Error('No good.');
  });
  const [, order] = await Promise.all([expect(failing).rejects.toThrow('No good.'), orderOf('abcd')]);
  expect(order.replaceAll('|', '')).toBe('abcd');
});
