/** `localStorage`, or memory where the browser forbids that. */
export const storage: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> = lasting() ?? passing();

function lasting(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

function passing(): typeof storage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}
