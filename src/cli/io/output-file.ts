import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { open, realpath, rename, stat, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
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

  async function fill(
    path: string,
    flags: string,
    finish?: (handle: FileHandle) => Promise<void>,
  ): Promise<Value> {
    const handle = await open(path, flags, 0o600).catch(explain);
    try {
      // Gzip allows one member after another, so each piece is packed by itself.
      const packed = /\.gz$/i.test(file) ? promisify(gzip) : (text: string): string => text;
      const value = await produce(async (text) => handle.writeFile(await packed(text)).catch(explain));
      await finish?.(handle).catch(explain);
      return value;
    } finally {
      await handle.close();
    }
  }

  const present = await stat(file).catch(() => undefined);
  if (present && !present.isFile()) return fill(file, 'w');
  const target = present ? await realpath(file) : file;
  const draft = `${target}.${randomBytes(4).toString('hex')}.partial`;
  return discarding(draft, async () => {
    const value = await fill(draft, 'wx', (handle) => handle.sync());
    await rename(draft, target).catch(explain);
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
