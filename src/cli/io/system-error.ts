import { getSystemErrorMap } from 'node:util';

/** The system's description of a failed call, without its code and path: "no such file or directory". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const known = 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return known?.[1] ?? error.message;
}
