interface Waiting<Item, Outcome> {
  readonly item: Item;
  readonly resolve: (outcome: Outcome | Promise<Outcome>) => void;
  readonly reject: (error: unknown) => void;
}

const MAX_BATCH = 200;
/** More than one, so that a batch that waits on a lock does not hold up every other. */
const MAX_IN_FLIGHT = 2;

/**
 * Gathers the calls that arrive together into one round trip. `run` gives an outcome for each item, in order.
 * An item never joins a batch that has started, so it is never answered from before it was asked.
 */
export function batched<Item, Outcome>(
  run: (items: readonly Item[]) => Promise<readonly (Outcome | Promise<Outcome>)[]>,
): (item: Item) => Promise<Outcome> {
  const queue: Waiting<Item, Outcome>[] = [];
  let inFlight = 0;
  let scheduled = false;

  function schedule(): void {
    if (scheduled || queue.length === 0 || inFlight >= MAX_IN_FLIGHT) return;
    scheduled = true;
    setImmediate(() => void flush());
  }

  async function flush(): Promise<void> {
    const batch = queue.splice(0, MAX_BATCH);
    scheduled = false;
    inFlight++;
    schedule();
    try {
      const outcomes = await run(batch.map(({ item }) => item));
      outcomes.forEach((outcome, index) => batch[index]?.resolve(outcome));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    inFlight--;
    schedule();
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      schedule();
    });
}
