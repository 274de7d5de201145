import { describe, expect, test } from 'vitest';
import { sha256 } from '../../../src/engine/record/digest.ts';
import { verify } from '../../../src/rulesets/verify.ts';
import { golden } from '../../golden/records.ts';
import { eventOf, forged, later, rehashed, running } from './forge.ts';

const topics = (findings) => findings.map(({ topic }) => topic);
const said = (findings, topic) => findings.find((finding) => finding.topic === topic)?.text;

/** `edit` forges a golden record, and gives the event that must be blamed. */
function expectFlaw(name, why, edit) {
  let seq;
  const record = forged(name, (events) => {
    const blamed = edit(events);
    seq = events.indexOf(blamed) + 1;
  });
  expect(verify(record)).toMatchObject({
    verdict: 'unsound',
    flaw: { seq, why: expect.stringContaining(why) },
  });
}

/** An edit that changes the data of the first event of a type, and blames it. */
const changing =
  (type, change, matches = undefined) =>
  (events) => {
    const event = eventOf(events, type, matches);
    Object.assign(event.data, change);
    return event;
  };

/** An edit that changes the game's terms, and blames the first event of a type. */
const terms =
  (change, type, matches = undefined) =>
  (events) => {
    Object.assign(events[0].data, change);
    return eventOf(events, type, matches);
  };

describe('the report', () => {
  test('says all that was checked in a seeded game, and that a receipt was lacking', () => {
    const record = golden('countdown-1/original');
    const last = record.events.at(-1);
    const report = verify(record);
    expect(report.game).toEqual({
      signedBy: null,
      signedSides: [],
      id: record.gameId,
      ruleset: 'countdown',
      rulesVersion: 1,
      seq: last.seq,
      hash: last.hash,
      result: last.data.result,
    });
    expect(topics(report.checked)).toEqual(['chain', 'secrets', 'rules', 'seats', 'seed', 'deal', 'entropy']);
    expect(said(report.checked, 'entropy')).toContain('British and German');
    expect(topics(report.unchecked)).toEqual(['trust', 'signature', 'receipt']);
  });

  test('says that a reported game has no deal to check', () => {
    const report = verify(golden('countdown-1/reported'));
    expect(said(report.unchecked, 'deal')).toContain('real table');
    expect(topics(report.checked)).not.toContain('deal');
  });

  test("says that a fork's inherited cards count as reported, and that its parent's entropy does not count", () => {
    const { unchecked } = verify(golden('grasshoppers-1/fork'));
    expect(said(unchecked, 'fork')).toContain('count as reported');
    expect(said(unchecked, 'entropy')).toContain('No player gave entropy');
  });

  test('counts the entropy of a fork that was made before any deploy', () => {
    expect(topics(verify(golden('countdown-1/fork-before-deploy')).checked)).toContain('entropy');
  });

  test('says how far a receipt reaches, however it was pasted', () => {
    const record = golden('countdown-1/concession');
    const report = verify(record, { head: ` ${record.events[8].hash.toUpperCase()}\r` });
    expect(said(report.checked, 'receipt')).toContain('up to seq 9');
    expect(said(report.unchecked, 'receipt')).toContain('after seq 9');
  });

  test.each(['0'.repeat(64), 'abc', ''])(
    'fails for the receipt "%s", which the record does not hold',
    (head) => {
      expect(verify(golden('countdown-1/concession'), { head })).toMatchObject({
        verdict: 'unsound',
        flaw: { seq: null },
      });
    },
  );

  test('names a flaw in the rules that comes before a break in the chain', () => {
    const record = forged('countdown-1/original', changing('to-act', { toAct: ['german'] }));
    record.events[30].hash = '0'.repeat(64);
    expect(verify(record).flaw.seq).toBe(4);
  });
});

