import { parse } from 'csv-parse/sync';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.LEAGUE_DATA_DIR ?? '';

/** The published events belong to others, so they are read from `LEAGUE_DATA_DIR` and skipped without it. */
export const noLeagueData = folder === '' || !existsSync(folder);

export const leagueFile = (name: string) => readFileSync(join(folder, name));

export const leagueTable = (name: string) =>
  parse<Record<string, string>>(leagueFile(name), { columns: true });
