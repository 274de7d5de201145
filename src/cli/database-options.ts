import { Option } from 'commander';
import { accessSync, constants } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const DEFAULT_FOLDER = './data';

export function dataOption(): Option {
  return new Option('--data <folder>', 'the folder of the embedded database, used unless DATABASE_URL is set')
    .env('DATA_DIR')
    .default(DEFAULT_FOLDER);
}

/** An empty variable, such as Compose passes for one that is not set, means the default. */
export function databaseSettings({ data }: { data: string }): { url: string | undefined; dataDir: string } {
  return { url: process.env.DATABASE_URL || undefined, dataDir: data || DEFAULT_FOLDER };
}

/** The flags that say where an installation keeps things. */
export interface PlaceFlags {
  readonly data: string;
  readonly revocations?: string;
}

export interface RestoreFlags extends PlaceFlags {
  readonly replay?: readonly string[];
}

export function revocationsOption(): Option {
  const help = 'the file of acts that a restore must not undo (default: beside the data folder)';
  return new Option('--revocations <file>', help).env('REVOCATIONS_FILE');
}

export function replayOption(): Option {
  const help = 'another file of revocations to replay, such as one from the old host (repeatable)';
  return new Option('--replay <file>', help).argParser((file, earlier: string[] = []) => [...earlier, file]);
}

/**
 * By default the file is beside the data folder, so that it survives when the folder is replaced by a copy. Where only
 * the folder can be written to, as in a container, it is inside.
 */
export function revocationsPath(flags: PlaceFlags): string {
  if (flags.revocations) return resolve(flags.revocations);
  const folder = resolve(databaseSettings(flags).dataDir);
  return isReadOnly(dirname(folder)) ? join(folder, 'revocations.jsonl') : `${folder}.revocations.jsonl`;
}

/** A folder that does not exist yet is made when it is needed. */
function isReadOnly(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return false;
  } catch (error) {
    return !(error instanceof Error && 'code' in error && error.code === 'ENOENT');
  }
}
