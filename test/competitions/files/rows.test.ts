import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import type { DateOrder } from '../../../src/competitions/files/dates.ts';
import { readResults } from '../../../src/competitions/files/rows.ts';

const read = (file: string | Uint8Array, order?: DateOrder) => readResults(Buffer.from(file), order);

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
      round: 1,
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
  ])('%s is 14 March 2026', (date) => expect(rowsOf(dated(date))[0].date).toBe('2026-03-14'));

  test('one row settles the order for all', () => {
    expect(rowsOf(dated('1/2/2026', '2/13/2026'))[0].date).toBe('2026-01-02');
  });

  test('where none does, the order is asked for', () => {
    expect(read(dated('3/3/2026', '1/2/2026')).faults).toEqual([
      { row: 3, column: 'date', cause: expect.stringContaining('?dateOrder=dmy') },
    ]);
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
  ['1,,A,B,won', 'FT', 'not a result'],
  ['1,,A,B,"1,200-900"', 'FT', 'thousands'],
  ['1,,A,,1-0', 'Away', 'no opponent'],
  ['1,,A,B,bye', 'Away', 'means no opponent'],
  ['Total,,,,12', 'Home', 'names nobody'],
  ['1.2,,A,B,1-0', 'Round', 'not a round'],
  ['1,,,B,1-0', 'Home', 'missing'],
  ['1,,#DIV/0!,B,1-0', 'Home', "spreadsheet's error"],
  ['1,,Ann,ANN,1-0', 'Away', 'both sides'],
  ['Final,,A,B,1-0', 'Round', 'not a round'],
  ['1,2026-02-30,A,B,1-0', 'Date', 'not a date'],
  ['1,14 March,A,B,1-0', 'Date', 'a year'],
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
  ['home,white,away,result', 'means the same'],
  ['home,away,home score', 'go together'],
  ['PK\x03\x04', 'Save it as CSV'],
  [
    Buffer.concat([Buffer.from('home,away,result\nZoë,'), Buffer.from([0xe9]), Buffer.from(',1-0')]),
    'encoding',
  ],
  [`home,away,result\n${'A,B,1-0\n'.repeat(20_001)}`, 'The limit is 20,000 rows'],
])('a file that cannot be read says why (%#)', (file, cause) => {
  expect(read(file).faults?.[0].cause).toContain(cause);
});

test('a space between thousands is no part of a score', () => {
  const [row] = rowsOf('home;away;home score;away score\nA;B;1\u00A0250,5;980');
  expect(row?.scoreline?.scores).toEqual({ home: 1250.5, away: 980 });
});
