import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { createPool } from '../../../src/store/connection.ts';
import { startEmbedded } from '../../../src/store/embedded/postgres.ts';
import { migrate, readMigrations } from '../../../src/store/schema/migrate.ts';
import { emptyForTest } from '../../support/opened.ts';

const PRISMA = fileURLToPath(new URL('../../../prisma', import.meta.url));
const files = readdirSync(PRISMA)
  .filter((name) => name.endsWith('.prisma'))
  .map((path) => ({ path, content: readFileSync(join(PRISMA, path), 'utf8') }));

/** The package is built for a bundler, which would join its two halves. */
async function loadSchemaEngine() {
  const bindings = await import('@prisma/schema-engine-wasm/schema_engine_bg');
  const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
  const { instance } = await WebAssembly.instantiate(readFileSync(join(folder, 'schema_engine_bg.wasm')), {
    './schema_engine_bg.js': bindings,
  });
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings.SchemaEngine;
}

/** The catalogue has `"char"` columns, which Prisma's adapter refuses. It is shown text, and corrected after. */
async function catalogueAdapter(pool: pg.Pool) {
  const { CHAR, TEXT } = pg.types.builtins;
  let isChar: boolean[] = [];
  const client = await pool.connect();
  client.connection.prependListener('rowDescription', ({ fields }: { fields: pg.FieldDef[] }) => {
    isChar = fields.map((field) => field.dataTypeID === CHAR);
    for (const field of fields) if (field.dataTypeID === CHAR) field.dataTypeID = TEXT;
  });
  client.release();

  const factory = new PrismaPg(pool, { schema: 'public' });
  const adapter = await factory.connect();
  const queryRaw = adapter.queryRaw.bind(adapter);
  adapter.queryRaw = async (query) => {
    const result = await queryRaw(query);
    const columnTypes = result.columnTypes.map((type, n) => (isChar[n] ? ColumnTypeEnum.Character : type));
    return { ...result, columnTypes };
  };
  factory.connect = () => Promise.resolve(adapter);
  return bindMigrationAwareSqlAdapterFactory(factory);
}

test('the migrations give exactly the Prisma schema', async () => {
  const postgres = await startEmbedded((await emptyForTest('embedded')).dataDir);
  onTestFinished(postgres.stop);
  const pool = createPool({ ...postgres.config, max: 1 });
  onTestFinished(() => pool.end());
  const client = await pool.connect();
  await migrate(client, await readMigrations()).finally(() => client.release());

  const engine = await (
    await loadSchemaEngine()
  ).new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => undefined,
    await catalogueAdapter(pool),
  );
  const missingSql = async () => {
    const { stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: PRISMA },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: false,
      filters: { externalTables: [], externalEnums: [] },
    });
    return stdout?.trim();
  };

  expect(await missingSql()).toBe('-- This is an empty migration.');
  await pool.query('ALTER TABLE event ADD COLUMN planted int');
  expect(await missingSql()).toMatch('DROP COLUMN "planted"');
});
