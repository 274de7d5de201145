import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { createClient } from '../../../../src/client/index.ts';
import { organise, venue } from '../../../support/competition.ts';
import { DATABASES } from '../../../support/database.ts';
import { ok, problem } from '../../../support/games.ts';

const here = venue(DATABASES.at(-1));
const sample = (name: string) =>
  readFileSync(new URL(`../../../competitions/files/samples/${name}.csv`, import.meta.url));
const league = async (...names: string[]) =>
  organise((await here.players(1))[0], { format: 'league' }, names);
const line = ({ home, away, bye, result }) =>
  `${home.name} ${result?.scores ? `${result.scores.home}-${result.scores.away}` : (bye ?? result.outcome)} ${away?.name ?? ''}`.trim();
const lines = async (event) => (await event.get('/matches')).items.map(line).sort();
const THREE = ['Blue 1-3 Green', 'Green 0-0 Gold', 'Red 2-1 Blue'];

test.each([
  ...['camel-case', 'underscores', 'fixtures', 'score-twice', 'sides-a-and-b'].map((name) => [
    name,
    '',
    THREE,
  ]),
  [
    'own-headings',
    '?columns[home]=Attacker&columns[away]=defender&columns[homeScore]=Attacker VP&columns[awayScore]=Defender VP',
    THREE,
  ],
  ['chess-program', '', ['Green 0-1 Gold', 'Grey bye', 'Red 1-0 Blue']],
  ['winner-and-loser', '', ['Gold home Green', 'Red home Blue']],
  ['windows-1252', '?encoding=windows-1252', ['CAFÉ’S TEAM 2-1 Weiß']],
])('%s imports', async (name: string, query: string, matches) => {
  const event = await league();
  await ok(event.send(sample(name), query));
  expect(await lines(event)).toEqual(matches);
});

test('a dry run says which heading it took for what, and a refusal what is needed', async () => {
  const event = await league();
  expect(await ok(event.send(sample('underscores'), '?dryRun=true'))).toMatchObject({
    columns: { home: 'home_team', awayScore: 'away_goals' },
    yearless: 3,
  });
  expect(
    (await ok(event.send(sample('weekend-dates'), '?dryRun=true'))).firstRows.map(({ match }) => match.date),
  ).toEqual(['2026-03-07', '2026-03-12']);
  expect((await event.send(sample('own-headings'))).body).toMatchObject({
    question: 'columns',
    detail: expect.stringMatching(/columns\[home\].*"Attacker VP"/),
  });
  expect((await event.send(sample('contradiction'))).body.errors).toMatchObject([
    { pointer: '/rows/2/result' },
  ]);
  expect((await event.send(sample('fixtures'), '?columns[hmoe]=x')).status).toBe(400);
});

test('named rounds, and guests whose names mean something else, survive an export', async () => {
  const [event, copy] = [await league('#N/A', 'BYE'), await league()];
  await ok(event.send(sample('named-rounds')));
  await ok(copy.send(await event.get('/results')));
  for (const each of [event, copy])
    expect((await each.get('/rounds')).items.map(({ name, matches }) => `${name} ${matches.length}`)).toEqual(
      ['Round of 16 1', 'Quarter-finals 2', 'Semi-final 1', 'Final 1'],
    );
  expect(await copy.points()).toEqual(await event.points());
});

test('a workbook imports, within the limit once unpacked, and any other file is named', async () => {
  const event = await league();
  const date = { value: new Date('2026-03-07'), format: 'd/m/yyyy' };
  const book = await writeWorkbook([
    { sheet: 'Notes', data: [['Bring', 'dice']] },
    {
      sheet: 'Games',
      data: [['Spring'], ['Date', 'Home', 'Away', 'FTHG', 'FTAG'], [date, 'Red', 'Blue', 2, 1]],
    },
  ]).toBuffer();
  expect(await ok(event.send(book))).toMatchObject({
    sheet: 'Games',
    firstRows: [{ row: 3, match: { date: '2026-03-07' }, result: { outcome: 'home' } }],
  });
  const swollen = zipSync({ ...unzipSync(book), 'xl/more.xml': strToU8(' '.repeat(6e6)) });
  expect(await problem(event.send(Buffer.from(swollen)))).toBe('413 too-large');
  for (const [file, what] of [
    ['%PDF-1.7\n', 'a PDF'],
    ['<html><td>a,b', 'No row names the two sides'],
    [book.subarray(0, 900), 'damaged'],
  ] as const)
    expect((await event.send(file)).body.detail).toContain(what);
  await ok(event.send('BMW Cup\nhome,away,result\nA,B,1-0'));
});

test('the typed client chooses columns, and gets the standings as a workbook', async () => {
  const [organiser] = await here.players(1);
  const { id: competitionId } = await organise(organiser, { format: 'league' });
  const client = createClient({ url: here.service.url, token: organiser.token });
  await client.importResults({
    competitionId,
    file: 'us,them,result\n=1+1,007,2-1',
    columns: { home: 'us', away: 'them' },
  });
  const rows = await readSheet(Buffer.from(await client.standingsXlsx({ competitionId })));
  expect(rows.map((row) => [...row.slice(0, 3), ...row.slice(-2)])).toEqual([
    ['rank', 'name', 'points', 'byes', 'status'],
    [1, '=1+1', 3, 0, 'active'],
    [2, '007', 0, 0, 'active'],
  ]);
});

const sheet = (...rows: string[]) => ['date,home,away,result', ...rows].join('\n');

