import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { listGames } from '../../../src/store/games/listings.ts';
import { runSql } from '../../support/database.ts';
import { openForTest } from '../../support/opened.ts';
import { HAS_POSTGRES, startPostgres } from '../../support/postgres.ts';

/** Newest first. To Danish, "aa" comes last of all. */
const IDS = ['01f0', '01ab', '01aa', '01a9'];

describe.skipIf(!HAS_POSTGRES)('in a Danish database', () => {
  let server, url;
  beforeAll(async () => {
    server = await startPostgres();
    await runSql(server.url, `CREATE DATABASE danish TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'da'`);
    url = server.url.replace(/postgres$/, 'danish');
  });
  afterAll(() => server.remove());
  const open = () => openForTest({ url, dataDir: 'unused' });

  test('every id, and every column of text in an index, sorts by bytes', async () => {
    await open();
    expect(await runSql(url, `SELECT '01aa' > '01f0' AS danish`)).toEqual([{ danish: true }]);
    const columns = await runSql(
      url,
      `SELECT table_name || '.' || column_name AS name, collation_name FROM information_schema.columns
       WHERE table_schema = 'public' AND table_name <> '_prisma_migrations' AND data_type ~ '^(text|character)'
         AND (column_name ~ 'id$' OR EXISTS (
           SELECT FROM pg_indexes WHERE tablename = table_name AND indexdef ~ ('\\(.*\\m' || column_name || '\\M')))`,
    );
    expect(columns.length).toBeGreaterThan(40);
    expect(columns.filter(({ collation_name }) => collation_name !== 'C')).toEqual([]);
  });

  test('games that were stored before are listed newest first, page by page', async () => {
    await open();
    await runSql(
      url,
      `ALTER TABLE game_listing ALTER id TYPE text COLLATE "default";
       INSERT INTO game_listing (id, ruleset, status, is_public, joinable, created_by, summary)
       SELECT id, 'countdown', 'open', true, true, 'ann', to_json(id) FROM unnest('{${IDS}}'::text[]) AS id`,
    );
    const { prisma } = await open();
    expect(await listGames(prisma, { viewer: null }, 2)).toEqual(IDS.slice(0, 2));
    expect(await listGames(prisma, { viewer: null, after: IDS[1] }, 9)).toEqual(IDS.slice(2));
  });
});
