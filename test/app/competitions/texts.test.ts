import { describe, expect, test } from 'vitest';
import { verifyCompetition } from '../../../src/competitions/record/verify.ts';
import { deskOf, organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok } from '../../support/games.ts';

const VIEWS = [
  '/entrants',
  '/standings',
  '/standings.csv',
  '/adjustments',
  '/results',
  '/history',
  '/record',
];

describe.each(DATABASES)('clubs and reasons, on the %s database', (kind) => {
  const here = venue(kind);

  const penalise = (desk, who, reason, points = -1) =>
    desk.post('/adjustments', { entrant: desk.idOf(who), points, reason });
  const shown = async (desk) => JSON.stringify(await Promise.all(VIEWS.map((view) => desk.get(view))));

  /** Those of the words that are anywhere in the database. */
  async function stored(...words: string[]) {
    const { prisma } = here.service.app.database;
    const tables =
      await prisma.$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()`;
    let everything = '';
    for (const { tablename } of tables)
      everything += JSON.stringify(await prisma.$queryRawUnsafe(`SELECT t::text FROM "${tablename}" t`));
    return words.filter((word) => everything.includes(word));
  }

  test("go with a guest's name, from a merged guest and from the cut too, and the record still verifies", async () => {
    const [organiser] = await here.players(1);
    const desk = await organise(organiser, { format: 'league' });
    await desk.enter('Ann', 'Firstclub');
    await desk.enter('Anne', 'Mergedclub');
    await desk.enter('Bob', 'Keptclub');
    await ok(organiser.patch(`${desk.path}/entrants/${desk.idOf('Ann')}`, { club: 'Secondclub' }));
    await penalise(desk, 'Ann', 'Ownreason');
    await penalise(desk, 'Anne', 'Mergedreason');
    await penalise(desk, 'Bob', 'Keptreason');
    await desk.post(`/entrants/${desk.idOf('Anne')}/merge`, { into: desk.idOf('Ann') });
    const cut = deskOf(organiser, (await desk.post('/cut', { size: 2 })).id);
    const clubs = async (of) => (await of.get('/entrants')).items.map(({ club }) => club);
    const rulings = async () => {
      const { competition } = verifyCompetition(await desk.get('/record'), { keys }, []);
      expect(competition.signedBy).toEqual(expect.any(String));
      return competition.rulings
        .filter((each) => each.kind === 'adjustment')
        .map(({ text }) => text.split(': ')[1]);
    };
    const keys = await ok(organiser.get('/v1/keys'));
    const erasable = ['Firstclub', 'Secondclub', 'Mergedclub', 'Ownreason', 'Mergedreason'];
    const history = JSON.stringify(await desk.get('/history'));
    for (const word of erasable) expect(history).toContain(word);
    expect(await clubs(cut)).toEqual(['Keptclub', 'Secondclub']);
    expect(await rulings()).toEqual(['Ownreason', 'Mergedreason', 'Keptreason']);

    await ok(organiser.delete(`${cut.path}/entrants/${desk.idOf('Ann')}/name`));
    expect(await stored(...erasable, 'Keptclub', 'Keptreason')).toEqual(['Keptclub', 'Keptreason']);
    expect(await shown(desk)).not.toMatch(new RegExp(erasable.join('|')));
    expect([await clubs(desk), await clubs(cut)]).toEqual([
      [null, 'Keptclub'],
      ['Keptclub', null],
    ]);
    expect(await rulings()).toEqual(['(erased)', '(erased)', 'Keptreason']);
    expect((await desk.standings()).map(({ points }) => points)).toEqual([-1, -2]);
  });

  test('are signed in a record, so that an edit shows', async () => {
    const [organiser] = await here.players(1);
    const desk = await organise(organiser, { format: 'league' }, ['Ann']);
    await penalise(desk, 'Ann', 'Late');
    const record = await desk.get('/record');
    record.names.texts[0].text = 'Cheating';
    expect(verifyCompetition(record, { keys: await ok(organiser.get('/v1/keys')) }, []).verdict).toBe(
      'unsound',
    );
  });

  test("go with a player's account, whether they entered, were only invited, or had left", async () => {
    const [organiser, player] = await here.players(2);
    const [entered, invited, left] = await Promise.all(
      [1, 2, 3].map(() => organise(organiser, { format: 'league' })),
    );
    await entered.enter(player, 'Enteredclub');
    await penalise(entered, player, 'Playerreason');
    await invited.post('/entrants', { player: player.id, club: 'Invitedclub' });
    await ok(player.delete(`${left.path}/entrants/${(await left.enter(player, 'Leftclub')).id}`));
    const words = ['Enteredclub', 'Playerreason', 'Invitedclub'];
    expect(await stored(...words, 'Leftclub')).toEqual(words);
    await ok(player.delete('/v1/me'));
    expect(await stored(...words)).toEqual([]);

    await penalise(entered, player, 'Laterreason');
    await ok(organiser.delete(`${entered.path}/entrants/${entered.idOf(player)}/name`));
    expect(await stored('Laterreason')).toEqual([]);
  });

  test('go with their competition', async () => {
    const [organiser, player] = await here.players(2);
    const desk = await organise(organiser, { format: 'league' });
    await desk.enter(player, 'Deletedclub');
    await penalise(desk, player, 'Deletedreason');
    await ok(organiser.delete(desk.path));
    expect(await stored('Deletedclub', 'Deletedreason')).toEqual([]);
  });

  test('from a results file are erased too, and its adjustment never counts twice', async () => {
    const [organiser] = await here.players(1);
    const desk = await organise(organiser, { format: 'league' }, ['Ann', 'Bob']);
    const file = 'home,away,result,points adjustment,adjustment reason\nAnn,Bob,1-0,,\nAnn,,,-2,Filereason';
    const ann = `${desk.path}/entrants/${desk.idOf('Ann')}`;
    await ok(desk.send(file));
    await ok(desk.send(file));
    await ok(organiser.delete(`${ann}/name`));
    await ok(desk.send(await desk.get('/results')));
    await ok(organiser.patch(ann, { name: 'Ann' }));
    await ok(desk.send(file));
    expect([await desk.points(), await stored('Filereason')]).toEqual([{ Ann: 1, Bob: 0 }, []]);
  });
});
