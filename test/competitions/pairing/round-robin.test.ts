import { expect, test } from 'vitest';
import { drop } from '../../../src/competitions/entrants/entry.ts';
import { merge } from '../../../src/competitions/entrants/merge.ts';
import { nextStep } from '../../../src/competitions/rounds/next-step.ts';
import { plannedRounds } from '../../../src/competitions/rounds/planned.ts';
import { leagueTable, noLeagueData } from '../../support/league-data.ts';
import { Event, imported, numbered } from '../event.ts';

const roundRobin = (size: number, legs = 1) => new Event({ format: 'round-robin', legs }, numbered(size));
const rounds = (event: Event, count: number) => Array.from({ length: count }, () => event.pair());

test.skipIf(noLeagueData).each([4, 6, 8, 10, 12, 14, 16])(
  '%i entrants follow the published Berger table',
  (size) => {
    const published = leagueTable('fide-berger.csv').filter(({ players }) => players === String(size));
    expect(rounds(roundRobin(size), size - 1).flat()).toEqual(
      published.map(({ white, black }) => `${white}-${black}`),
    );
  },
);

test('sides swap in the second leg, and there is no round after it', () => {
  const event = roundRobin(4, 2);
  expect(rounds(event, 6).map(String)).toEqual([
    '1-4,2-3',
    '4-3,1-2',
    '2-4,3-1',
    '4-1,3-2',
    '3-4,2-1',
    '4-2,1-3',
  ]);
  expect(() => event.pair()).toThrow('no-such-round');
});

test('in an odd field, whoever meets the highest number has the bye', () => {
  expect(rounds(roundRobin(3), 3).map(String)).toEqual(['2-3,1', '1-2,3', '3-1,2']);
});

test("a latecomer takes an odd field's empty place", () => {
  const event = roundRobin(3);
  event.pair();
  expect(rounds(event.enter('late'), 2).map(String)).toEqual(['late-3,1-2', '2-late,3-1']);
});

test('latecomers with no place meet everyone after the table, and get no byes', () => {
  const event = roundRobin(4);
  const first = event.pair();
  const all = [...first, ...rounds(event.enter('5'), 6).flat()];
  expect(new Set(all.map((line) => String(line.split('-').sort()))).size).toBe(10);
  expect(all).toHaveLength(10);
  expect(() => event.pair()).toThrow('no-such-round');
});

test('a drop leaves the table as it was, with byes for the opponents', () => {
  const event = roundRobin(4);
  event.pair();
  expect(event.apply(drop('organiser', event.entrant('4'))).pair()).toEqual(['1-2', '3']);
});

test("the planned rounds count a latecomer's, and the next step leads through them", () => {
  const event = roundRobin(4);
  for (let round = 1; round <= 3; round += 1) {
    event.pair();
    event.settle();
  }
  expect(nextStep(event.state).action).toBe('finish');
  event.enter('late');
  expect(plannedRounds(event.state)).toBe(7);
  expect(nextStep(event.state)).toMatchObject({ action: 'pair', round: 4 });
});

test('a substitute takes the place of the entrant who dropped, and then meets whoever they missed', () => {
  const event = roundRobin(4);
  event.pair();
  event.apply(drop('organiser', event.entrant('4'))).enter('sub');
  expect(rounds(event, 3).map(String)).toEqual(['sub-3,1-2', '2-sub,3-1', '1-sub']);
  expect(() => event.pair()).toThrow('no-such-round');
});

test('a round that a file gave out of order is not played again', () => {
  const event = imported({ format: 'round-robin' }, '1,A,B,1-0', '1,C,D,1-0');
  const pairs = rounds(event, 2).flatMap((round) => round.map((line) => line.split('-').sort().join('')));
  expect(pairs.sort()).toEqual(['AC', 'AD', 'BC', 'BD']);
  expect(() => event.pair()).toThrow('no-such-round');
});

test('it is over when everyone has met, though a misspelt name made the table longer', () => {
  const lines = ['1,Ann,Bob', '1,Cy,Dot', '2,Ann,Cy', '2,Bob,Dot', '3,Anne,Dot', '3,Bob,Cy'];
  const event = imported({ format: 'round-robin' }, ...lines.map((line) => `${line},1-0`));
  event.apply(merge(event.state, 'organiser', event.entrant('Anne'), event.entrant('Ann')));
  expect(plannedRounds(event.state)).toBe(3);
  expect(nextStep(event.state).action).toBe('finish');
});
