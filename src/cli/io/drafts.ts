import { randomBytes } from 'node:crypto';
import { open, readdir, rm, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** The mark tells our drafts from other programs' files, whatever each was to be called. */
const DRAFT_NAME = /\.umpire-[0-9a-f]{8}\.partial$/;
/** A draft is locked before its first byte, so an empty one may be about to be. */
const SURELY_LOCKED_AFTER = 60_000;

/** A name under which to write `target` until it is whole. */
export function draftName(target: string): string {
  return `${target}.umpire-${randomBytes(4).toString('hex')}.partial`;
}

/** Takes the system's lock, which ends with its process however that dies. False too where there are no locks. */
export function lockDraft({ fd }: FileHandle): Promise<boolean> {
  return import('fs-native-extensions').then(({ tryLock }) => tryLock(fd)).catch(() => false);
}

/** Deletes the drafts that killed processes left in the folder of `target`. One that cannot be deleted stays. */
export async function removeAbandonedDrafts(target: string): Promise<void> {
  const folder = dirname(target);
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const drafts = entries.filter((entry) => entry.isFile() && DRAFT_NAME.test(entry.name));
  await Promise.allSettled(drafts.map(({ name }) => removeIfAbandoned(join(folder, name))));
}

async function removeIfAbandoned(draft: string): Promise<void> {
  const handle = await open(draft, 'r+');
  try {
    const { size, mtimeMs } = await handle.stat();
    if (size === 0 && Date.now() - mtimeMs < SURELY_LOCKED_AFTER) return;
    if (await lockDraft(handle)) await rm(draft);
  } finally {
    await handle.close();
  }
}
