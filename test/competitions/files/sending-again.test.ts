import { expect, test } from 'vitest';
import { rule } from '../../../src/competitions/matches/results.ts';
import { Event } from '../event.ts';

const file = (...lines: string[]) => ['id,round,date,home,away,result', ...lines].join('\n');
const league = () => new Event({ format: 'league' });
const points = (event: Event) => event.column((row) => row.points);
const rename = (event: Event, from: string, to: string) => event.names.set(event.entrant(from).id, to);

const WEEK = file(',1,,Ann,Bob,2-1', ',1,,Cy,Dot,0-0');

test('a likely double is asked about, and both count only if the organiser says so', async () => {
  const event = league();
  event.import(file(',,2026-03-01,Ann,Bob,2-1'));
  const moved = file(',,2026-03-08,Ann,Bob,2-1');
  expect(await event.send(moved)).toMatchObject({ faults: [{ row: 2 }], question: { topic: 'doubles' } });
  event.import(moved, { replace: false });
  expect(event.import(moved).facts).toEqual([]);
  expect(points(event)).toEqual({ Ann: 6, Bob: 0 });
});

test.each([undefined, true])('old names still stand for their entrants, with replace=%s', (replace) => {
  const event = league();
  event.import(WEEK);
  rename(event, 'Ann', 'Anna Karenina');
  event.erased.add(event.entrant('Cy').id);
  rename(event, 'Cy', 'Entrant 1');
  expect(event.import(WEEK, { replace })).toMatchObject({ facts: [], guests: [] });
});

test('a name that has changed hands goes by the rows, and is asked about where they do not tell', async () => {
  const event = league();
  event.import(WEEK);
  rename(event, 'Ann', 'Zed');
  event.enter('Ann');
  expect(event.import(WEEK).facts).toEqual([]);
  const next = file(',2,,Ann,Cy,1-0');
  const { question } = await event.send(next);
  expect(question.answers.map(({ readings }) => readings[0].text)).toEqual([
    'Zed 1–0 Cy, Zed won, round 2',
    'Ann 1–0 Cy, Ann won, round 2',
  ]);
  event.import(next, question.answers[1].options);
  expect(points(event)).toMatchObject({ Zed: 3, Ann: 3 });
});

test.each([
  ['with rounds', file('1,1,,Ann,Bob,2-1', '2,1,,Cy,Dot,0-0'), file('1,2,,Ann,Cy,1-0', '2,2,,Bob,Dot,0-3')],
  ['with no rounds', file('1,,,Ann,Bob,2-1', '2,,,Cy,Dot,0-0'), file('1,,,Ann,Cy,1-0', '2,,,Bob,Dot,0-3')],
  [
    'with the same pairs',
    file('1,1,,Ann,Bob,2-1', '2,1,,Cy,Dot,0-0'),
    file('1,2,,Bob,Ann,1-0', '2,2,,Cy,Dot,0-0'),
  ],
  [
    'with the return matches',
    file('1,,,Ann,Bob,2-1', '2,,,Cy,Dot,1-0'),
    file('1,,,Bob,Ann,3-0', '2,,,Dot,Cy,2-2'),
  ],
  [
    'with no ids at all',
    file(',,,Ann,Bob,2-1', ',,,Cy,Dot,0-0', ',,,Cy,Ann,0-0'),
    file(',,,Ann,Bob,0-1', ',,,Dot,Bob,0-3'),
  ],
])('a second file that could be taken for the first, %s, overwrites nothing', async (_, first, second) => {
  const event = league();
  event.import(first);
  const before = event.lines();
  expect((await event.send(second)).question.topic).toBe('doubles');
  event.import(second, { replace: false });
  expect(event.lines()).toEqual([...before, expect.any(String), expect.any(String)]);
  for (const again of [first, second]) expect(event.import(again).facts).toEqual([]);
});

