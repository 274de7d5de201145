interface Waiting<Item, Outcome> {
  readonly item: Item;
  readonly resolve: (outcome: Outcome | Promise<Outcome>) => void;
  readonly reject: (error: unknown) => void;
}

const MAX_BATCH = 200;
/**
 * A batch waits for the one before, which makes batches larger. It stops waiting after this long, in case that one
 * is stuck on a lock.
 */
const MAX_WAIT_MS = 25;
const MAX_IN_FLIGHT = 2;

/**
 * Gathers the calls that arrive together into one round trip. `run` gives an outcome for each item, in order. An
 * item never joins a batch that has started, so its result is never older than its call.
 */
export function batched<Item, Outcome>(
  run: (items: readonly Item[]) => Promise<readonly (Outcome | Promise<Outcome>)[]>,
): (item: Item) => Promise<Outcome> {
  const queue: Waiting<Item, Outcome>[] = [];
  let inFlight = 0;
  /** The batch that the next one waits for. */
  let ahead: symbol | undefined;

  function schedule(): void {
    if (ahead || queue.length === 0 || inFlight >= MAX_IN_FLIGHT) return;
    const turn = (ahead = Symbol());
    setImmediate(() => void flush(turn));
  }

  function giveWay(turn: symbol): void {
    if (ahead === turn) ahead = undefined;
    schedule();
  }

  async function flush(turn: symbol): Promise<void> {
    const batch = queue.splice(0, MAX_BATCH);
    const timer = setTimeout(giveWay, MAX_WAIT_MS, turn);
    inFlight++;
    try {
      const outcomes = await run(batch.map(({ item }) => item));
      outcomes.forEach((outcome, index) => batch[index]?.resolve(outcome));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    inFlight--;
    clearTimeout(timer);
    giveWay(turn);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      schedule();
    });
}
