import { closeSync, fsyncSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Windows cannot sync a directory, and does not need to. */
export const SYNCS_DIRECTORIES = process.platform !== 'win32';

/** Syncs every file under a directory to disk. */
export function syncTree(directory: string): void {
  for (const entry of readdirSync(directory, { withFileTypes: true })) {
    if (entry.isDirectory()) syncTree(join(directory, entry.name));
    else sync(join(directory, entry.name), 'r+');
  }
  syncDirectory(directory);
}

/** Syncs a directory's entries to disk. */
export function syncDirectory(directory: string): void {
  if (SYNCS_DIRECTORIES) sync(directory, 'r');
}

function sync(path: string, flags: string): void {
  const fd = openSync(path, flags);
  try {
    fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}
