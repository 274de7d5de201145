import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { organise, soon, venue } from '../../../support/competition.ts';
import { DATABASES } from '../../../support/database.ts';
import { ok, problem } from '../../../support/games.ts';

const FILE = 'Round,Home,Away,Score,Notes\n1,Zoë,=1+1,2-1,rain\n1,Bob,,bye,\n2,Bob,Zoë,,\n';

describe.each(DATABASES)('on the %s database', (kind) => {
  const here = venue(kind);
  const league = async (...names: string[]) =>
    organise((await here.players(1))[0], { format: 'league' }, names);

  test('a dry run reports what the import then does, and changes nothing', async () => {
    const event = await league('Zoe');
    const preview = await ok(event.send(FILE, '?dryRun=true'));
    expect(preview).toMatchObject({ rows: 3, added: 3, ignoredColumns: ['Notes'] });
    expect(preview.guests).toMatchObject([
      { name: 'Zoë', closeTo: 'Zoe' },
      { name: '=1+1' },
      { name: 'Bob' },
    ]);
    expect(preview.changes[0]).toMatchObject({
      row: 2,
      match: { home: { name: 'Zoë' } },
      after: { outcome: 'home' },
    });
    expect(await event.points()).toEqual({ Zoe: 0 });
    expect(await ok(event.send(FILE))).toEqual({ ...preview, dryRun: false });
    expect(await event.points()).toEqual({ Zoe: 0, Zoë: 3, '=1+1': 0, Bob: 3 });
  });

  test('the same file adds nothing, however it is saved, and a repeat by key gets the first report', async () => {
    const event = await league();
    const first = await ok(event.send(FILE, '', { 'idempotency-key': 'file' }));
    const { seq } = await event.get('');
    for (const encoding of ['utf-16', 'windows-1252'])
      expect(await ok(event.send(iconv.encode(FILE.replaceAll(',', ';'), encoding)))).toMatchObject({
        unchanged: 3,
        guests: [],
      });
    expect(await ok(event.send(FILE, '', { 'idempotency-key': 'file' }))).toEqual(first);
    expect((await event.get('')).seq).toBe(seq);
  });

  test('a failed import names each row, column and cause, and changes nothing', async () => {
    const event = await league();
    const { status, body } = await event.send(`${FILE}3,Cy,Dot,2-Jan,\n0,Cy,Dot,1-0,\n`);
    expect(status).toBe(400);
    expect(body.errors).toEqual([
      {
        pointer: '/rows/5/Score',
        detail: expect.stringMatching(/^Row 5, column "Score": "2-Jan" .* turned into a date/),
      },
      { pointer: '/rows/6/Round', detail: expect.stringContaining('not a round') },
    ]);
    expect(await event.get('')).toMatchObject({ seq: 1, entrantCount: 0 });
  });

  test('an unclear date asks for the order, and takes it', async () => {
    const event = await league();
    const file = 'date,home,away,result\n1/2/2026,A,B,1-0';
    expect((await event.send(file)).body.detail).toContain('?dateOrder=dmy');
    expect((await ok(event.send(file, '?dateOrder=mdy'))).changes[0].match.date).toBe('2026-01-02');
  });

  test('a file past the limit of rows is too large', async () => {
    expect(await problem((await league()).send(`home,away,result\n${'A,B,1-0\n'.repeat(20_001)}`))).toBe(
      '413 too-large',
    );
  });

  test('exports keep names as text and figures as numbers, and import again to the same standings', async () => {
    const event = await league();
    await ok(event.send(FILE));
    const idle = await event.enter('Idle');
    await event.post('/adjustments', { entrant: idle.id, points: 0.5, reason: '=Kind,\r\n"very" ' });
    const table = await event.get('/standings', { accept: 'text/csv' });
    expect(table).toMatch(/^\uFEFFrank,name,points,played,won,drawn,lost,for,against,score-difference,/);
    expect(table).toContain("\r\n4,'=1+1,0,1,0,0,1,1,2,-1,1,0,,0,active\r\n");

    const results = await event.get('/rounds', { accept: 'text/csv' });
    expect(await ok(event.send(results))).toMatchObject({
      added: 0,
      corrected: 0,
      missing: 0,
      guests: [],
      adjustments: [],
    });
    const copy = await league();
    await ok(copy.send(results));
    expect(await copy.get('/standings.csv')).toBe(table);
  });

  test('a score that is corrected in an export changes the winner, and a ruling against the score stands', async () => {
    const event = await league();
    await ok(event.send('home,away,result,outcome\nA,B,2-1,\nC,D,5-4,away'));
    const results = await event.get('/results');
    expect(await ok(event.send(results.replace('A,B,2,1', 'A,B,1,2')))).toMatchObject({
      corrected: 1,
      unchanged: 1,
    });
    expect(await event.points()).toEqual({ A: 0, B: 3, C: 0, D: 3 });
  });

  test("a round's sheet, filled in, gives its matches their results and cancels their games", async () => {
    const [organiser, home, away] = await here.players(3);
    const event = await organise(organiser, { format: 'swiss', scenario: 'orchard-farm' }, [home, away]);
    const [match] = await event.play(1);
    const sheet = await event.get('/rounds/1', { accept: 'text/csv' });
    expect(await ok(event.send(sheet.replace(',,,\r\n', ',3,8,\r\n')))).toMatchObject({
      recorded: 1,
      added: 0,
    });
    expect(await event.points()).toEqual({ [home.name]: 0, [away.name]: 3 });
    await soon(() => ok(home.get(`/v1/games/${match.game}`))).toMatchObject({ status: 'cancelled' });
  });
});
