import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const FILE = 'umpire.relay';

const addressSchema = z.object({ port: z.int(), password: z.string() });
export type RelayAddress = z.infer<typeof addressSchema>;

/** Only the folder's owner can read it, and they can already read and change the database's own files. */
export function writeRelayFile(folder: string, { port, password }: RelayAddress): void {
  const draft = join(folder, `${FILE}.partial`);
  rmSync(draft, { force: true });
  writeFileSync(draft, JSON.stringify({ port, password }), { mode: 0o600, flag: 'wx' });
  renameSync(draft, join(folder, FILE));
}

export function readRelayFile(folder: string): RelayAddress | undefined {
  try {
    return addressSchema.parse(JSON.parse(readFileSync(join(folder, FILE), 'utf8')));
  } catch {
    // Opening the folder in the usual way says what is wrong with it, if anything is.
    return undefined;
  }
}

export function removeRelayFile(folder: string): void {
  rmSync(join(folder, FILE), { force: true });
}
