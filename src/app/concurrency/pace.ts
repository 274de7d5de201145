import { setImmediate as nextTurn } from 'node:timers/promises';
import { mapInSteps, type Steps } from '../../steps.ts';

const SLICE_MS = 2;

/** Long tasks queue for their slices, so a turn of the loop runs one, however many tasks there are. */
let queue: Promise<void> = Promise.resolve();

/** Between two steps of long work: lets new requests in, and the commands among them finish. */
export function pause(): Promise<void> {
  return (queue = queue.then(() => nextTurn()));
}

/**
 * Does `work` for each item in short time slices, and lets other requests run in between. A task that fits in one
 * slice never waits. Use it where the input or output is so large that copying it to a worker thread would itself
 * block.
 */
export async function paced<Item>(items: Iterable<Item>, work: (item: Item) => void): Promise<void> {
  let sliceEnds = performance.now() + SLICE_MS;
  for (const item of items) {
    if (performance.now() >= sliceEnds) {
      await pause();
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
