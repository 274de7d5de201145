import { useState } from 'preact/hooks';

/** State that belongs to one moment, such as a half-made move. It is back to `initial` once `moment` changes. */
export function useDraft<Value>(moment: unknown, initial: Value): [Value, (value: Value) => void] {
  const [draft, setDraft] = useState({ moment, value: initial });
  return [draft.moment === moment ? draft.value : initial, (value) => setDraft({ moment, value })];
}
