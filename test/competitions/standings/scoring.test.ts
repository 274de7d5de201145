import { describe, expect, test } from 'vitest';
import { rule } from '../../../src/competitions/matches/results.ts';
import type { TieBreak } from '../../../src/competitions/settings.ts';
import { faultsInChoices } from '../../../src/competitions/setup.ts';
import { imported, type Event } from '../event.ts';

const points = (event: Event) => event.column((row) => row.points);
const values = (event: Event, name: TieBreak) => event.column(({ tieBreaks }) => tieBreaks[name]);

describe('major and minor wins', () => {
  const margins = [
    { atLeast: 10, win: 5, loss: 0 },
    { atLeast: 0.2, win: 4 },
  ];
  const league = (...lines: string[]) =>
    imported({ format: 'league', points: { loss: 1 }, margins }, ...lines);

  test.each([
    ['0.2-0.1', 3, 1],
    ['0.3-0.1', 4, 1],
    ['9-0', 4, 1],
    ['12-2', 5, 0],
    ['2-12', 0, 5],
    ['4-4', 1, 1],
    ['+/-', 3, 0],
  ])('%s gives %d and %d', (result, A, B) => {
    expect(points(league(`,A,B,${result}`))).toEqual({ A, B });
  });

  test.each([
    ['from behind', 'away', { home: 12, away: 2 }],
    ['with no scores', 'away', null],
  ] as const)('a win %s is an ordinary one', (_, outcome, scores) => {
    const event = league('1,A,B,');
    event.apply(rule('organiser', event.round()[0], { outcome, scores }));
    expect(points(event)).toEqual({ A: 1, B: 3 });
  });

  test('a forfeit is worth the worst loss, unless the stored settings are older than that rule', () => {
    const event = league('1,A,B,');
    const scores = { home: 0, away: 20 };
    event.apply(rule('organiser', event.round()[0], { outcome: 'home-forfeits', scores }));
    expect(points(event)).toEqual({ A: 0, B: 3 });
    const { forfeitPoints, ...settings } = event.state.settings;
    event.state = { ...event.state, settings };
    expect(points(event)).toEqual({ A: 1, B: 3 });
  });

  test('a margin cannot be given twice', () => {
    expect(faultsInChoices({ format: 'swiss', margins: [...margins, margins[0]] }, null)).toMatchObject([
      { pointer: '/margins/2/atLeast' },
    ]);
  });
});

describe("FIDE's rules for unplayed rounds", () => {
  // Four rounds, so a draw in every one is 2.
  //      1              2          3          4          points  as an opponent
  //  A   bye 1          C won      D won      B drew     3½      3½
  //  B   E forfeit won  D won      C won      A drew     3½      3½
  //  C   D won          A lost     B lost     half-bye   1½      1½
  //  D   C lost         B lost     A lost     F won      1       1
  //  E   B forfeit lost absent     absent     absent     0       1½ (three draws)
  //  F   half-bye       bye 1      bye 1      D lost     2½      2½
  const lines = [
    ...['1,A,,bye', '1,B,E,+/-', '1,C,D,1-0', '1,F,,half-bye'],
    ...['2,A,C,1-0', '2,B,D,1-0', '2,F,,bye'],
    ...['3,A,D,1-0', '3,B,C,1-0', '3,F,,bye'],
    ...['4,A,B,1-1', '4,C,,half-bye', '4,D,F,1-0'],
  ];
  const chess = { format: 'swiss', points: { win: 1, draw: 0.5 } } as const;
  const BUCHHOLZ_2023 = {
    A: 3.5 + 1.5 + 1 + 3.5,
    B: 3.5 + 1 + 1.5 + 3.5,
    C: 1 + 3.5 + 3.5 + 1.5,
    D: 1.5 + 3.5 + 3.5 + 2.5,
    E: 0,
    F: 2.5 + 2.5 + 2.5 + 1,
  };

  test("2026 caps a bye at a draw in every round, and a forfeit at the opponent's adjusted points", () => {
    const event = imported({ ...chess, tieBreakRules: 'fide-2026' }, ...lines);
    expect(points(event)).toEqual({ A: 3.5, B: 3.5, C: 1.5, D: 1, E: 0, F: 2.5 });
    expect(values(event, 'buchholz')).toEqual({
      ...BUCHHOLZ_2023,
      A: 2 + 1.5 + 1 + 3.5,
      B: 1.5 + 1 + 1.5 + 3.5,
      F: 2 + 2 + 2 + 1,
    });
    // C's and F's requested byes are cut, though each has a lower round.
    expect(values(event, 'buchholz-cut1')).toEqual({ A: 7, B: 6.5, C: 8, D: 9.5, E: 0, F: 5 });
    expect(values(event, 'sonneborn-berger')).toMatchObject({
      A: 2 + 1.5 + 1 + 1.75,
      B: 1.5 + 1 + 1.5 + 1.75,
      F: 1 + 2 + 2,
    });
    expect(event.column(({ rank }) => rank)).toMatchObject({ A: 1, B: 2 });
  });

  test('2026 caps a forfeit lost in the same way, and not at the draws', () => {
    // A has 2 and forfeits to D, who has 1. C has 2 and wins by forfeit against B, who has 1.
    const forfeits = ['1,A,B,1-0', '1,C,D,1-0', '2,A,C,1-0', '2,B,D,1-0', '3,A,D,-/+', '3,B,C,-/+'];
    const event = imported({ ...chess, tieBreakRules: 'fide-2026' }, ...forfeits);
    expect(values(event, 'buchholz')).toEqual({ A: 1 + 2 + 1, B: 2 + 1 + 1, C: 1 + 2 + 1, D: 2 + 1 + 1 });
  });

  test('2026 is the default, and 2023, which has no cap, is followed where the stored settings name no rules', () => {
    const event = imported({ ...chess, tieBreakRules: 'fide-2023' }, ...lines);
    const table = event.table();
    expect(values(event, 'buchholz')).toEqual(BUCHHOLZ_2023);
    expect(values(imported(chess, ...lines), 'buchholz').A).toBe(2 + 1.5 + 1 + 3.5);
    const { tieBreakRules, margins, maxEntrants, ...settings } = event.state.settings;
    expect(event.apply([{ type: 'settings-changed', data: { by: 'organiser', settings } }]).table()).toEqual(
      table,
    );
  });
});
