import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { transcript } from '../../../src/cli/transcript.ts';
import { audit } from '../../../src/engine/verify/index.ts';
import { findRuleset } from '../../../src/rulesets/index.ts';
import { verify } from '../../../src/rulesets/verify.ts';
import { golden } from '../../golden/records.ts';
import { forged, rehashed } from './forge.ts';

const record = golden('countdown-1/concession');
const text = JSON.stringify(record);

describe('a record verifies when it is saved again', () => {
  const reversed = (_field, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const utf16 = (written) => Buffer.from(written, 'utf16le');
  const escaped = (written, marks) =>
    written.replace(marks, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

  test.each([
    ['indented, with CRLF', JSON.stringify(record, null, 4).replaceAll('\n', '\r\n')],
    ['with its keys reordered', JSON.stringify(record, reversed)],
    ['with its numbers spelled another way', text.replaceAll('"turns":3', '"turns":3.0e0')],
    ['as ASCII', escaped(text, /[^ -~]/g)],
    ['as text with a byte-order mark', `\uFEFF${text}`],
    ['as UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
    ['as UTF-16LE with a mark', utf16(`\uFEFF${text}\r\n`)],
    ['as UTF-16BE with a mark', utf16(`\uFEFF${text}`).swap16()],
    ['as Windows-1252', Buffer.from(escaped(text, /♠/g).replaceAll('’', '\x92'), 'latin1')],
    [
      'with a note that only looks like a repeated field',
      JSON.stringify({ note: '}"format":{\\', ...record }),
    ],
    ['in an ArrayBuffer', new TextEncoder().encode(text).buffer],
  ])('%s', (_how, saved) => expect(verify(saved)).toEqual({ ...verify(record), verdict: 'sound' }));
});

const withTerms = (change) => forged('countdown-1/withdrawn', ([{ data }]) => Object.assign(data, change));

test.each([
  ['it is empty', ' \n'],
  ['it is not JSON', '<html>'],
  ['it is not JSON', Uint8Array.of(0, 1, 2, 3, 255)],
  ['it is not JSON', text.slice(0, 1000)],
  ['at line 4, column 1)', '\uFEFF\r\n{\r\n  "format": 1,\r\n}'],
  ['has the field "card" twice', text.replace('"card":', '"card":"AS","card":')],
  ['has the field "card" twice', text.replace('"card":', '"c\\u0061rd" : "AS", "card":')],
  ['has the field "events" twice', text.replace('{', '{"events":[{"seq":1}],')],
  ['it is not a JSON object', record.events],
  ['it is not a JSON object', undefined],
  ['which says: There is no such game.', { code: 'not-found', detail: 'There is no such game.' }],
  ['no "format"', record.events[0].data.scenario],
  ['in format 2', { ...record, format: 2 }],
  ['no "gameId"', { ...record, gameId: 7 }],
  ['no list of "events"', { ...record, events: {} }],
  ['no events', { ...record, events: [] }],
  ['version 1 of the ruleset "chess" is not known', withTerms({ ruleset: 'chess' })],
  ['version 99 of the ruleset "countdown" is not known', withTerms({ rulesVersion: 99 })],
])('what is not a known record is told apart, with the cause: %s', (why, input) => {
  expect(verify(input)).toMatchObject({ verdict: 'unreadable', flaw: { why: expect.stringContaining(why) } });
});

describe('a hostile record is judged, and promptly', () => {
  test.each([
    ['nesting that overflows a stack', '['.repeat(100_000) + ']'.repeat(100_000)],
    ['a lone surrogate', '"\\ud800"'],
    ['an infinite number', '1e999'],
  ])('%s', (_what, value) => {
    expect(verify(text.replace('"toAct":', `"x":${value},"toAct":`)).flaw.seq).toBe(4);
  });

  test('a scenario that would flip two billion cards', () => {
    const endless = forged(
      'grasshoppers-1/concession',
      ([{ data }]) => (data.scenario.contacts.atStart = 2e9),
    );
    expect(verify(endless).flaw).toEqual({ seq: 4, why: expect.stringContaining('far more cards') });
  });

  test('a scenario that would play two billion turns by itself', () => {
    const endless = forged('countdown-1/bot', (events) => {
      const { scenario } = events[0].data;
      scenario.turns = 2e9;
      for (const side of scenario.sides) side.soldiers = [];
      delete events[4].data.command.positions;
      events.splice(5, 1);
    });
    expect(verify(endless).flaw.why).toContain('far more cards');
  });

  test.each([[[]], [[0, 0]]])('a scenario with the sides %j', (places) => {
    const odd = forged('countdown-1/withdrawn', ([{ data }]) => {
      data.scenario.sides = places.map((place) => data.scenario.sides[place]);
    });
    expect(verify(odd).flaw.seq).toBe(1);
  });
});

describe('fuzzing', () => {
  const settings = { seed: 20_260_102, numRuns: 300 };

  function* slotsIn(value) {
    for (const [field, inner] of Object.entries(value)) {
      yield [value, field];
      if (inner instanceof Object) yield* slotsIn(inner);
    }
  }

  const extremes = fc.constantFrom(
    0,
    -1,
    0.5,
    2e9,
    1e308,
    '',
    '__proto__',
    'constructor',
    'XR',
    null,
    [],
    {},
  );
  const values = fc.oneof(extremes, fc.jsonValue({ maxDepth: 2 }));

  test('a record with any one byte changed is never sound, unless it reads the same', () => {
    const bytes = Buffer.from(text);
    fc.assert(
      fc.property(fc.nat(bytes.length - 1), fc.nat(255), (place, byte) => {
        const spoiled = bytes.with(place, byte);
        if (verify(spoiled).flaw === null)
          expect(JSON.parse(Buffer.from(spoiled).toString())).toEqual(record);
      }),
      settings,
    );
  });

  test('random bytes and random JSON are never taken for a record', () => {
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), fc.json(), fc.jsonValue()), (input) => {
        expect(verify(input).verdict).toBe('unreadable');
      }),
      settings,
    );
  });

  test.each(['countdown-1/fork', 'grasshoppers-1/concession'])(
    'whatever is put anywhere in the data of %s and hashed afresh, it is told, and fails its receipt',
    (name) => {
      fc.assert(
        fc.property(fc.nat(), values, (place, value) => {
          const spoiled = golden(name);
          const head = spoiled.events.at(-1).hash;
          const slots = spoiled.events.flatMap(({ data }) => [...slotsIn(data)]);
          const [holder, field] = slots[place % slots.length];
          fc.pre(JSON.stringify(holder[field]) !== JSON.stringify(value));
          holder[field] = value;
          const { report, gameId, events } = audit(rehashed(spoiled), findRuleset, { head });
          expect(report.flaw).not.toBeNull();
          if (events.length > 0) expect(transcript(gameId, events).length).toBeGreaterThan(0);
        }),
        { ...settings, numRuns: 150 },
      );
    },
  );
});