describe('the deal', () => {
  test('exposes a card that was chosen', () => {
    expectFlaw('countdown-1/original', 'the deal gives', (events) => {
      const event = eventOf(events, 'card-flipped');
      event.data.card = event.data.card === 'AS' ? 'AC' : 'AS';
      return event;
    });
  });

  test('exposes a die that was chosen', () => {
    expectFlaw('countdown-1/original', 'the deal gives', (events) => {
      const event = eventOf(events, 'die-rolled');
      event.data.face = 3 - event.data.face;
      return event;
    });
  });

  test.each([
    ['changed', (events) => (eventOf(events, 'declared').data.entropy = 'heads')],
    ['left out', (events) => delete eventOf(events, 'declared').data.entropy],
  ])('exposes entropy that was %s', (_how, edit) => {
    expect(verify(forged('grasshoppers-1/concession', edit)).flaw.why).toContain('the deal gives');
  });

  test('exposes another seed with its own commitment', () => {
    const record = forged('grasshoppers-1/concession', (events) => {
      events.at(-1).data.seed = 'f'.repeat(64);
      events[0].data.commitment = sha256('f'.repeat(64));
    });
    expect(verify(record).flaw.why).toContain('the deal gives');
  });

  test('exposes a record that is passed off as another game', () => {
    const record = { ...golden('grasshoppers-1/concession'), gameId: 'another' };
    expect(verify(record).flaw.seq).toBe(1);
    expect(verify(rehashed(record)).flaw.why).toContain('the deal gives');
  });

  test("is checked after a fork's own start", () => {
    expectFlaw('grasshoppers-1/fork', 'the deal gives', (events) => {
      const event = eventOf(events, 'card-flipped', ({ seq }) => seq > eventOf(events, 'forked').seq);
      const holder = event.secret ?? event.data;
      holder.card = holder.card === 'AS' ? 'AC' : 'AS';
      return event;
    });
  });
});

const isPass = ({ data }) => data.command.type === 'pass';
const second = ({ seq }) => seq === 3;
const appended = (type, data) => (events) =>
  (events[events.length - 1] = { ...events.at(-1), type, data: { ...data, seed: events.at(-1).data.seed } });

// prettier-ignore
test.each([
  ['a seed that was not committed to', 'countdown-1/original', 'does not match the commitment', changing('game-finished', { seed: 'f'.repeat(64) })],
  ['a seed that is withheld', 'countdown-1/withdrawn', 'does not match the commitment', changing('game-cancelled', { seed: null })],
  ['a seed in a reported game', 'countdown-1/reported', '/data/seed', changing('game-finished', { seed: 'f'.repeat(64) })],
  ['a seeded game with no commitment', 'countdown-1/original', 'needs a commitment', terms({ commitment: null }, 'game-created')],
  ['a reported game with a commitment', 'countdown-1/revised', 'has no commitment', terms({ chance: 'reported' }, 'game-created')],
  ['a reported die that cannot be', 'countdown-1/reported', 'cannot show', changing('die-rolled', { face: 3 })],
  ['a reported card that cannot be', 'countdown-1/reported', 'not among the cards', changing('card-flipped', { card: '1S' })],
  ['a scenario of the wrong shape', 'countdown-1/original', '/data/scenario', terms({ scenario: { ruleset: 'countdown' } }, 'game-created')],
  ['a reservation of no seat', 'countdown-1/withdrawn', 'not a seat', terms({ reservations: [{ side: 'french', playerId: 'x' }] }, 'game-created')],
  ['a rated game of one seat', 'grasshoppers-1/concession', 'can be rated', terms({ rated: true }, 'game-created')],
  ['a rated game with a bot', 'countdown-1/bot', 'two different people', terms({ rated: true }, 'seat-taken', second)],
  ['a bot at a real table', 'countdown-1/bot', 'reported game', terms({ chance: 'reported', commitment: null }, 'seat-taken', second)],
  ['a reserved seat taken by another', 'countdown-1/original', 'reserved for another', changing('seat-taken', { playerId: 'x' }, second)],
  ['a seat taken by nobody', 'countdown-1/original', 'by a player or by a bot', changing('seat-taken', { playerId: null })],
  ['a seat declined by another', 'countdown-1/declined', 'not waiting', changing('seat-declined', { playerId: 'x' })],
  ['a decline that nobody made', 'countdown-1/withdrawn', 'nobody declined', changing('game-cancelled', { reason: 'declined' })],
  ['a started game that is withdrawn', 'countdown-1/ruling', 'cannot be withdrawn', changing('game-cancelled', { reason: 'withdrawn' })],
  ['a ruling outside a competition', 'countdown-1/ruling', "competition's game", terms({ competition: null }, 'game-cancelled')],
  ['a result that nothing brought about', 'countdown-1/ruling', 'nothing before it', appended('game-finished', { result: {} })],
  ['a timeout with no clock', 'countdown-1/timeout', 'no clock', terms({ clock: null }, 'timed-out')],
  ['a timeout before the deadline', 'countdown-1/timeout', 'early', terms({ clock: { secondsPerMove: 60 } }, 'timed-out')],
  ['a command out of turn', 'countdown-1/original', 'the rules refuse this command (C4)', changing('declared', { side: 'german' })],
  ['a concession by no side', 'grasshoppers-1/concession', 'not a side', changing('declared', { side: 'enemy' }, ({ data }) => data.command.type === 'concede')],
  ['entropy after the deploys', 'countdown-1/original', 'only with a deploy', changing('declared', { entropy: 'late' }, isPass)],
  ['entropy from a bot, which the service could choose', 'countdown-1/bot', 'a bot may not give entropy', changing('declared', { entropy: 'try 4096' }, ({ data }) => data.side === 'german')],
  ['entropy that is too long', 'countdown-1/original', '1 to 128', changing('declared', { entropy: 'x'.repeat(129) })],
  ['a rated fork', 'countdown-1/fork-before-deploy', 'never rated', terms({ rated: true }, 'forked')],
])('%s is not sound', (_what, name, why, edit) => expectFlaw(name, why, edit));

