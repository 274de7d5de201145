import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rulesets } from '../../src/rulesets/index.ts';

const SOURCE = new URL('../../src/', import.meta.url);

test('outside the rulesets, no server code names a game', () => {
  const names = new RegExp(rulesets.map(({ id }) => id).join('|'), 'i');
  const files = readdirSync(SOURCE, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.ts') && !/^(rulesets|web|client)\//.test(file));
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((file) => names.test(readFileSync(new URL(file, SOURCE), 'utf8')))).toEqual([]);
});
