import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { doubleEliminationBracket } from '../../../src/competitions/brackets/double-elimination/pairing.ts';
import { lockedMatches } from '../../../src/competitions/brackets/rules.ts';
import { publishedRounds } from '../../../src/competitions/competition.ts';
import { withConsequences } from '../../../src/competitions/consequences.ts';
import { bringBack, drop } from '../../../src/competitions/entrants/entry.ts';
import { replay } from '../../../src/competitions/matches/matches.ts';
import { rule } from '../../../src/competitions/matches/results.ts';
import { meeting } from '../../../src/competitions/pairing/pairing.ts';
import { isRefusal } from '../../../src/competitions/refusal.ts';
import { plannedRounds } from '../../../src/competitions/rounds/planned.ts';
import { draftRound, planRound, publishRound } from '../../../src/competitions/rounds/rounds.ts';
import { Event, imported, numbered } from '../event.ts';

const FORMAT = { format: 'double-elimination' } as const;
const eventOf = (size: number) => new Event(FORMAT, numbered(size));
const matchesOf = (event: Event) => [...event.state.matches.values()];
const nextNumber = (event: Event) => Math.max(0, ...publishedRounds(event.state).keys()) + 1;
const isOver = (event: Event) => isRefusal(planRound(event.state, nextNumber(event)));
const ranks = (event: Event) => event.column(({ rank }) => rank);
const championOf = (event: Event) => event.names.get(doubleEliminationBracket(event.state).champion);
const lines = (event: Event) =>
  event.round().map(({ home, away }) => [home, away].flatMap((id) => event.names.get(id) ?? []).join('-'));
const pairNext = (event: Event, number = nextNumber(event)) =>
  event.draft(number).apply(publishRound(event.state, 'organiser', number, () => 'game'));

const consequences = (event: Event, decision) => withConsequences(event.state, decision, () => 'game');
const ruling = (event: Event, { id }, outcome) =>
  consequences(event, rule('organiser', event.state.matches.get(id), outcome && { outcome, scores: null }));

function playOut(event: Event, random: () => number) {
  const settle = () => event.settle(() => (random() < 0.5 ? 'home' : 'away'));
  while (!isOver(settle())) pairNext(event);
  return event;
}

/** The event's matches in a new competition, as its export would bring them. */
function reimported(event: Event) {
  const rows = matchesOf(event).map(({ round, home, away, bye, result }) =>
    [round, event.names.get(home), event.names.get(away), bye ?? result?.outcome].join(),
  );
  return imported(FORMAT, ...rows);
}

test('eight entrants play both brackets, and the final again if the unbeaten side loses it', () => {
  const event = eventOf(8);
  expect(plannedRounds(event.state)).toBe(6);
  expect(event.pair()).toEqual(['1-8', '4-5', '2-7', '3-6']);
  expect(event.settle().pair()).toEqual(['1-4', '2-3', '8-5', '7-6']);
  expect(event.settle().pair()).toEqual(['1-2', '3-8', '4-7']);
  expect(ranks(event.settle((table) => (table === 1 ? 'away' : 'home')))).toMatchObject({
    2: 1,
    1: 2,
    3: 3,
    4: 3,
  });
  event.apply(ruling(event, event.round()[0], 'home'));
  expect(event.pair()).toEqual(['3-4']);
  expect(event.settle().pair()).toEqual(['2-3']);
  expect(event.settle().pair()).toEqual(['1-2']);
  expect(plannedRounds(event.settle(() => 'away').state)).toBe(7);
  expect(championOf(event)).toBeUndefined();
  expect(event.pair()).toEqual(['1-2']);
  expect(championOf(event.settle(() => 'away'))).toBe('2');
  expect(ranks(event)).toEqual({ 2: 1, 1: 2, 3: 3, 4: 4, 7: 5, 8: 5, 5: 7, 6: 7 });
  expect(() => event.pair()).toThrow('The double elimination is over.');
});

test.each([2, 3, 4, 5, 6, 7, 9, 11, 12, 16, 17, 23, 33, 100])(
  'of %i, everyone but the champion loses twice, in the rounds that were planned',
  (size) => {
    for (const seed of ['a', 'b', 'c']) {
      const event = eventOf(size);
      const planned = plannedRounds(event.state);
      const [champion, ...rest] = playOut(event, seedrandom(`${size} ${seed}`)).table();
      expect(champion.name).toBe(championOf(event));
      expect(champion.lost).toBeLessThan(2);
      expect(rest.map(({ lost }) => lost)).toEqual(rest.map(() => 2));
      expect([planned, planned + 1]).toContain(nextNumber(event) - 1);
      expect(matchesOf(event).filter(({ bye, round }) => bye && round > 1)).toEqual([]);
      expect(ranks(reimported(event))).toEqual(ranks(event));
    }
  },
);

test.each([
  [7, 3],
  [8, 3],
  [13, 4],
  [16, 4],
  [32, 5],
  [64, 6],
])('of %i, no two meet again in the first %i rounds', (size, rounds) => {
  for (const seed of numbered(10)) {
    const early = matchesOf(playOut(eventOf(size), seedrandom(seed))).filter(({ round }) => round <= rounds);
    const pairs = early.map(({ home, away }) => [home, away].sort().join());
    expect(new Set(pairs).size).toBe(pairs.length);
  }
});

