/** Long work, as a generator that yields wherever its caller may pause. The service runs it with `pacedToEnd`. */
export type Steps<Value = void> = Generator<void, Value>;

/** Runs it with no pause. */
export function toEnd<Value>(steps: Steps<Value>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export function* mapInSteps<Item, Value>(items: Iterable<Item>, make: (item: Item) => Value): Steps<Value[]> {
  const values: Value[] = [];
  for (const item of items) {
    values.push(make(item));
    yield;
  }
  return values;
}

/** In order, in arrays of at most `size`. */
export function* chunksOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}
