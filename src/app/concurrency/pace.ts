import { setImmediate as nextTurn } from 'node:timers/promises';

/** A command needs a handful of turns of the event loop, and waits for one slice at each. */
const SLICE_MS = 2;

/** Long tasks queue for their slices, so a turn of the loop runs one, however many tasks there are. */
let queue: Promise<void> = Promise.resolve();

/**
 * Does `work` for each item, a slice at a time, and lets other requests in between. A short task never waits.
 * It suits work whose input or output is so large that cloning it for a thread would itself be the stall.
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