describe('a record is not sound with', () => {
  test('a reported card that has already left its deck', () => {
    expectFlaw('grasshoppers-1/reported', 'not among the cards', (events) => {
      const [first, next] = events.filter(({ type, secret }) => type === 'card-flipped' && secret);
      next.secret.card = first.secret.card;
      return next;
    });
  });

  test('one player in both seats of a rated game', () => {
    expectFlaw('countdown-1/original', 'two different people', (events) => {
      events[0].data.reservations = [];
      events[2].data.playerId = events[1].data.playerId;
      return events[2];
    });
  });

  test.each([1, 2])('commands when %i seats are not taken', (empty) => {
    expectFlaw('countdown-1/concession', 'before every seat', (events) => {
      events.splice(3 - empty, empty + 1);
      return eventOf(events, 'declared');
    });
  });

  test('a timeout of the side that was waiting', () => {
    expectFlaw('countdown-1/timeout', '/data/side', (events) => {
      const event = eventOf(events, 'timed-out');
      event.data.side = event.data.side === 'british' ? 'german' : 'british';
      return event;
    });
  });

  test('a timeout one millisecond early, though it is sound on the deadline', () => {
    const after = (milliseconds) => (events) => {
      const [asked, timedOut, finished] = events.slice(-3);
      timedOut.at = finished.at = later(asked.at, milliseconds);
      return timedOut;
    };
    expectFlaw('grasshoppers-1/timeout', 'early', after(999));
    expect(verify(forged('grasshoppers-1/timeout', after(1000))).verdict).toBe('sound');
  });

  test('a `forked` slipped in to excuse the cards before it', () => {
    const { data } = eventOf(golden('countdown-1/fork').events, 'forked');
    expectFlaw('countdown-1/concession', 'before any seat', (events) => {
      const index = events.findLastIndex(({ type }) => type === 'declared');
      events.splice(index, 0, { ...events[index], type: 'forked', data });
      return events[index];
    });
  });

  test('a command that is not in its canonical form', () => {
    expectFlaw('grasshoppers-1/seeded', '/data/command/to', (events) => {
      const event = eventOf(events, 'declared', ({ data }) => data.command.type === 'move');
      event.data.command.to = event.data.command.to.toLowerCase();
      return event;
    });
  });

  test.each(['2099-01-02T03:04:05Z', '2099-02-30T03:04:05.600Z', '2099-01-02T03:04:05.600+00:00'])(
    'the time %s',
    (at) => {
      expectFlaw('countdown-1/withdrawn', '/at', (events) => Object.assign(events[1], { at }));
    },
  );

  test('a time that goes back', () => {
    expectFlaw('countdown-1/withdrawn', 'before that of', (events) =>
      Object.assign(events[1], { at: later(events[0].at, -1) }),
    );
  });

  test('a field called __proto__, wherever it is', () => {
    const text = JSON.stringify(golden('countdown-1/withdrawn'));
    for (const before of ['"reason"', '"seq":2']) {
      const record = JSON.parse(text.replace(before, `"__proto__":{},${before}`));
      expect([verify(record).flaw.seq, verify(rehashed(record)).flaw.seq]).toEqual([2, 2]);
    }
  });
});

