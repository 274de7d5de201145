import { describe, expect, test } from 'vitest';
import { withConsequences } from '../../../src/competitions/consequences.ts';
import { drop } from '../../../src/competitions/entrants/entry.ts';
import { moveToGroup } from '../../../src/competitions/entrants/groups.ts';
import { addMatch } from '../../../src/competitions/matches/matches.ts';
import { rule } from '../../../src/competitions/matches/results.ts';
import { qualifiers, sizeOfGroupCut } from '../../../src/competitions/rounds/cut.ts';
import { nextStep } from '../../../src/competitions/rounds/next-step.ts';
import { Event, numbered } from '../event.ts';

const eventOf = (size: number, groups: number) =>
  new Event({ format: 'round-robin', groups }, numbered(size));
const groupsIn = (event: Event) => event.column(({ group }) => group);
const move = (event: Event, name: string, group: number) =>
  moveToGroup(event.state, 'organiser', event.entrant(name), group);

/** The better seed wins every match, by more the further apart the seeds are, unless `scoreOf` says otherwise. */
function playOut(event: Event, scoreOf = (seed: number) => 1000 - seed * seed) {
  while (nextStep(event.state).action !== 'finish') {
    event.pair();
    for (const match of event.round().filter(({ away }) => away)) {
      const [home, away] = [match.home, match.away].map((id) => scoreOf(Number(event.names.get(id))));
      const outcome = home === away ? 'draw' : home > away ? 'home' : 'away';
      event.apply(rule('organiser', match, { outcome, scores: { home, away } }));
    }
  }
  return event;
}

test('the seeds are spread evenly, and a move leaves everyone else where they were', () => {
  const event = eventOf(7, 3);
  expect(groupsIn(event)).toEqual({ 1: 1, 2: 2, 3: 3, 4: 3, 5: 2, 6: 1, 7: 1 });
  event.apply(move(event, '1', 3)).enter('8');
  expect(groupsIn(event)).toEqual({ 1: 3, 2: 2, 3: 3, 4: 3, 5: 2, 6: 1, 7: 1, 8: 1 });
  expect(move(event, '1', 4)).toMatchObject({ code: 'wrong-format' });
  event.pair();
  expect(move(event, '1', 1)).toMatchObject({ code: 'wrong-status' });
});

test('everyone meets their own group once, and is ranked within it', () => {
  const event = playOut(eventOf(7, 2));
  expect(event.table().map(({ name, group, rank, played }) => [group, rank, name, played].join(' '))).toEqual(
    [...['1 1 1 2', '1 2 4 2', '1 3 5 2'], ...['2 1 2 3', '2 2 3 3', '2 3 6 3', '2 4 7 3']],
  );
});

test('a group of one holds up the first round', () => {
  const event = eventOf(3, 2);
  expect(() => event.pair()).toThrow('Group 1 needs at least two entrants.');
  expect(nextStep(event.state).action).toBe('add-entrants');
});

test('a latecomer joins the group that someone left, and meets all of it', () => {
  const event = eventOf(8, 2);
  event.pair();
  event
    .settle()
    .apply(drop('organiser', event.entrant('3')))
    .enter('9');
  expect(
    playOut(event)
      .table()
      .find(({ name }) => name === '9'),
  ).toMatchObject({ group: 2, played: 3 });
});

test('no match can join two groups', () => {
  const event = eventOf(6, 2);
  event.pair();
  const [home, away] = event.round().flatMap(({ bye, home }) => (bye ? event.state.entrants.get(home) : []));
  const match = addMatch(
    event.state,
    'organiser',
    { home, away, round: 1, date: null, scoreline: null, ruled: true },
    '',
  );
  expect(withConsequences(event.state, match, () => '')).toMatchObject({ code: 'invalid-pairing' });
});

describe('a cut', () => {
  const cut = (event: Event, size: number, through: string[] = []) => {
    const chosen = qualifiers(
      event.state,
      size,
      through.map((name) => event.entrant(name).id),
    );
    return Array.isArray(chosen) ? chosen.map(({ id }) => event.names.get(id)) : chosen;
  };

  test('takes the top of each group, and then the best of the next place', () => {
    const event = playOut(eventOf(9, 3));
    expect(sizeOfGroupCut(event.state, 1)).toBe(3);
    expect(cut(event, 3).sort()).toEqual(['1', '2', '3']);
    expect(cut(event, 4).sort()).toEqual(['1', '2', '3', '4']);
    expect(sizeOfGroupCut(event.state, 2, 4)).toMatchObject({ code: 'too-many-entrants' });
    expect(sizeOfGroupCut(event.state, 4)).toMatchObject({ code: 'too-few-entrants' });
  });

  test('compares groups of different sizes by the match', () => {
    // 4 is second of three with a win and a loss, and 3 is second of four with a win, a draw and a loss.
    const event = playOut(eventOf(7, 2), (seed) => (seed === 6 ? 7 : 10 - seed));
    expect(cut(event, 3).sort()).toEqual(['1', '2', '4']);
  });

  test('asks who goes through where two are level, in one group or across groups', () => {
    const within = playOut(eventOf(6, 2), (seed) => (seed === 5 ? 6 : 10 - seed));
    expect(cut(within, 4)).toMatchObject({
      code: 'tied-cut',
      entrants: ['4', '5'].map((name) => within.entrant(name).id),
    });
    expect(cut(within, 4, ['5']).sort()).toEqual(['1', '2', '3', '5']);

    const across = playOut(eventOf(4, 2), (seed) => (seed < 3 ? 1 : 0));
    expect(cut(across, 3)).toMatchObject({ code: 'tied-cut' });
    expect(cut(across, 3, ['3', '4'])).toMatchObject({ code: 'tied-cut' });
    expect(cut(across, 3, ['4']).sort()).toEqual(['1', '2', '4']);
  });

  test.each([2, 3, 4, 5, 6])('from %i groups has no first match within a group', (groups) => {
    const event = playOut(eventOf(4 * groups, groups));
    const groupOf = groupsIn(event);
    for (let size = groups; size <= 4 * groups; size += 1) {
      const pairs = new Event({ format: 'knockout' }, cut(event, size)).pair().map((line) => line.split('-'));
      expect(
        pairs.filter(([home, away]) => groupOf[home] === groupOf[away]),
        `size ${size}`,
      ).toEqual([]);
    }
  });
});
