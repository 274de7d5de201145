import { expect, test } from 'vitest';
import { z } from 'zod';
import { parse } from '../../src/validation/faults.ts';

const shoot = z.strictObject({ type: z.literal('shoot'), target: z.string() });
const fire = z.strictObject({ type: z.literal('fire'), unit: z.string() });
const request = z.strictObject({
  command: z.union([z.discriminatedUnion('type', [shoot]), z.discriminatedUnion('type', [fire])]),
});

test('each unknown field is a fault of its own, with an escaped pointer', () => {
  expect(parse(z.strictObject({}), { 'a/b': 1, '~': 2 }).faults.map(({ pointer }) => pointer)).toEqual([
    '/a~1b',
    '/~0',
  ]);
});

test('the faults of a union are those of the branch that was meant', () => {
  expect(parse(request, { command: { type: 'fire', units: 'alpha' } }).faults).toEqual([
    { pointer: '/command/unit', detail: 'is required' },
    { pointer: '/command/units', detail: 'is not a known field' },
  ]);
});

test('a tag that no branch has is one fault, which names the tags that there are', () => {
  const { faults } = parse(request, { command: { type: 'dance' } });
  expect(faults).toEqual([{ pointer: '/command/type', detail: expect.stringMatching(/shoot.*fire/) }]);
});

test.each([
  [z.string(), 1, 'must be a string'],
  [z.int(), 1.5, 'must be a whole number'],
  [z.array(z.int()), {}, 'must be a list'],
  [z.enum(['red', 'blue']), 'green', 'must be one of "red", "blue"'],
  [z.literal(1), 2, 'must be 1'],
  [z.number().min(1), 0, 'must be at least 1'],
  [z.number().positive(), 0, 'must be more than 0'],
  [z.string().max(2), 'abc', 'must have at most 2 characters'],
  [z.array(z.int()).min(1), [], 'must have at least 1 item'],
  [z.array(z.int()).length(2), [1], 'must have exactly 2 items'],
  [z.number().max(6, 'is more than a die shows'), 7, 'is more than a die shows'],
])('fault %# reads on from the name of its field', (schema, input, detail) => {
  expect(parse(schema, input).faults).toEqual([{ pointer: '', detail }]);
});
