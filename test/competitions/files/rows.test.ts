import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import type { DateOrder } from '../../../src/competitions/files/options.ts';
import { readText } from './read-text.ts';

const read = (file: string | Uint8Array, order?: DateOrder) => readText(file, { dateOrder: order });

function rowsOf(file: string | Uint8Array, order?: DateOrder) {
  const result = read(file, order);
  if (result.faults) throw new Error(JSON.stringify(result.faults));
  return result.value.rows.map(({ row, ...rest }) => rest);
}

const CLEAN = 'round,date,home,away,result\n1,2026-03-14,Zoë,Šárka,2–1\n2,2026-03-21,Šárka,Zoë,½-½\n';

describe('a file reads like a clean one', () => {
  test.each<[string, string | Uint8Array]>([
    ['with semicolons', CLEAN.replaceAll(',', ';')],
    ['with tabs', CLEAN.replaceAll(',', '\t')],
    ['with a sep= line', `sep=^\n${CLEAN.replaceAll(',', '^')}`],
    ['with a byte order mark', `\uFEFF${CLEAN}`],
    ['in UTF-16', iconv.encode(CLEAN, 'utf-16le', { addBOM: true })],
    ['in big-endian UTF-16 with no mark', iconv.encode(CLEAN, 'utf-16be')],
    ['in Windows-1252', iconv.encode(CLEAN, 'windows-1252')],
    ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['with the Ctrl-Z that DOS ends it with', `${CLEAN}\x1A`],
    ['with CR', CLEAN.replaceAll('\n', '\r')],
    ['with mixed line endings', CLEAN.replace('\n', '\r\n')],
    ['with blank rows', CLEAN.replaceAll('\n', '\n\n,,,,\n')],
    ['under a title', `The "Winter; League, 2026\n\n${CLEAN}`],
    ['with its header repeated', CLEAN.replace('\n2', '\nround,date,home,away,result\n2')],
    ['with every cell quoted and padded', CLEAN.replace(/[^,\n]+/g, ' "$&" ')],
    ['with other headings', CLEAN.replace(/.*/, 'ROUND, Date ,Player_1,Team2,FT')],
    ['with an empty column on each side', CLEAN.replace(/.+/g, ',$&,')],
    ['with decomposed accents', CLEAN.normalize('NFD')],
    ['with scores kept as text', CLEAN.replace('2–1', '="2-1"').replace('½-½', "'1/2 - 1/2")],
    [
      'with scores in two columns',
      'Round;Date;White;Black;Home Score;Away Score\nRound 1;14.3.26;Zoë;Šárka;2,0;1\nR2;21.3.26;Šárka;Zoë;0,5;½',
    ],
  ])('%s', (_, file) => expect(rowsOf(file)).toEqual(rowsOf(CLEAN)));

  test('and the clean one reads rightly', () => {
    const scoreline = { outcome: 'home', scores: { home: 2, away: 1 } };
    expect(rowsOf(CLEAN)[0]).toEqual({
      id: null,
      group: null,
      round: { number: 1, name: null },
      date: '2026-03-14',
      home: 'Zoë',
      away: 'Šárka',
      bye: null,
      scoreline,
    });
  });
});

