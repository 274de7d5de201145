import { describe, expect, test } from 'vitest';
import { qualifiers } from '../../../src/competitions/rounds/cut.ts';
import { adjust } from '../../../src/competitions/entrants/entry.ts';
import type { TieBreak } from '../../../src/competitions/settings.ts';
import { imported, type Event } from '../event.ts';

const ranks = (event: Event) => event.column(({ rank }) => rank);
const values = (event: Event, name: TieBreak) => event.column(({ tieBreaks }) => tieBreaks[name]);
const league = (tieBreaks: TieBreak[], ...lines: string[]) =>
  imported({ format: 'league', tieBreaks }, ...lines);

describe('head-to-head', () => {
  test('three who beat each other in a ring share a rank, in whatever order they came', () => {
    const ring = [',A,B,1-0', ',B,C,1-0', ',C,A,1-0'];
    for (const lines of [ring, ring.toReversed()])
      expect(ranks(league(['head-to-head'], ...lines))).toEqual({ A: 1, B: 1, C: 1 });
  });

  test('it is applied again to a smaller group that stays level', () => {
    const mutual = [',A,B,1-0', ',A,C,1-0', ',D,A,1-0', ',B,C,1-0', ',B,D,1-0', ',C,D,1-0'];
    const event = league(['head-to-head'], ...mutual, ',C,E,1-0', ',D,E,1-0');
    expect(ranks(event)).toEqual({ A: 1, B: 2, C: 3, D: 4, E: 5 });
    expect(values(event, 'head-to-head')).toEqual({ A: 6, B: 6, C: 3, D: 3, E: 0 });
  });

  test('in a new Swiss, one who has beaten all the others is first, though those have not met', () => {
    const lines = ['1,A,B,1-0', '2,A,C,1-0', '3,A,X,0-1', '1,C,Y,1-0', '2,B,Y,1-0', '3,B,Z,1-0', '3,C,W,1-0'];
    const event = imported({ format: 'swiss', tieBreaks: ['head-to-head'] }, ...lines);
    expect(ranks(event)).toMatchObject({ A: 1, B: 2, C: 2 });
    const { headToHead, ...stored } = event.state.settings;
    event.apply([{ type: 'settings-changed', data: { by: 'organiser', settings: stored } }]);
    expect(ranks(event)).toMatchObject({ A: 1, B: 1, C: 1 });
    expect(ranks(league(['head-to-head'], ...lines))).toMatchObject({ A: 1, B: 1, C: 1 });
  });

  test('it decides nothing unless all who are level have met', () => {
    expect(ranks(league(['head-to-head'], ',A,B,1-0', ',B,D,1-0', ',C,D,1-0'))).toEqual({
      A: 1,
      B: 1,
      C: 1,
      D: 4,
    });
  });
});

test('forfeits count as played, and byes score without counting', () => {
  const event = league(['buchholz', 'wins'], '1,A,B,+/-', '2,A,,bye', '2,B,C,-/-', '1,C,,half-bye');
  expect(event.table()).toMatchObject([
    { name: 'A', points: 6, played: 1, won: 1, byes: 1, tieBreaks: { buchholz: 0, wins: 1 } },
    { name: 'C', points: 1, played: 1, lost: 1 },
    { name: 'B', points: 0, played: 2, lost: 2, tieBreaks: { buchholz: 7 } },
  ]);
});

test("an adjustment moves an entrant's points, and nobody's tie-breaks", () => {
  const event = league(['buchholz'], ',A,B,1-0');
  event.apply(adjust('organiser', event.entrant('A'), -4.5, 'Late'));
  expect(event.table()).toMatchObject([
    { name: 'B', points: 0, tieBreaks: { buchholz: 3 } },
    { name: 'A', points: -1.5, adjustment: -4.5 },
  ]);
});

test('fractions that add up to the same total are level', () => {
  const points = { win: 0.3, draw: 0.1 };
  const event = imported(
    { format: 'league', points, tieBreaks: [] },
    ',A,X,1-0',
    ...Array(3).fill(',B,Y,0-0'),
  );
  expect(ranks(event)).toEqual({ A: 1, B: 1, Y: 1, X: 4 });
});

test("in a Swiss, rounds missed at the end are draws to one's opponents, and one's own points to oneself", () => {
  const lines = ['1,A,B,1-0', '1,C,D,0-1', '2,A,D,1-1', '2,C,,bye', '3,C,A,0-1', '3,D,Late,1-0'];
  const event = imported({ format: 'swiss', tieBreakRules: 'fide-2023' }, ...lines);
  expect(event.column(({ points }) => points)).toEqual({ A: 7, D: 7, C: 3, B: 0, Late: 0 });
  expect(values(event, 'buchholz')).toEqual({ A: 2 + 7 + 3, D: 3 + 7 + 0, C: 7 + 3 + 7, B: 7, Late: 7 });
  expect(values(event, 'sonneborn-berger')).toMatchObject({ A: 2 + 3.5 + 3, C: 3 });
});

test('a tie across a cut is refused until those who go through are named', () => {
  const event = league([], ',A,D,1-0', ',B,C,1-1');
  const [a, b, c, d] = ['A', 'B', 'C', 'D'].map((name) => event.entrant(name));
  expect(qualifiers(event.state, 2, [])).toMatchObject({ code: 'tied-cut', entrants: [b.id, c.id] });
  expect(qualifiers(event.state, 2, [d.id])).toMatchObject({ code: 'tied-cut', entrants: [d.id] });
  expect(qualifiers(event.state, 2, [c.id])).toEqual([a, c]);
  expect(qualifiers(event.state, 3, [])).toEqual([a, b, c]);
  expect(qualifiers(event.state, 5, [])).toMatchObject({ code: 'too-few-entrants' });
});