test.each([
  [
    'a name that is misspelt everywhere',
    ',1,,Jonathan,Bob,2-1',
    ',2,,Jonathan,Cy,1-0',
    ',2,,Jonathon,Cy,1-0',
  ],
  ['a name that is misspelt once', ',1,,Jonathan,Bob,2-1', ',2,,Jonathan,Cy,1-0', ',2,,Jonathan,Cy,1-0'],
  ['a date', ',1,2026-01-01,Jonathon,Bob,2-1', ',2,,Jonathon,Cy,1-0', ',2,,Jonathon,Cy,1-0'],
  ['the order of the sides', ',1,,Bob,Jonathon,1-2', ',2,,Jonathon,Cy,1-0', ',2,,Jonathon,Cy,1-0'],
])('mending %s keeps a ruling on the match', (_, mended, second, secondBefore) => {
  const event = league();
  event.import(file(',1,,Jonathon,Bob,2-1', secondBefore));
  event.apply(rule('organiser', [...event.state.matches.values()][0], { outcome: 'away', scores: null }));
  event.import(file(mended, second), { replace: true });
  expect(event.table().map(({ points }) => points)).toEqual([3, 3, 0]);
  expect(points(event).Bob).toBe(3);
  expect(event.import(file(mended, second)).facts).toEqual([]);
});

test('a sheet whose rounds are all called something else is asked about', async () => {
  const event = league();
  const swiss = [',Swiss 1,,Ann,Bob,2-1', ',Swiss 2,,Bob,Cy,1-0'];
  event.import(file(...swiss));
  const later = file(...swiss, ',Playoff 1,,Ann,Cy,1-0');
  expect((await event.send(later)).question.topic).toBe('doubles');
  event.import(later, { replace: true });
  expect(points(event)).toEqual({ Ann: 6, Bob: 3, Cy: 0 });
});

test('a return match does not overwrite the match that was paired here', async () => {
  const event = new Event({ format: 'round-robin', legs: 2 }, ['Ann', 'Bob']);
  event.pair();
  event.import(file(',,2026-03-01,Ann,Bob,2-1'), { replace: true });
  const second = file(',,2026-04-01,Bob,Ann,3-0');
  expect((await event.send(second)).question.topic).toBe('doubles');
  event.import(second, { replace: false });
  expect(points(event)).toEqual({ Ann: 3, Bob: 3 });
  expect(event.import(second).facts).toEqual([]);
});

test('a list of fixtures that gains a column of results is read with them', async () => {
  const event = league();
  await event.send('round,home,away\n1,Ann,Bob', { columns: { result: '' } });
  await event.send('round,home,away,result\n1,Ann,Bob,2-1');
  expect(points(event)).toEqual({ Ann: 3, Bob: 0 });
});

test('a sheet that comes without its dates leaves them alone', () => {
  const event = league();
  event.import(file(',1,2026-03-01,Ann,Bob,2-1'));
  expect(event.import('round,home,away,result\n1,Ann,Bob,2-1').facts).toEqual([]);
});

test('columns and answers are remembered for their layout, and for no other', async () => {
  const event = league();
  const columns = { home: 'Us', away: 'Them', date: 'When' };
  await event.send('When,Us,Them,Score\n1/2,Ann,Bob,2-1', { columns, dateOrder: 'mdy', year: 2026 });
  await event.send('When,Us,Them,Score,Notes\n1/2,Ann,Bob,2-1,\n3/4,Bob,Ann,0-0,wet');
  expect(event.lines()).toEqual(['Ann 2–1 Bob, Ann won, 2026-01-02', 'Bob 0–0 Ann, a draw, 2026-03-04']);
  expect((await event.send('date,home,away,result\n5/6/2026,Cy,Dot,1-0')).question.topic).toBe('date-order');
});

test('a clash names its rows and its person, who may be new', async () => {
  const refusal = await new Event({ format: 'swiss' }).send(
    file(',1,,Ann,Bob,2-1', ',1,,Cy,Ann,1-0', ',2,,Ann,Cy,'),
  );
  expect(refusal).toMatchObject({
    code: 'already-paired',
    rows: [2, 3].map((row) => ({ row, cause: expect.stringContaining('about Ann') })),
  });
});
