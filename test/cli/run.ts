import { spawnUmpire } from '../support/service.ts';

/** Runs one command to its end, with `input` piped in. */
export function umpire(args: string[], input: string | Uint8Array = '') {
  const { child, exited } = spawnUmpire(args);
  child.stdin.end(input);
  return exited;
}
