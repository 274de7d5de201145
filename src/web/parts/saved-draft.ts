import { useMemo, useState } from 'preact/hooks';
import { storage } from '../shell/storage.ts';

interface Saved<Value> {
  readonly moment: string;
  readonly value: Value;
}

function read<Value>(key: string): Saved<Value> | null {
  try {
    return JSON.parse(storage.getItem(key) ?? 'null') as Saved<Value> | null;
  } catch {
    return null;
  }
}

/**
 * Unsent work that survives a reload, as JSON under `name`. It is undefined unless it was saved at this `moment`.
 * Saving undefined removes it.
 */
export function useSavedDraft<Value>(
  name: string,
  moment: string,
): [Value | undefined, (value: Value | undefined) => void] {
  const key = `umpire:draft:${name}`;
  const [saves, setSaves] = useState(0);
  const saved = useMemo(() => read<Value>(key), [key, saves]);

  function save(value: Value | undefined): void {
    if (value === undefined) storage.removeItem(key);
    else storage.setItem(key, JSON.stringify({ moment, value }));
    setSaves((count) => count + 1);
  }

  return [saved?.moment === moment ? saved.value : undefined, save];
}
