import { expect, test } from 'vitest';
import { readFunctions } from '../../../src/store/schema/functions.ts';
import { emptyForTest, openForTest } from '../../support/opened.ts';

test('each file defines the one function that it is named after', async () => {
  for (const { name, sql } of await readFunctions()) {
    const created = [...sql.matchAll(/^CREATE [^(]*/gm)].map(([start]) => start);
    expect(created).toEqual([`CREATE OR REPLACE FUNCTION ${name}`]);
  }
});

test('a migrated database has one function for each file, and no other', async () => {
  const { prisma } = await openForTest(await emptyForTest('embedded'));
  const installed = await prisma.$queryRaw`
    SELECT proname::text AS name FROM pg_proc WHERE pronamespace = 'public'::regnamespace`;
  const names = (items) => items.map(({ name }) => name).sort();
  expect(names(installed)).toEqual(names(await readFunctions()));
});
