import { useState } from 'preact/hooks';
import { keysOf } from './wording.ts';

export interface Edits<Values> {
  /** What the form shows: the stored values, which may change while it is open, under the edits. */
  readonly values: Values;
  /** The edits that differ from what is stored. Sending only these leaves another organiser's changes alone. */
  readonly changes: Partial<Values>;
  readonly edit: (change: Partial<Values>) => void;
  readonly clear: () => void;
}

export function useEdits<Values extends Record<keyof Values & string, unknown>>(
  stored: Values,
): Edits<Values> {
  const [edits, setEdits] = useState<Partial<Values>>({});
  const values = { ...stored, ...edits };
  const changes: Partial<Values> = {};
  for (const field of keysOf<keyof Values & string>(stored))
    if (JSON.stringify(values[field]) !== JSON.stringify(stored[field])) changes[field] = values[field];
  return {
    values,
    changes,
    edit: (change) => setEdits((earlier) => ({ ...earlier, ...change })),
    clear: () => setEdits({}),
  };
}
