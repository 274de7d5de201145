import { describe, expect, test } from 'vitest';
import { organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, problem } from '../../support/games.ts';

describe.each(DATABASES)('on the %s database', (kind) => {
  const here = venue(kind);

  test('only a name and a format are needed, and a bye follows the points chosen', async () => {
    const [organiser] = await here.players(1);
    const event = await organise(organiser, { format: 'swiss', points: { win: 1, draw: 0.5 } });
    expect(await event.get('')).toMatchObject({
      points: { win: 1, draw: 0.5, loss: 0, bye: 1, requestedBye: 0.5 },
      tieBreaks: ['buchholz-cut1', 'buchholz', 'sonneborn-berger'],
      games: 'none',
      organisers: [{ id: organiser.id, name: organiser.name }],
    });
  });

  test.each([
    [{ format: 'swiss', legs: 2 }, '/legs'],
    [{ format: 'swiss', games: 'seeded' }, '/scenario'],
    [{ format: 'swiss', scenario: 'hamlet-sweep' }, '/scenario'],
    [{ format: 'ladder', scenario: 'orchard-farm' }, '/scenario'],
    [{ format: 'ladder', rated: true }, '/rated'],
    [{ format: 'league', tieBreaks: ['wins', 'wins'] }, '/tieBreaks/1'],
  ])('%j is refused at %s', async (settings, pointer) => {
    const [organiser] = await here.players(1);
    expect(
      (await organiser.post('/v1/competitions', { name: 'Bad', ...settings })).body.errors,
    ).toMatchObject([{ pointer }]);
  });

  test('new points apply to the results already in', async () => {
    const [organiser] = await here.players(1);
    const event = await organise(organiser, { format: 'league' });
    await ok(event.send('home,away,result\nA,B,1-0\nA,B,1-1'));
    expect(await ok(organiser.patch(event.path, { name: 'Spring', points: { win: 2 } }))).toMatchObject({
      name: 'Spring',
      points: { win: 2, bye: 2 },
    });
    expect(await event.points()).toEqual({ A: 3, B: 1 });

    await ok(organiser.patch(event.path, { points: { bye: 1 } }));
    const { points } = await ok(organiser.patch(event.path, { points: { win: 4, draw: 2 } }));
    expect(points).toEqual({ win: 4, draw: 2, loss: 0, bye: 1, requestedBye: 2 });
  });

  test('an organiser can hand over, but not leave it with nobody', async () => {
    const [first, second] = await here.players(2);
    const event = await organise(first, { format: 'league' });
    expect(await problem(first.delete(`${event.path}/organisers/me`))).toBe('409 last-organiser');
    await event.post('/organisers', { player: second.id });
    await ok(first.delete(`${event.path}/organisers/me`));
    expect(await problem(first.post(`${event.path}/entrants`, { name: 'A' }))).toBe('403 forbidden');
    expect((await ok(first.get('/v1/competitions?organiser=me'))).items).toEqual([]);
  });

  test('lists are paged: competitions newest first, and matches in order', async () => {
    const [organiser] = await here.players(1);
    const [older, newer] = [
      await organise(organiser, { format: 'swiss' }),
      await organise(organiser, { format: 'league' }),
    ];
    const list = (query: string) => ok(organiser.get(`/v1/competitions?organiser=me&limit=1${query}`));
    expect(await list('')).toMatchObject({ items: [{ id: newer.id }], next: newer.id });
    expect(await list(`&after=${newer.id}`)).toMatchObject({ items: [{ id: older.id }], next: null });
    expect(await list('&format=swiss')).toMatchObject({ items: [{ id: older.id }], next: null });

    await ok(newer.send('round,home,away,result\n1,A,B,\n2,A,B,'));
    const { next } = await newer.get('/matches?limit=1');
    expect(await newer.get(`/matches?after=${next}`)).toMatchObject({ items: [{ round: 2 }], next: null });
  });

  test.each(['entrants', 'rounds', 'adjustments'])('%s come whole, or a page at a time', async (list) => {
    const [organiser] = await here.players(1);
    const desk = await organise(organiser, { format: 'league' }, ['A', 'B']);
    await ok(desk.send('round,home,away,result\n1,A,B,\n2,A,B,'));
    for (const points of [1, 2])
      await desk.post('/adjustments', { entrant: desk.idOf('A'), points, reason: 'Painted' });
    const { items } = await desk.get(`/${list}`);
    const first = await desk.get(`/${list}?limit=1`);
    expect(items).toHaveLength(2);
    expect(first.items).toEqual([items[0]]);
    expect(await desk.get(`/${list}?limit=1&after=${first.next}`)).toEqual({ items: [items[1]], next: null });
  });

  test('an event is run over GraphQL as over REST', async () => {
    const [organiser] = await here.players(1);
    async function ask(query: string) {
      const { data, errors } = await ok(organiser.post('/graphql', { query }));
      expect(errors).toBeUndefined();
      return data;
    }
    const { createCompetition } = await ask(
      'mutation { createCompetition(input: { name: "Cup", format: ROUND_ROBIN }) { id } }',
    );
    const at = `competitionId: "${createCompetition.id}"`;
    const { publishRound } = await ask(`mutation {
      a: addEntrant(input: { ${at}, name: "A" }) { id }
      b: addEntrant(input: { ${at}, name: "B" }) { id }
      pairRound(input: { ${at}, number: 1 }) { status }
      publishRound(input: { ${at}, number: 1 }) { matches { id } } }`);
    await ask(
      `mutation { setResult(input: { ${at}, match: "${publishRound.matches[0].id}", outcome: HOME_FORFEITS }) { status } }`,
    );
    const read = await ask(`{
      standings(${at}) { items { entrant { name } points tieBreaks } }
      history(${at}, after: 5) { items { event { ... on ResultRecorded { result { outcome source } } } } } }`);
    expect(read.standings.items[0]).toMatchObject({
      entrant: { name: 'B' },
      points: 3,
      tieBreaks: { 'score-for': 0 },
    });
    expect(read.history.items).toEqual([
      { event: { result: { outcome: 'HOME_FORFEITS', source: 'RULING' } } },
    ]);
  });
});
