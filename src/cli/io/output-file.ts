import { rmSync } from 'node:fs';
import { open, realpath, rename, stat, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { draftName, lockDraft, removeAbandonedDrafts } from './drafts.ts';
import { causeOf } from './system-error.ts';

export const STANDARD_OUTPUT = '-';

type Producer<Value> = (write: (text: string) => Promise<void>) => Promise<Value>;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes a file atomically, readable only by its owner. A pipe or a device is written directly. */
export async function writeOutput<Value>(file: string, produce: Producer<Value>): Promise<Value> {
  const name = file === STANDARD_OUTPUT ? 'standard output' : file;
  const explain = (error: unknown): never => {
    throw new Error(`Cannot write ${name}: ${causeOf(error)}.`);
  };
  if (file === STANDARD_OUTPUT) return produce((text) => toStandardOutput(text).catch(explain));

  async function opened(
    path: string,
    flags: string,
    use: (handle: FileHandle) => Promise<Value>,
  ): Promise<Value> {
    const handle = await open(path, flags, 0o600).catch(explain);
    return use(handle).finally(() => handle.close());
  }

  function fill(handle: FileHandle): Promise<Value> {
    // Gzip allows one member after another, so each piece is packed by itself.
    const packed = /\.gz$/i.test(file) ? promisify(gzip) : (text: string): string => text;
    return produce(async (text) => handle.writeFile(await packed(text)).catch(explain));
  }

  const present = await stat(file).catch(() => undefined);
  if (present && !present.isFile()) return opened(file, 'w', fill);
  const target = present ? await realpath(file) : file;
  await removeAbandonedDrafts(target);
  const draft = draftName(target);
  return discarding(draft, async () => {
    const value = await opened(draft, 'wx', async (handle) => {
      await lockDraft(handle);
      const produced = await fill(handle);
      await handle.sync().catch(explain);
      // Closing frees the lock, so the draft is renamed first.
      await rename(draft, target).catch(explain);
      return produced;
    });
    // Not every system can sync a folder, and the file is whole either way.
    await sync(dirname(target)).catch(() => undefined);
    return value;
  });
}

async function sync(folder: string): Promise<void> {
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

function toStandardOutput(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** Deletes `draft` if it is still there when the task ends, or when the process is told to stop. */
async function discarding<Value>(draft: string, task: () => Promise<Value>): Promise<Value> {
  const discard = (signal?: NodeJS.Signals): void => {
    for (const each of STOP_SIGNALS) process.off(each, discard);
    rmSync(draft, { force: true });
    if (signal) process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, discard);
  try {
    return await task();
  } finally {
    discard();
  }
}
