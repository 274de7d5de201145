import { expect, test } from 'vitest';
import { z } from 'zod';
import { parse } from '../../src/engine/faults.ts';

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