describe('dates', () => {
  const dated = (...dates: string[]) =>
    `date,home,away,result\n${dates.map((date) => `"${date}",A,B,`).join('\n')}`;

  test.each([
    ...['2026-03-14', '2026/3/14', '20260314', '2026-03-14T19:30:00Z', '14/03/2026 19:30', '3/14/26 7:30 PM'],
    ...[
      '14.03.2026',
      '14-Mar-26',
      'Sat Mar 14 2026(P)',
      'Saturday, 14th March 2026 [replay]',
      'March 14, 2026',
    ],
    ...['14. März 2026', '14 de marzo de 2026', '46095'],
    ...[
      '14 03 2026',
      '14MAR26',
      'Mar-14-26',
      '14/Mar/2026',
      '2026-Mar-14',
      'sáb, 14 de março de 2026',
      '14 marz 26',
      '2026.03.14.',
      'Sat 14/03/2026',
      'Mar. 14 26',
    ],
    ...[
      '14-15 March 2026',
      'March 14–15, 2026',
      '14/15 March 2026',
      '14th & 15th March 2026',
      '14.-15. März 2026',
      'Sat 14 - Sun 15 Mar 2026',
    ],
    ...[
      '14-15/3/2026',
      '3/14-15/2026',
      '14/3/2026 - 15/3/2026',
      '2026-03-14 to 2026-03-15',
      '14 March - 1 April 2026',
      'Mar 14 - Apr 1, 2026',
      '14 March 2026 - 15 March 2026',
    ],
  ])('%s is 14 March 2026', (date) => expect(rowsOf(dated(date))[0].date).toBe('2026-03-14'));

  test.each([
    ['31 Dec - 1 Jan 2027', '2026-12-31'],
    ['mar 14 févr. 2026', '2026-02-14'],
    ['14/3/50', '2050-03-14'],
    ['14/3/69', '1969-03-14'],
    ...['14 March', '12-13 March', 'March 12-13', '3/8', '29.2.', 'Sat Mar 14', 'TBC'].map((date) => [
      date,
      null,
    ]),
  ])('%s is %s', (date, iso) => expect(rowsOf(dated(date))[0].date).toBe(iso));

  test('a year dates a season that runs past December, whichever end it starts from', () => {
    const season = ['14 Aug', '20 Dec', '3 Jan', '9 May'];
    const expected = ['2025-08-14', '2025-12-20', '2026-01-03', '2026-05-09'];
    const datesOf = (dates: string[]) =>
      readText(dated(...dates), { year: 2025 }).value.rows.map(({ date }) => date);
    expect(datesOf(season)).toEqual(expected);
    expect(datesOf(season.toReversed())).toEqual(expected.toReversed());
    expect(readText(dated('29 Feb'), { year: 2025 }).faults[0].cause).toContain('no such day in 2025');
  });

  test('one row settles the order for all', () => {
    expect(rowsOf(dated('1/2/2026', '2/13/2026'))[0].date).toBe('2026-01-02');
  });

  test('where none does, the order is asked for', () => {
    expect(read(dated('3/3/2026', '1/2/2026'))).toMatchObject({
      faults: [{ row: 3, column: 'date', cause: expect.stringContaining('?dateOrder=dmy') }],
      question: { topic: 'date-order' },
    });
    expect(rowsOf(dated('1/2/2026'), 'dmy')[0].date).toBe('2026-02-01');
  });

  test('rows that disagree with each other, or with the order given, are refused', () => {
    expect(read(dated('13/2/2026', '2/13/2026')).faults).toMatchObject([
      { row: 3, cause: expect.stringContaining('row 2') },
    ]);
    expect(read(dated('13/2/2026'), 'mdy').faults).toMatchObject([{ row: 2, column: 'date' }]);
  });
});

test.each([
  ['+/-', '', { outcome: 'away-forfeits', scores: null }],
  ['-/+', '', { outcome: 'home-forfeits', scores: null }],
  ['−/−', '', { outcome: 'both-forfeit', scores: null }],
  ['1 : 12', '', { outcome: 'away', scores: { home: 1, away: 12 } }],
  ['2½-1 1/2', '', { outcome: 'home', scores: { home: 2.5, away: 1.5 } }],
  ['3-0', 'Away', { outcome: 'away', scores: { home: 3, away: 0 } }],
  ['H', '', { outcome: 'home', scores: null }],
  ['2-1', 'A', { outcome: 'away', scores: { home: 2, away: 1 } }],
  ['0-3', 'forfeit', { outcome: 'home-forfeits', scores: { home: 0, away: 3 } }],
  ['3-0 (forfeit)', '', { outcome: 'away-forfeits', scores: { home: 3, away: 0 } }],
  ['1F-0F', '', { outcome: 'away-forfeits', scores: null }],
  ['2-1 (1-0)', '', { outcome: 'home', scores: { home: 2, away: 1 } }],
  ['1-1 aet (3-4 pens)', '', { outcome: 'away', scores: { home: 1, away: 1 } }],
  ['', '', null],
])('the result %j with the outcome %j', (result, outcome, scoreline) => {
  expect(rowsOf(`home,away,result,outcome\nA,B,${result},${outcome}`)[0].scoreline).toEqual(scoreline);
});

