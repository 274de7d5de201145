import { describe, expect, test } from 'vitest';
import { masked } from '../../../src/engine/game/renewal.ts';
import { sha256 } from '../../../src/engine/record/digest.ts';
import { verify } from '../../../src/rulesets/verify.ts';
import { golden } from '../../golden/records.ts';
import { eventOf, forged, running } from './forge.ts';

const TWICE = 'countdown-1/restored-twice';
const SOLO = 'grasshoppers-1/restored';
const SEEDLESS = 'grasshoppers-1/restored-without-seed';
const OTHER = 'ab'.repeat(32);

const renewalsIn = (events) => events.filter(({ type }) => type === 'deal-renewed');
const said = (findings, topic) =>
  findings.flatMap((each) => (each.topic === topic ? each.text : [])).join(' ');
const isCard = ({ type, data }) => type === 'card-flipped' && data.card !== undefined;

test('the last seed unmasks each one before it', () => {
  const { events } = golden(TWICE);
  const [first, second] = renewalsIn(events).map(({ data }) => data);
  const middle = masked(second.maskedSeed, events.at(-1).data.seed);
  expect([sha256(masked(first.maskedSeed, middle)), sha256(middle)]).toEqual([
    events[0].data.commitment,
    first.commitment,
  ]);
});

describe('the report', () => {
  test('names each restore, and the entropy that came after it', () => {
    const record = golden(TWICE);
    const [first, second] = renewalsIn(record.events).map(({ seq }) => seq);
    const { summary, checked, unchecked } = verify(record);
    expect(summary).toMatch(new RegExp(`renewed after a restore, at seq ${first} and ${second}\\.$`));
    expect(said(checked, 'entropy')).toContain(`after the new commitment at seq ${second}`);
    expect(said(unchecked, 'restore')).toContain(`At seq ${first}`);
    expect(said(unchecked, 'deal')).toBe('');
  });

  test('counts the cards that were drawn before any new entropy', () => {
    expect(said(verify(golden(SOLO)).unchecked, 'entropy')).toMatch(
      /\d+ cards? and .* came before any entropy/,
    );
  });

  test('says which cards cannot be checked, when a backup held no seed', () => {
    const record = golden(SEEDLESS);
    const { seq } = eventOf(record.events, 'deal-renewed');
    const { summary, unchecked } = verify(record);
    expect(summary).toContain(`The deal before seq ${seq} cannot be checked.`);
    expect(said(unchecked, 'deal')).toContain('It could have chosen them.');
  });

  test('on a running game replays it past a renewal', () => {
    const { verdict, unchecked } = verify(running(TWICE));
    expect([verdict, said(unchecked, 'rules')]).toEqual(['unfinished', '']);
  });

  test('does not excuse a lost receipt, but says that a restore may explain it', () => {
    expect(verify(golden(TWICE), { head: OTHER })).toMatchObject({
      verdict: 'unsound',
      summary: expect.stringContaining('a backup was restored'),
    });
  });

  test('on any seeded game says what is trusted, and who gave the last entropy', () => {
    expect(said(verify(golden('countdown-1/original')).unchecked, 'trust')).toMatch(
      /trusted.*choose them.*as German did/,
    );
    expect(said(verify(golden('countdown-1/reported')).unchecked, 'trust')).toBe('');
  });
});

function anotherCard(event) {
  event.data.card = event.data.card === 'AS' ? 'AC' : 'AS';
  return event;
}

function changed(event, data) {
  Object.assign(event.data, data);
  return event;
}

const cardAfterRenewal = (events) => anotherCard(events.slice(renewalsIn(events)[0].seq).find(isCard));

test.each([
  [
    'a chosen die before the renewals',
    TWICE,
    'the deal gives',
    (events) => {
      const event = eventOf(events, 'die-rolled');
      return changed(event, { face: 3 - event.data.face });
    },
  ],
  ['a chosen card after a renewal', SOLO, 'the deal gives', cardAfterRenewal],
  ['a chosen card after a renewal that lost its seed', SEEDLESS, 'the deal gives', cardAfterRenewal],
  [
    'another masked seed',
    TWICE,
    'does not match the commitment before',
    (events) => changed(renewalsIn(events)[1], { maskedSeed: OTHER }),
  ],
  [
    'a renewal to the same seed',
    TWICE,
    'already used',
    (events) => changed(renewalsIn(events)[0], { commitment: events[0].data.commitment }),
  ],
  [
    'a renewal back to the first seed',
    TWICE,
    'already used',
    (events) => changed(renewalsIn(events)[1], { commitment: events[0].data.commitment }),
  ],
  [
    'an ending that reveals the seed before',
    SOLO,
    'does not match the commitment',
    (events) =>
      changed(events.at(-1), {
        seed: masked(renewalsIn(events)[0].data.maskedSeed, events.at(-1).data.seed),
      }),
  ],
  [
    'a renewal of a reported game',
    'countdown-1/reported',
    'no deal to renew',
    (events) =>
      Object.assign(events[4], { type: 'deal-renewed', data: { commitment: OTHER, maskedSeed: null } }),
  ],
  [
    'a renewal in the middle of a command',
    TWICE,
    'the rules give',
    (events) =>
      Object.assign(eventOf(events, 'die-rolled'), {
        type: 'deal-renewed',
        data: { commitment: OTHER, maskedSeed: null },
      }),
  ],
  [
    "a side's second entropy after a renewal",
    SOLO,
    'once from each side',
    (events) =>
      changed(
        events.findLast(({ type }) => type === 'declared'),
        { entropy: 'again' },
      ),
  ],
])('%s is exposed, even hashed afresh', (_, name, why, edit) => {
  let seq;
  const forgery = forged(name, (events) => ({ seq } = edit(events)));
  expect(verify(forgery).flaw).toEqual({ seq, why: expect.stringContaining(why) });
});
