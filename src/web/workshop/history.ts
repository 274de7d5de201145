const MOST_STEPS = 200;

export interface History<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
  /** The gesture that made `present`. More of the same gesture replaces it. */
  readonly gesture?: string | undefined;
}

export function changed<Value>(history: History<Value>, value: Value, gesture?: string): History<Value> {
  const { past, present } = history;
  const continues = gesture !== undefined && gesture === history.gesture;
  return {
    past: continues ? past : [...past, present].slice(-MOST_STEPS),
    present: value,
    future: [],
    gesture,
  };
}

export function undone<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  const last = past.at(-1);
  return last === undefined
    ? history
    : { past: past.slice(0, -1), present: last, future: [present, ...future] };
}

export function redone<Value>(history: History<Value>): History<Value> {
  const [next, ...future] = history.future;
  return next === undefined ? history : { past: [...history.past, history.present], present: next, future };
}
