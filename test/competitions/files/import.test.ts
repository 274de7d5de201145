import { expect, test } from 'vitest';
import { spreadsheet } from '../../../src/competitions/files/export.ts';
import { rule } from '../../../src/competitions/matches/results.ts';
import { Event } from '../event.ts';

const file = (...lines: string[]) => ['id,round,date,home,away,result', ...lines].join('\n');
const actions = (event: Event, ...lines: string[]) =>
  event.import(file(...lines)).changes.map(({ action }) => action);
const league = (...names: string[]) => new Event({ format: 'league' }, names);

test('the same file twice adds nothing, though two rows are alike', () => {
  const event = league();
  const lines = [',,,A,B,1-0', ',,,A,B,1-0', ',,,B,A,'];
  expect(actions(event, ...lines)).toEqual(['added', 'added', 'added']);
  expect(event.import(file(...lines)).facts).toEqual([]);
});

test('a changed result is a correction, and a row that has gone is reported but stays', () => {
  const event = league();
  actions(event, ',1,,A,B,1-0', ',2,,A,B,', ',3,,A,B,1-0');
  expect(actions(event, ',2,,A,B,1-1', ',1,,A,B,0-1')).toEqual(['recorded', 'corrected', 'missing']);
  expect(event.column(({ points }) => points)).toEqual({ A: 4, B: 4 });
});

test('a row with an id stays the same match when its date and its names change', () => {
  const event = league();
  actions(event, '__proto__,1,2026-01-01,A,B,1-0');
  expect(actions(event, '__proto__,1,2026-02-02,A,B,1-0')).toEqual(['corrected']);
  const changed = file('__proto__,2,2026-02-02,C,B,1-0');
  expect(() => event.import(changed)).toThrow('doubles');
  expect(event.import(changed, { replace: true }).changes).toMatchObject([{ action: 'corrected' }]);
  expect(event.column(({ points }) => points)).toEqual({ C: 3, B: 0 });
  expect(() => actions(event, '7,,,A,B,', '7,,,B,C,')).toThrow('Row 2 has the id');
});

test('a row fills in the match that was paired, whichever way round it is written', () => {
  const event = new Event({ format: 'swiss' }, ['A', 'B']);
  expect(event.pair()).toEqual(['A-B']);
  expect(actions(event, ',1,2026-01-01,B,A,5-2')).toEqual(['recorded']);
  expect(event.round()).toMatchObject([{ result: { outcome: 'away', scores: { home: 2, away: 5 } } }]);
});

test('a blank does not wipe a result that came from elsewhere', () => {
  const event = league();
  actions(event, ',1,,A,B,');
  expect(actions(event.settle(), ',1,,A,B,')).toEqual(['kept']);
  expect(event.column(({ points }) => points)).toEqual({ A: 3, B: 0 });
});

test('names match across case, spacing and Unicode form, and new ones that are close are flagged', () => {
  const event = league('Zoë Müller', 'Jonathan Smith', 'Team 1');
  const lines = [
    `,,,${' ZOË  MÜLLER'.normalize('NFD')},Zoe Muller,`,
    ',,,Jonathon Smith,"Smith, Jonathan",',
    ',,,Team 2,team 1,',
    ',,,TEAM 2,Ida,',
  ];
  expect(event.import(file(...lines)).guests.map(({ name, closeTo }) => [name, closeTo])).toEqual([
    ['Zoe Muller', 'Zoë Müller'],
    ['Jonathon Smith', 'Jonathan Smith'],
    ['Smith, Jonathan', 'Jonathan Smith'],
    ['Team 2', null],
    ['Ida', null],
  ]);
});

test('names that look like formulas are written as text, and read back as they were', () => {
  const names = ['=1+1', '+44', '-x', '@home', "'=quoted", "'t Hooft", 'a;=b', '="q"', 'Lee, "Ann"'];
  const written = spreadsheet(
    ['home', 'away', 'outcome'],
    names.map((name) => [name, null, 'bye']),
  );
  expect(written).not.toMatch(/^"?[=+@-]/m);
  expect(
    league()
      .import(written)
      .guests.map(({ name }) => name),
  ).toEqual(names);
});

test('the same file does not undo a later ruling, and a changed one does', () => {
  const event = league();
  actions(event, ',1,,A,B,1-0');
  event.apply(rule('organiser', event.round()[0], { outcome: 'home-forfeits', scores: null }));
  expect(actions(event, ',1,,A,B,1-0')).toEqual(['kept']);
  expect(actions(event, ',1,,A,B,1-1')).toEqual(['corrected']);
});

test('a row is the same row after a spreadsheet has reformatted its numbers', () => {
  const event = league();
  actions(event, '007,1,,A,B,1-0');
  expect(actions(event, '7.0,1E+00,,A,B,1-0')).toEqual(['unchanged']);
});

test('an id with a thousands separator is not the id 1', () => {
  const event = league();
  actions(event, '1,,,A,B,1-0', '"1,000",,,C,D,1-0');
  expect(actions(event, '1,,,A,B,1-0', '1000,,,C,D,1-0')).toEqual(['unchanged', 'unchanged']);
});

test.each([
  [
    ['Group A', 'Last 16 replay', 'Last 16', 'Top 8', 'SF1', 'SF2', 'Final'],
    ['Group A', 'Last 16 replay', 'Last 16', 'Top 8', 'Semi-finals', 'Final'],
  ],
  [
    ['Final', 'Semi-final', 'R16', 'Group 1'],
    ['Group 1', 'R16', 'Semi-final', 'Final'],
  ],
  [
    ['Preliminary', '1', 'Round 2'],
    ['Preliminary', 'Round 1', 'Round 2'],
  ],
  [
    ['Spieltag 1', 'Spieltag 2', 'Final'],
    [null, null, 'Final'],
  ],
])('the rounds %j are %j', (written, names) => {
  const event = league();
  const lines = written.map((round, index) => `,${round},,A,B${index},1-0`);
  actions(event, ...lines);
  expect(names.map((_, index) => event.state.roundNames.get(index + 1) ?? null)).toEqual(names);
  expect(event.import(file(...lines)).facts).toEqual([]);
});

const adjusting = (event: Event, ...lines: string[]) =>
  event.import(['home,away,result,points adjustment,adjustment reason', ...lines].join('\n'));

test('an adjustment in a file is made once, and a second like it takes a second row', () => {
  const event = league('A');
  expect(adjusting(event, 'A,B,1-0,,', 'a,,,-0.5,Late').adjustments).toMatchObject([
    { row: 3, points: -0.5 },
  ]);
  expect(adjusting(event, 'A,,,-0.5,Late').facts).toEqual([]);
  adjusting(event, 'A,,,-0.5,Late', 'A,,,-0.5,Late', 'C,,,2,Best painted');
  expect(event.column(({ points }) => points)).toEqual({ A: 2, B: 0, C: 2 });
});

test.each([
  ['A,,,-2,Late', 'was -1, and cannot be changed'],
  ['A,B,1-0,-1,Rude', 'a row of its own'],
  ['A,,bye,-1,Rude', 'a row of its own'],
  ['A,,,-1,', 'adjustment reason'],
  ['A,,,one,Rude', 'is not a number'],
])('the adjustment %s is refused', (line, cause) => {
  const event = league();
  adjusting(event, 'A,,,-1,Late');
  expect(() => adjusting(event, line)).toThrow(cause);
});
