import { randomFillSync } from 'node:crypto';
import { v7 } from 'uuid';

/** Ids sort by the time that they were made, so a list is newest first by its key. */
export function newId(): string {
  return v7();
}

/** Text from the system's secure generator. */
export function randomText(bytes: number, encoding: 'hex' | 'base64url' | 'base64'): string {
  return randomFillSync(Buffer.allocUnsafe(bytes)).toString(encoding);
}
