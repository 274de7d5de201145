import { describe, expect, test } from 'vitest';
import { commonEvents } from '../../src/engine/game/events.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { verify } from '../../src/rulesets/verify.ts';
import { golden, GOLDEN } from './records.ts';

test.each(GOLDEN)('the golden record %s is sound and complete', (name) => {
  const record = golden(name);
  const report = verify(record, { head: record.events.at(-1).hash });
  expect(report).toMatchObject({ verdict: 'sound', flaw: null });
  expect(name).toContain(`${report.game.ruleset}-${report.game.rulesVersion}/`);
});

const typesIn = (folder) =>
  new Set(
    GOLDEN.filter((name) => name.startsWith(folder)).flatMap((name) =>
      golden(name).events.map(({ type }) => type),
    ),
  );

describe.each(rulesets)('the golden records of $id, version $version', ({ id, version, schemas }) => {
  test('hold every kind of event that it has', () => {
    const types = typesIn(`${id}-${version}/`);
    expect(Object.keys(schemas.events).filter((type) => !types.has(type))).toEqual([]);
  });
});

test('the golden records hold every common event', () => {
  expect([...typesIn('')]).toEqual(expect.arrayContaining(Object.keys(commonEvents)));
});
