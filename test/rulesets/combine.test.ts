import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { commonEvents } from '../../src/engine/game/events.ts';
import { checkVersions, combine } from '../../src/rulesets/combine.ts';

describe('an event name', () => {
  const game = (id, version, events) => ({ id, version, schemas: { events } });
  const events = (...rulesets) => combine('event', rulesets, ({ schemas }) => schemas.events, commonEvents);
  const hit = z.strictObject({ men: z.int() });

  test('may be shared by rulesets that give it one shape, however they describe it', () => {
    const again = z.strictObject({ men: z.int().describe('How many.') }).describe('A hit.');
    expect(events(game('a', 1, { hit }), game('b', 1, { hit: again })).hit).toBe(hit);
  });

  test.each([
    ['another game', game('b', 1, { hit: z.strictObject({ men: z.string() }) }), 'version 1 of b'],
    ['a later version', game('a', 2, { hit: hit.extend({ by: z.string().optional() }) }), 'version 2 of a'],
  ])('cannot have another shape in %s', (_what, second, name) => {
    expect(() => events(game('a', 1, { hit }), second)).toThrow(
      `The event "hit" has one shape in version 1 of a and another in ${name}.`,
    );
  });

  test("cannot replace one of the engine's", () => {
    expect(() => events(game('a', 1, { forked: hit }))).toThrow('"forked" has one shape in the engine');
  });
});

describe('a later version', () => {
  const format = (piece = {}, top = {}) =>
    z.strictObject({
      turns: z.int(),
      pieces: z.array(z.strictObject({ kind: z.enum(['wood', 'wall']), ...piece })).optional(),
      ...top,
    });
  const version = (number, scenario = format(), plan = format()) => ({
    id: 'a',
    version: number,
    schemas: { scenario },
    planner: { schema: plan },
  });

  test('may add optional fields and enum values to its scenarios, at any depth', () => {
    const wider = format({ kind: z.enum(['wood', 'wall', 'bog']), height: z.int().optional() });
    expect(() => checkVersions([version(1), version(2, wider)])).not.toThrow();
  });

  test.each([
    ['require a new field', format({ height: z.int() })],
    ['drop an enum value', format({ kind: z.enum(['wood']) })],
    ['drop a field', format().omit({ turns: true })],
    ['tighten a field', format({}, { turns: z.int().max(3) })],
  ])('may not %s of a scenario or a plan', (_what, changed) => {
    expect(() => checkVersions([version(1), version(2, changed)])).toThrow(
      'The scenario schema of version 2 of a must take every scenario of version 1.',
    );
    expect(() => checkVersions([version(1), version(2, format(), changed)])).toThrow('The plan schema');
  });

  test.each([[[1, 1]], [[2, 1]], [[1, 3]]])('cannot be listed as %j', (numbers) => {
    expect(() => checkVersions(numbers.map((number) => version(number)))).toThrow(/where version \d belongs/);
  });
});
