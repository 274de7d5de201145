import { setImmediate as nextTurn } from 'node:timers/promises';

/** Short, because a command takes several turns of the event loop, and may wait for one slice in each. */
const SLICE_MS = 2;

/** Long tasks queue for their slices, so a turn of the loop runs one, however many tasks there are. */
let queue: Promise<void> = Promise.resolve();

/**
 * Does `work` for each item in short time slices, and lets other requests run in between. A task that fits in one
 * slice never waits. Use it where the input or output is so large that copying it to a worker thread would itself
 * block.
 */
export async function paced<Item>(items: Iterable<Item>, work: (item: Item) => void): Promise<void> {
  let sliceEnds = performance.now() + SLICE_MS;
  for (const item of items) {
    if (performance.now() >= sliceEnds) {
      await (queue = queue.then(() => nextTurn()));
      sliceEnds = performance.now() + SLICE_MS;
    }
    work(item);
  }
}

/** Runs a generator to its end in the same way, and gives what it returns. */
export async function pacedToEnd<Value>(steps: Generator<void, Value>): Promise<Value> {
  let value!: Value;
  function* keepingValue(): Generator<void> {
    value = yield* steps;
  }
  await paced(keepingValue(), () => undefined);
  return value;
}