test.each([
  ['1,,A,B,2-Jan', 'FT', 'turned into a date'],
  ['1,,A,B,02/01/2026', 'FT', 'turned into a date'],
  ['1,,A,B,46054', 'FT', 'turned into a date'],
  ['1,,A,B,02:01:00', 'FT', 'turned into a time'],
  ['1,,A,B,#NAME?', 'FT', 'formula'],
  ['1,,A,B,close', 'FT', 'not a result'],
  ['1,,A,B,"1,200-900"', 'FT', 'thousands'],
  ['1,,A,,1-0', 'Away', 'no opponent'],
  ['1,,A,B,bye', 'Away', 'means no opponent'],
  ['Total,,,,12', 'Home', 'names nobody'],
  ['1.2,,A,B,1-0', 'Round', 'not a round'],
  ['1,,,B,1-0', 'Home', 'missing'],
  ['1,,#DIV/0!,B,1-0', 'Home', "spreadsheet's error"],
  ['1,,Ann,ANN,1-0', 'Away', 'both sides'],
  ['1,,A,B,forfeit', 'FT', 'who forfeited'],
  ['1,2026-02-30,A,B,1-0', 'Date', 'not a date'],
  ['1,3/2026/12,A,B,1-0', 'Date', 'not a date'],
  ['1,13/13/2026,A,B,1-0', 'Date', 'not a date'],
  ['1,March 2026,A,B,1-0', 'Date', 'not a date'],
  ['1,,Lee, Ann,B,1-0', null, 'past the last column'],
  ['1,,"A,B,1-0', null, 'quotation mark'],
])('the row %s is refused, with its row, column and cause', (line, column, cause) => {
  expect(read(`Title\n\nRound,Date,Home,Away,FT\n\n${line}\n1,,C,D,1-0`).faults).toEqual([
    { row: 5, column, cause: expect.stringContaining(cause) },
  ]);
});

test.each<[string | Uint8Array, string]>([
  ['', 'empty'],
  ['a,b\n1,2', 'No row names the two sides'],
  ['home,away\nA,B', 'No column holds results'],
  ['home,white,away,result\nA,B,C,1-0', 'means the same'],
  ['home,away,home score', 'go together'],
  ['Home,Away,Score,Winner\nA,B,02-Jan,A\nC,D,01-Jan,', 'turned into a date'],
  ['home,away,result\nA,\0,1-0', 'encoding'],
  [`home,away,result\n${'A,B,1-0\n'.repeat(20_001)}`, 'The limit is 20,000 rows'],
])('a file that cannot be read says why (%#)', (file, cause) => {
  expect(read(file).faults?.[0].cause).toContain(cause);
});

test('a byte that does not fit the named encoding is refused with its row', () => {
  const file = Buffer.concat([Buffer.from('home,away,result\nZoë,'), Buffer.of(0xe9), Buffer.from(',1-0')]);
  expect(readText(file, { encoding: 'utf-8' }).faults).toMatchObject([
    { row: 2, cause: expect.stringContaining('encoding') },
  ]);
});

test('a space between thousands is no part of a score', () => {
  const [row] = rowsOf('home;away;home score;away score\nA;B;1\u00A0250,5;980');
  expect(row?.scoreline?.scores).toEqual({ home: 1250.5, away: 980 });
});

test.each([
  ['A,BYE,', 'bye'],
  ['Bye,A,0-1', 'bye'],
  ['A,(bye),1', 'bye'],
  ['A,BYE,½-½', 'half-bye'],
  ['BYE,A,½', 'half-bye'],
  ['A,BYE,0-1', 'absent'],
  ['A,BYE,+/-', 'bye'],
])('%s has no opponent, and is %s', (line, bye) => {
  expect(rowsOf(`home,away,result\n${line}`)).toMatchObject([{ home: 'A', away: null, bye }]);
});

test.each([
  'Home Team,Away Team,Home Goals,Away Goals\nA,B,2,1',
  'Visitor,Visitor Points,Home,Home Points\nB,1,A,2',
  'team1,team2,score1,score2\nA,B,2,1',
  'home,away,h_score,a_score,result\nA,B,2,1,H',
  'Player A,Player B,A Score,B Score,Result\nA,B,2,1,A',
  'Winner,Loser,WScore,LScore\nA,B,2,1',
  'home,Home Team,away,result,winner\nA,Hull,B,2-1,A',
])('%j is a 2-1 win for A', (file) => {
  expect(rowsOf(file)).toMatchObject([
    { home: 'A', away: 'B', scoreline: { outcome: 'home', scores: { home: 2, away: 1 } } },
  ]);
});
