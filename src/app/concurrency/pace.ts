import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { mapInSteps, type Steps } from '../../steps.ts';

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
    const overrun = performance.now() - sliceEnds;
    if (overrun >= 0) {
      // A slice that ran far over is followed by as long a rest, so that those it held up do not wait for the next too.
      await (queue = queue.then(() => (overrun > SLICE_MS ? sleep(overrun) : nextTurn())));
      sliceEnds = performance.now() + SLICE_MS;
    }
    work(item);
  }
}

/** Runs steps to their end in the same way, and gives what they return. */
export async function pacedToEnd<Value>(steps: Steps<Value>): Promise<Value> {
  let value!: Value;
  function* keepingValue(): Steps {
    value = yield* steps;
  }
  await paced(keepingValue(), () => undefined);
  return value;
}

export function pacedMap<Item, Value>(items: Iterable<Item>, make: (item: Item) => Value): Promise<Value[]> {
  return pacedToEnd(mapInSteps(items, make));
}
