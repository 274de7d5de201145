import { tryLock } from 'fs-native-extensions';
import { closeSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** A process that was just killed holds its locks until the system has torn it down. */
const MAX_WAIT_MS = 1_500;
const RETRY_MS = 25;

/**
 * Locks a file and returns a function that unlocks it, or undefined if it is already locked. The lock is the
 * operating system's, so it ends with its process however that dies, and it holds between containers that share a
 * volume.
 */
export async function lock(file: string): Promise<(() => void) | undefined> {
  const fd = openSync(file, 'a+', 0o600);
  let held = false;
  try {
    for (let waited = 0; !(held = take(fd)) && waited < MAX_WAIT_MS; waited += RETRY_MS)
      await sleep(RETRY_MS);
    return held ? () => closeSync(fd) : undefined;
  } finally {
    if (!held) closeSync(fd);
  }
}

export function isLocked(file: string): boolean {
  const fd = openSync(file, 'a+', 0o600);
  try {
    return !take(fd);
  } finally {
    closeSync(fd);
  }
}

function take(fd: number): boolean {
  try {
    return tryLock(fd);
  } catch (error) {
    // This is how Windows says that the lock is held.
    if (error instanceof Error && 'code' in error && error.code === 'EBUSY') return false;
    throw error;
  }
}
