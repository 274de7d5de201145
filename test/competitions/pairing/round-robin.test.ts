import { expect, test } from 'vitest';
import { drop } from '../../../src/competitions/entrants/entry.ts';
import { leagueTable, noLeagueData } from '../../support/league-data.ts';
import { Event, numbered } from '../event.ts';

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
