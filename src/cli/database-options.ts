import { Option } from 'commander';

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
