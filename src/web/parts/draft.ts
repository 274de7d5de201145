import { useState } from 'preact/hooks';

/** Temporary state, such as a half-made move. It resets to `initial` whenever `moment` changes. */
export function useDraft<Value>(moment: unknown, initial: Value): [Value, (value: Value) => void] {
  const [draft, setDraft] = useState({ moment, value: initial });
  return [draft.moment === moment ? draft.value : initial, (value) => setDraft({ moment, value })];
}
