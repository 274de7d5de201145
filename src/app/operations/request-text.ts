import { fault, type Fault } from '../../validation/faults.ts';

const MAX_DEPTH = 32;

export const TOO_DEEP = `the limit is nesting ${MAX_DEPTH} deep`;

export function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

function isStorable(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed();
}

/** Text that Postgres or UTF-8 cannot hold, and nesting past the limit, anywhere in a request. */
export function textFaults(input: unknown): Fault[] {
  const faults: Fault[] = [];
  const path: string[] = [];
  const visit = (value: unknown): void => {
    if (typeof value === 'string') {
      if (!isStorable(value)) faults.push(fault(path, 'holds a NUL or a lone surrogate'));
    } else if (typeof value === 'object' && value !== null && !(value instanceof Uint8Array)) {
      if (path.length >= MAX_DEPTH) return void faults.push(fault(path, TOO_DEEP));
      for (const [key, inner] of Object.entries(value)) {
        if (!isStorable(key)) {
          faults.push(fault(path, 'has a field whose name holds a NUL or a lone surrogate'));
          continue;
        }
        path.push(key);
        visit(inner);
        path.pop();
      }
    }
  };
  visit(input);
  return faults;
}
