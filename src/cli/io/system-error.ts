import { getSystemErrorMap } from 'node:util';

/** What the system says of a failed call, less its code and path: "no such file or directory". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const known = 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return known?.[1] ?? error.message;
}
