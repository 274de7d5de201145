import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { commonEvents } from '../../src/engine/game/events.ts';
import { rulesets } from '../../src/rulesets/index.ts';

const manual = readFileSync(new URL('../../docs/events.md', import.meta.url), 'utf8');

function section(heading) {
  const found = manual.split(/^## /m).find((each) => each.startsWith(`${heading}\n`));
  if (!found) throw new Error(`There is no section headed "${heading}".`);
  return found;
}

/** The rows of the first table in a text, by the event type in their first cell. */
function rowsIn(text) {
  const [, , ...rows] = text
    .match(/(^\|.*\n)+/m)[0]
    .trim()
    .split('\n');
  return new Map(rows.map((row) => [/`(.*?)`/.exec(row)[1], row.split('|').slice(2)]));
}

/** The names of the fields, and the fixed values, at any depth of a JSON Schema. A `Point` is defined in the prose. */
function wordsIn(schema) {
  if (typeof schema !== 'object' || schema === null) return [];
  const own = [...Object.keys(schema.properties ?? {}), ...(schema.enum ?? [])];
  const { Point: _point, ...parts } = schema;
  return [...own, ...Object.values(parts).flatMap(wordsIn)];
}

const SECTIONS = [
  { heading: 'Common to every game', events: commonEvents },
  ...rulesets.map(({ title, version, schemas }) => ({
    heading: `${title}, rules version ${version}`,
    events: schemas.events,
  })),
];

describe.each(SECTIONS)('the manual, under $heading,', ({ heading, events }) => {
  const rows = rowsIn(section(heading));

  test('lists exactly the events that there are', () => {
    expect([...rows.keys()].sort()).toEqual(Object.keys(events).sort());
  });

  test.each(Object.entries(events))('gives every field and value of %s', (type, schema) => {
    const [data, meaning] = rows.get(type);
    const fields = [...data.matchAll(/`(\w+)[^`]*`/g)].map(([, field]) => field);
    expect(fields.sort()).toEqual(Object.keys(schema.shape).sort());
    const words = `${data} ${meaning}`.match(/[\w-]+/g);
    expect(wordsIn(z.toJSONSchema(schema)).filter((word) => !words.includes(word))).toEqual([]);
  });
});

test.each(rulesets)('the manual places every command and event of $title in the order', (ruleset) => {
  const [, order] = section(`${ruleset.title}, rules version ${ruleset.version}`).split('### Order');
  const commands = ruleset.schemas.command.options.map(({ shape }) => shape.type.value);
  const names = [...commands, ...Object.keys(ruleset.schemas.events)].filter((name) => name !== 'concede');
  expect(names.filter((name) => !order.includes(`\`${name}\``))).toEqual([]);
});