test('a draw holds up the next round until it is replayed', () => {
  const event = eventOf(4);
  event.pair();
  event.settle((table) => (table === 1 ? 'draw' : 'home'));
  expect(() => event.pair()).toThrow('round-unfinished');
  event.apply(consequences(event, replay(event.state, 'organiser', event.round()[0], 'game')));
  expect(event.settle().pair()).toEqual(['4-2', '1-3']);
});

test('someone who drops out gives a bye, and does not get their place back', () => {
  const event = eventOf(4);
  event.pair();
  expect(
    event
      .settle()
      .apply(drop('organiser', event.entrant('4')))
      .pair(),
  ).toEqual(['1-2', '3']);
  event.apply(bringBack(event.state, 'organiser', event.entrant('4')));
  expect(event.settle().pair()).toEqual(['2-3']);
  expect(event.settle().pair()).toEqual(['1-2']);
  expect(ranks(event.settle())).toEqual({ 1: 1, 2: 2, 3: 3, 4: 4 });
});

test('a round that is paired by hand takes its place in the brackets', () => {
  const event = eventOf(8);
  event.pair();
  const pairs = ['87', '56', '13', '24'].map(([home, away]) =>
    meeting(event.entrant(home).id, event.entrant(away).id),
  );
  event.settle().apply(draftRound(event.state, 'organiser', 2, pairs, true));
  event.apply(publishRound(event.state, 'organiser', 2, () => 'game'));
  expect(
    playOut(event, () => 0)
      .table()
      .map(({ lost }) => lost),
  ).toEqual([0, 2, 2, 2, 2, 2, 2, 2]);
});

test('an extra match for someone who is waiting in the final does not take its place', () => {
  const event = eventOf(4);
  event.pair();
  event.settle().pair();
  expect(event.settle().pair()).toEqual(['2-4']);
  event.settle().import('round,home,away,result\n3,1,3,1-0');
  expect(event.pair()).toEqual(['1-2']);
});

describe('a correction', () => {
  function inRoundTwo() {
    const event = eventOf(4);
    event.pair();
    const [first] = event.round();
    event.settle().pair();
    return { event, first };
  }

  test('swaps the winner and the loser in both brackets', () => {
    const { event, first } = inRoundTwo();
    expect(lines(event.apply(ruling(event, first, 'away')))).toEqual(['4-2', '1-3']);
  });

  test('leaves both where they are while the result is cleared', () => {
    const { event, first } = inRoundTwo();
    expect(lines(event.apply(ruling(event, first, null)))).toEqual(['1-2', '4-3']);
    expect(lines(event.apply(ruling(event, first, 'away')))).toEqual(['4-2', '1-3']);
  });

  test('to a double forfeit gives both their opponents byes, and can be undone', () => {
    const { event, first } = inRoundTwo();
    expect(lines(event.apply(ruling(event, first, 'both-forfeit')))).toEqual(['2', '3']);
    expect(lines(event.apply(ruling(event, first, 'home')))).toEqual(['1-2', '4-3']);
  });

  test('is refused once the loser has played in the lower bracket', () => {
    const { event, first } = inRoundTwo();
    event.apply(ruling(event, event.round()[1], 'home'));
    expect(lockedMatches(event.state)).toContain(first.id);
    for (const outcome of ['away', 'draw', null])
      expect(ruling(event, first, outcome)).toMatchObject({ code: 'later-match-played' });
    expect(ruling(event, first, 'away-forfeits')).toHaveLength(1);
  });

  test('of the final removes a second final that is no longer needed', () => {
    const event = eventOf(2);
    event.pair();
    event.settle().pair();
    const [final] = event.round();
    event.settle(() => 'away').pair();
    event.apply(ruling(event, final, 'home'));
    expect(matchesOf(event)).toHaveLength(2);
    expect(championOf(event)).toBe('1');
  });

  test.each(numbered(55).slice(35))(
    'or a removal, at any time, still leaves one champion: seed %s',
    (seed) => {
      const random = seedrandom(seed);
      const pick = (items) => items[Math.floor(random() * items.length)];
      const event = eventOf(2 + Math.floor(random() * 12));
      pairNext(event);
      for (let step = 0; step < 60; step += 1) {
        const match = pick(matchesOf(event).filter(({ away }) => away));
        const removal = [{ type: 'match-removed', data: { by: 'organiser', match: match.id } }];
        const isRemoved = match.round > 1 && random() < 0.2;
        const decision = isRemoved
          ? consequences(event, removal)
          : ruling(event, match, pick(['home', 'away', null]));
        if (!isRefusal(decision)) event.apply(decision);
        if (random() < 0.8) continue;
        settleAll(event, pick);
        if (!isOver(event)) pairNext(event);
      }
      const [champion, ...rest] = playOut(settleAll(event, pick), random).table();
      expect(champion.name).toBe(championOf(event));
      expect(rest.map(({ lost }) => lost)).toEqual(rest.map(() => 2));
    },
  );

  /** Gives a winner to every open match, in whatever round. */
  function settleAll(event: Event, pick) {
    for (let open; (open = matchesOf(event).find(({ bye, result }) => !bye && !result));) {
      const allowed = ['home', 'away']
        .map((outcome) => ruling(event, open, outcome))
        .filter((each) => !isRefusal(each));
      event.apply(pick(allowed));
    }
    return event;
  }
});
