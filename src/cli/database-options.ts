import { Option } from 'commander';

export function dataOption(): Option {
  return new Option('--data <folder>', 'the folder of the embedded database, used unless DATABASE_URL is set')
    .env('DATA_DIR')
    .default('./data');
}

export function databaseSettings({ data }: { data: string }): { url: string | undefined; dataDir: string } {
  return { url: process.env.DATABASE_URL || undefined, dataDir: data };
}