test('mended names and dates are flagged and replaced, and what the sheet has lost is removed', async () => {
  const event = await league();
  await ok(
    event.send(sheet('2026-03-01,Jonathon,Bob,2-1', '2026-03-02,Cy,Bob,0-0', '2026-03-03,Dot,Cy,1-0')),
  );
  const mended = sheet('2026-03-01,Jonathan,Bob,2-1', '2026-03-09,Cy,Bob,0-0');
  for (const query of ['?dryRun=true', ''])
    expect((await event.send(mended, query)).body).toMatchObject({
      status: 400,
      question: 'doubles',
      rows: [2, 3],
    });
  expect(await ok(event.send(mended, '?replace=true&removeMissing=true'))).toMatchObject({
    corrected: 2,
    removed: 1,
    added: 0,
  });
  expect(await event.points()).toEqual({ Jonathan: 3, Bob: 1, Cy: 1 });
});

test('a row with no round can stand for a match that was paired here, from then on', async () => {
  const event = await organise((await here.players(1))[0], { format: 'swiss' }, ['A', 'B']);
  await event.play(1);
  expect(await ok(event.send(sheet(',B,A,2-1'), '?replace=true'))).toMatchObject({
    recorded: 1,
    doubles: [{ match: { round: 1 } }],
  });
  expect(await ok(event.send(sheet(',B,A,2-1')))).toMatchObject({ unchanged: 1, doubles: [] });
});

test('a merged guest gives up their record, and their name stands for the other until it is erased', async () => {
  const [organiser] = await here.players(1);
  const event = await organise(organiser, { format: 'league' }, ['Jon', 'John', 'Bob']);
  const merge = (from: string, into: string) =>
    event.post(`/entrants/${event.idOf(from)}/merge`, { into: event.idOf(into) });
  const file = sheet('2026-03-01,Jon,Bob,2-1', '2026-03-02,John,Bob,1-0');
  await ok(event.send(file));
  await expect(merge('Jon', 'Bob')).rejects.toThrow();
  await merge('Jon', 'John');
  expect(await event.points()).toEqual({ John: 6, Bob: 0 });
  expect(await ok(event.send(file))).toMatchObject({ unchanged: 2, guests: [] });
  await ok(organiser.request('DELETE', `${event.path}/entrants/${event.idOf('John')}/name`));
  expect(JSON.stringify(await event.get('/history'))).not.toMatch(/Joh?n/);
});

test("a question's answers are whole queries, and the competition remembers the one that is taken", async () => {
  const event = await league();
  const file = 'When,Player 1,Player 2,Winner,Score\n1/2/2026,Red,Blue,Blue,2-1\n3/2/2026,Red,TBD,,';
  const { body } = await event.send(file, '?columns[date]=When&dateOrder=dmy');
  expect(body).toMatchObject({ status: 400, question: 'result', rows: [2] });
  expect(body.answers[0].readings).toEqual([{ row: 2, text: 'Red 1–2 Blue, Blue won, 2026-02-01' }]);
  expect(await ok(event.send(file, `?${body.answers[0].query}`))).toMatchObject({
    added: 1,
    skipped: [{ row: 3 }],
  });
  expect(await ok(event.send(file))).toMatchObject({ unchanged: 1, undated: 0, columns: { date: 'When' } });
});

test('a remembered encoding is used only while it gives the names that are known', async () => {
  const event = await league();
  await ok(event.send(sample('windows-1252'), '?encoding=windows-1252'));
  for (const file of [sample('windows-1252'), 'home;away;result\nCAFÉ’S TEAM;Weiß;2-1'])
    expect(await ok(event.send(file))).toMatchObject({ unchanged: 1, guests: [] });
});

test('a sheet changes nothing after its players and guests are renamed, merged or erased', async () => {
  const [organiser, renamed, erased] = await here.players(3);
  const event = await organise(organiser, { format: 'league' }, [renamed, erased, 'Bob', 'Cy', 'Dot', 'Eve']);
  const file = sheet(`,${renamed.name},Bob,2-1`, `,${erased.name},Cy,1-0`, ',Dot,Bob,0-0');
  await ok(event.send(file));
  const entrant = (name: string) => `${event.path}/entrants/${event.idOf(name)}`;
  await ok(renamed.request('PATCH', '/v1/me', { name: 'Quite another' }));
  await ok(erased.request('DELETE', '/v1/me'));
  await ok(organiser.request('PATCH', entrant('Bob'), { name: 'Robert' }));
  await ok(organiser.request('DELETE', `${entrant('Cy')}/name`));
  await ok(organiser.request('PATCH', entrant('Dot'), { name: 'Dorothy' }));
  await ok(organiser.post(`${entrant('Dot')}/merge`, { into: event.idOf('Eve') }));
  const { seq } = await event.get('');
  const report = await ok(event.send(file, '?replace=true'));
  expect(report).toMatchObject({ unchanged: 3, guests: [] });
  expect(JSON.stringify([report, await event.standings()])).not.toMatch(new RegExp(`"(Cy|${erased.name})"`));
  expect((await event.get('')).seq).toBe(seq);
});

test('a clash names its row and its person, in a preview as in the import', async () => {
  const event = await organise((await here.players(1))[0], { format: 'swiss' });
  for (const query of ['?dryRun=true', ''])
    expect(
      (await event.send('round,home,away,result\n1,Ann,Bob,1-0\n1,Cy,Ann,1-0', query)).body,
    ).toMatchObject({
      code: 'already-paired',
      detail: expect.stringMatching(/^Row 2: .* about Ann\./),
      errors: [{ pointer: '/rows/2' }, { pointer: '/rows/3' }],
    });
});
