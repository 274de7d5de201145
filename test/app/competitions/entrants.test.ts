import { describe, expect, test } from 'vitest';
import { deskOf, organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, problem } from '../../support/games.ts';

describe.each(DATABASES)('on the %s database', (kind) => {
  const here = venue(kind);

  test('an invited player is not in the competition until they accept', async () => {
    const [organiser, ann, bob, cy] = await here.players(4);
    const event = await organise(organiser, { format: 'swiss', entry: 'invitation' });
    const [first, second] = [
      await event.post('/entrants', { player: ann.id }),
      await event.post('/entrants', { player: bob.id }),
    ];
    expect(first).toMatchObject({ name: ann.name, status: 'invited', player: null });
    expect(await event.standings()).toEqual([]);
    expect((await ok(ann.get('/v1/competitions?invited=me'))).items).toMatchObject([{ id: event.id }]);
    expect(await problem(organiser.post(`${event.path}/entrants/${first.id}/accept`))).toBe('403 forbidden');
    expect(await problem(cy.post(`${event.path}/entrants`, { player: 'me' }))).toBe('409 entry-closed');

    expect(await event.enter(ann)).toMatchObject({ id: first.id, status: 'active' });
    await ok(bob.post(`${event.path}/entrants/${second.id}/decline`));
    expect((await event.get('/entrants')).items).toMatchObject([{ id: first.id }]);
    expect(await problem(ann.post(`${event.path}/entrants`, { player: 'me' }))).toBe('409 already-entered');
    expect((await ok(ann.get('/v1/competitions?player=me'))).items).toMatchObject([
      { id: event.id, entrantCount: 1 },
    ]);
    expect((await ok(ann.get('/v1/competitions?invited=me'))).items).toEqual([]);
  });

  test('no two entrants share a name, in any spelling', async () => {
    const [organiser, player] = await here.players(2);
    const event = await organise(organiser, { format: 'league' }, [player.name.toUpperCase(), '__proto__']);
    expect(await problem(player.post(`${event.path}/entrants`, { player: 'me' }))).toBe('409 name-taken');
    expect(await problem(organiser.post(`${event.path}/entrants`, { name: ' __PROTO__' }))).toBe(
      '409 name-taken',
    );
    await ok(
      organiser.patch(`${event.path}/entrants/${event.idOf(player.name.toUpperCase())}`, { name: 'Other' }),
    );
    expect(await event.enter(player)).toMatchObject({ seed: 3 });
  });

  test('one whom an organiser dropped cannot return without an organiser', async () => {
    const [organiser, player] = await here.players(2);
    const event = await organise(organiser, { format: 'swiss' }, [player]);
    const entrant = `${event.path}/entrants/${event.idOf(player)}`;
    await ok(player.post(`${entrant}/drop`));
    expect((await ok(player.post(`${entrant}/return`))).status).toBe('active');
    await ok(organiser.post(`${entrant}/drop`));
    expect(await problem(player.post(`${entrant}/return`))).toBe('403 forbidden');
  });

  /** All that can be read of a competition, and every stored event and name. */
  async function everythingAbout(...desks) {
    const { prisma } = here.service.app.database;
    const routes = [
      '',
      '/entrants',
      '/standings',
      '/standings.csv',
      '/rounds',
      '/matches',
      '/results',
      '/history',
    ];
    const pages = await Promise.all(desks.flatMap((desk) => routes.map((route) => desk.get(route))));
    return JSON.stringify([pages, await prisma.event.findMany(), await prisma.guestName.findMany()]);
  }

  test("a guest's name is erased everywhere, a knockout included, and their results stay", async () => {
    const [organiser] = await here.players(1);
    const event = await organise(organiser, { format: 'league' });
    const { guests } = await ok(event.send('home,away,result\nQuentin Rare,Bob,1-0'));
    const knockout = deskOf(organiser, (await event.post('/cut', { size: 2 })).id);
    expect(await everythingAbout(knockout)).toContain('Quentin');
    await ok(organiser.delete(`${event.path}/entrants/${guests[0].id}/name`));
    expect(await everythingAbout(event, knockout)).not.toContain('Quentin');
    expect((await event.standings())[0]).toMatchObject({ entrant: { name: null }, points: 3 });
    expect(await ok(event.send(await event.get('/results')))).toMatchObject({ unchanged: 1, guests: [] });
  });

  test('a guest tied to a player answers to both names, and the player erases both', async () => {
    const [organiser] = await here.players(1);
    const player = await here.service.signUp('Xanthe');
    const event = await organise(organiser, { format: 'league' }, ['Xan at the club']);
    const entrant = `${event.path}/entrants/${event.idOf('Xan at the club')}`;
    expect(await ok(organiser.post(`${entrant}/link`, { player: player.id }))).toMatchObject({
      player: null,
    });
    expect(await ok(player.post(`${entrant}/accept`))).toMatchObject({
      name: 'Xanthe',
      player: { id: player.id },
    });
    await ok(event.send('home,away,result\nXan at the club,Bob,1-0\nXanthe,Bob,1-0'));
    expect(await event.points()).toEqual({ Xanthe: 6, Bob: 0 });
    await ok(player.delete('/v1/me'));
    expect(await everythingAbout(event)).not.toContain('Xan');
  });
});
