import pg from 'pg';
import { importInstallation } from '../../src/app/installation/import.ts';
import { readExport } from '../../src/app/installation/reader.ts';
import { openDatabase } from '../../src/store/database.ts';
import { startEmbedded } from '../../src/store/embedded/postgres.ts';
import type { FreshDatabase } from '../support/database.ts';

export const FIXTURES = 'test/compatibility/fixtures';

/** A fixture's folder is named after the release that stored it, except for these two. */
export const FOLDERS = { '0.1.0': 'format-1', '0.2.0': 'format-2' };

export function releaseOf(folder: string): string {
  return Object.keys(FOLDERS).find((release) => FOLDERS[release] === folder) ?? folder;
}

export async function importExport(text: string, { settings }: FreshDatabase) {
  const database = await openDatabase(settings);
  try {
    await importInstallation(database, readExport(text.split('\n')), () => undefined);
  } finally {
    await database.close();
  }
}

export async function restoreDump(sql: string, { settings: { url, dataDir } }: FreshDatabase) {
  const embedded = url ? undefined : await startEmbedded(dataDir);
  const client = new pg.Client(embedded?.config ?? url);
  await client.connect();
  await client.query(sql);
  await client.end();
  await embedded?.stop();
}