describe.each(['countdown-1/original', 'grasshoppers-1/seeded'])('while %s is running', (name) => {
  test('a reader who sees every secret has it all replayed, but for the deal', () => {
    const report = verify(running(name));
    expect(report.verdict).toBe('unfinished');
    expect(topics(report.unchecked)).toEqual(['deal', 'trust', 'receipt']);
  });

  test('replay stops at the first hidden secret', () => {
    const record = running(name, () => false);
    const { seq } = record.events.find(({ sealed }) => sealed);
    const report = verify(record);
    expect(report.verdict).toBe('unfinished');
    expect(said(report.unchecked, 'rules')).toContain(`at seq ${seq}.`);
    expect(topics(report.unchecked)).toContain('secrets');
  });

  test('the event before a hidden secret is still replayed', () => {
    const record = running(name, () => false);
    const index = record.events.findIndex(({ sealed }) => sealed) - 1;
    record.events[index].data.forged = true;
    expect(verify(rehashed(record)).flaw.seq).toBe(index + 1);
  });

  test('the chain is still checked to the end', () => {
    const record = running(name, () => false);
    record.events.at(-1).data.toAct = [];
    expect(verify(record).flaw.seq).toBe(record.events.length);
  });
});

test.each(['countdown-1/fork', 'countdown-1/timeout', 'grasshoppers-1/concession'])(
  '%s, cut short anywhere, is sound so far, and fails a later receipt',
  (name) => {
    const record = golden(name);
    for (let length = 1; length < record.events.length; length++) {
      const cut = { ...record, events: record.events.slice(0, length) };
      expect(verify(cut).verdict, `at ${length}`).toBe('unfinished');
      expect(verify(cut, { head: record.events[length].hash }).verdict).toBe('unsound');
    }
  },
);

test('a record cut in the middle of a command is said to be cut short', () => {
  const record = golden('countdown-1/original');
  const { unchecked } = verify({ ...record, events: record.events.slice(0, 5) });
  expect(said(unchecked, 'rules')).toContain('cut short');
});

test('a stored scenario need not keep to the limits on new ones', () => {
  const record = forged('countdown-1/concession', ([{ data }]) => {
    data.scenario.turns = 51;
    data.scenario.table.width = 241;
  });
  expect(verify(record).verdict).toBe('sound');
});

describe('a take-back is not sound', () => {
  const NAME = 'countdown-1/take-backs';

  test('when the side that asked for it also agrees', () =>
    expectFlaw(NAME, 'undo-already-requested', changing('command-undone', { side: 'british' })));

  test('when nobody else agreed', () =>
    expectFlaw(NAME, 'undo-requested', (events) => {
      const undone = eventOf(events, 'command-undone');
      events.splice(undone.seq - 2, 1);
      return undone;
    }));

  test('in a seeded game', () =>
    expectFlaw('grasshoppers-1/seeded', 'not-reported', (events) => {
      const declared = eventOf(events, 'declared');
      const asked = eventOf(events, 'to-act', ({ seq }) => seq > declared.seq);
      const undone = { ...asked, type: 'command-undone', data: { side: 'squad', commandSeq: declared.seq } };
      events.splice(asked.seq, 0, undone, asked);
      return undone;
    }));
});
