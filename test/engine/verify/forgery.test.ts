import { describe, expect, test } from 'vitest';
import { rulesets } from '../../../src/rulesets/index.ts';
import { verify } from '../../../src/rulesets/verify.ts';
import { golden, GOLDEN } from '../../golden/records.ts';
import { editsOf, later, rehashed } from './forge.ts';

/** Where each kind of event comes soonest, in a seeded game if one has it: there the deal fixes every card. */
function specimensIn(folder) {
  const found = new Map();
  for (const name of GOLDEN.filter((each) => each.startsWith(folder))) {
    const { events } = golden(name);
    // A key can be added or left out at will. What a signature catches has tests of its own.
    if (events.some(({ type }) => type === 'key-added')) continue;
    // Less its `forked`, a fork that inherits nothing is a sound game.
    if (events[1].type === 'forked') continue;
    // Nothing fixes the cards that a lost seed dealt.
    if (events.some(({ data }) => data.maskedSeed === null)) continue;
    const dealt = events[0].data.chance === 'seeded' && !events.some(({ type }) => type === 'forked');
    for (const { type, seq, sealed } of events) {
      const kind = sealed ? `sealed ${type}` : type;
      const rank = seq + (dealt ? 0 : 100_000);
      if (!(found.get(kind)?.rank <= rank)) found.set(kind, { kind, type, name, seq, rank });
    }
  }
  return [...found.values()];
}

/** These say what a person chose, so another value may be one that they could have chosen. */
const CHOSEN = ['game-created', 'seat-taken', 'declared', 'forked'];

describe.each(rulesets)('in a record of $id, version $version', ({ id, version }) => {
  describe.each(specimensIn(`${id}-${version}/`))('$kind', ({ type, name, seq }) => {
    const record = golden(name);
    const { events } = record;
    const index = seq - 1;
    const event = events[index];
    const isLast = seq === events.length;
    const head = events.at(-1).hash;

    const badSeq = (forgery, options = {}) => {
      const { verdict, flaw } = verify(forgery, options);
      return verdict === 'unsound' ? flaw.seq : verdict;
    };
    const plain = (edited) => badSeq({ ...record, events: edited });
    const afresh = (edited, options = {}) => badSeq(rehashed({ ...record, events: edited }), options);

    test('cannot be changed in any field without breaking the chain there', () => {
      // A scenario has hundreds of fields, which all go the same way.
      for (const edit of [...editsOf(event)].slice(-60))
        expect(plain(events.with(index, edit)), JSON.stringify(edit)).toBe(seq);
    });

    test('cannot be changed and hashed afresh', () => {
      const [extended, ...changed] = editsOf(event.data);
      expect(afresh(events.with(index, { ...event, data: extended }))).toBe(seq);
      expect(afresh(events.with(index, { ...event, type: 'forged' }))).toBe(type === 'forked' ? 2 : seq);
      for (const data of changed.slice(-30)) {
        const forgery = events.with(index, { ...event, data });
        if (CHOSEN.includes(type))
          expect(String(afresh(forgery, { head }))).toMatch(/^(\d+|null|unreadable)$/);
        else expect(afresh(forgery), JSON.stringify(data)).toBe(seq);
      }
    });

    test('cannot gain, lose or change a secret, even hashed afresh', () => {
      const secrets = event.secret ? [null, ...editsOf(event.secret)] : [{ salt: '0'.repeat(32) }];
      for (const secret of secrets) {
        // Whether a pass names a phase is its player's choice, which shows only in what follows.
        if (event.secret?.until && secret && !('until' in secret)) continue;
        expect(afresh(events.with(index, { ...event, secret })), JSON.stringify(secret)).toBe(seq);
      }
      if (event.secret)
        expect(afresh(events.with(index, { ...event, secret: null, sealed: null }))).toBe(seq);
    });

    test('can be given a later time only until a receipt is shown', () => {
      const delayed = events.map((each) => (each.seq < seq ? each : { ...each, at: later(each.at, 1) }));
      const timesOut = events.some((each) => each.type === 'timed-out');
      if (!timesOut) expect(afresh(delayed)).toBe('sound');
      expect(afresh(delayed, { head })).toBeNull();
    });

    test('cannot be dropped', () => {
      const dropped = events.toSpliced(index, 1);
      if (isLast) {
        expect([plain(dropped), afresh(dropped, { head })]).toEqual(['unfinished', null]);
        return;
      }
      expect(plain(dropped)).toBe(seq);
      // With no `forked`, the first inherited command has come before the seats. One seat shows only by the next.
      const shows = {
        forked: 2,
        'seat-taken': events.findIndex((each) => each.type !== 'seat-taken' && each.seq > seq),
      };
      expect(afresh(dropped)).toBe(shows[type] ?? seq);
    });

    test('cannot be added again', () => {
      const doubled = events.toSpliced(index, 0, event);
      expect([plain(doubled), afresh(doubled)]).toEqual([seq + 1, seq + 1]);
    });

    test('cannot change places with an event of another kind', () => {
      const other = isLast ? events[index - 1] : events.find((each) => each.seq > seq && each.type !== type);
      const swapped = events
        .with(index, { ...other, at: event.at })
        .with(other.seq - 1, { ...event, at: other.at });
      const first = Math.min(seq, other.seq);
      expect(plain(swapped)).toBe(first);
      expect(afresh(swapped)).toBe(first);
    });
  });
});
