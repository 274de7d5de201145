import { describe, expect, test } from 'vitest';
import { organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, problem } from '../../support/games.ts';

const lines = (matches) => matches.map(({ home, away }) => [home.name, away?.name ?? 'bye'].sort().join(' '));

describe.each(DATABASES)('on the %s database', (kind) => {
  const here = venue(kind);

  async function swiss(...names: string[]) {
    const [organiser] = await here.players(1);
    return { organiser, ...(await organise(organiser, { format: 'swiss' }, names)) };
  }

  test('the one who is always last gets no second bye while others have had none', async () => {
    const event = await swiss('A', 'B', 'C', 'D', 'E');
    await event.post('/adjustments', { entrant: event.idOf('E'), points: -50, reason: 'To keep them last' });
    const byes = [];
    for (const number of [1, 2, 3, 4]) byes.push((await event.play(number)).at(-1).home.name);
    expect(byes[0]).toBe('E');
    expect(new Set(byes).size).toBe(4);
  });

  test('a rematch at the bottom is avoided by changing the pairs above it', async () => {
    const event = await swiss();
    const rows = [
      '1,A,C,1-0',
      '1,B,D,1-0',
      '1,E,F,0-0',
      '2,C,E,1-0',
      '2,D,F,1-0',
      '2,A,,half-bye',
      '2,B,,half-bye',
    ];
    await ok(event.send(['round,home,away,result', ...rows].join('\n')));
    expect(lines(await event.play(3))).toEqual(['A B', 'C F', 'D E']);
  });

  test('a double click, or two organisers at once, publishes a round once', async () => {
    const [first, second, ...players] = await here.players(6);
    const event = await organise(first, { format: 'swiss', scenario: 'orchard-farm' }, players);
    await event.post('/organisers', { player: second.id });
    const elsewhere = kind === 'server' ? (await here.service.another()).as(second.token) : second;
    const atOnce = (path: string, body?: object) =>
      Promise.all([first, elsewhere, first, elsewhere].map((who) => ok(who.post(event.path + path, body))));

    const drafts = await atOnce('/rounds', { number: 1 });
    const rounds = await atOnce('/rounds/1/publish');
    expect(drafts).toEqual(Array(4).fill(drafts[0]));
    expect(rounds).toEqual(Array(4).fill(rounds[0]));
    expect((await event.get('/matches')).items).toHaveLength(2);
    expect((await ok(first.get(`/v1/games?competition=${event.id}`))).items).toHaveLength(2);
    expect(await problem(first.post(`${event.path}/rounds`, { number: 1 }))).toBe('409 wrong-status');

    const [match] = rounds[0].matches;
    const game = await ok(first.get(`/v1/games/${match.game}`));
    expect(game.status).toBe('active');
    expect(game.seats.map(({ player }) => player.name)).toEqual([match.home.name, match.away.name]);
  });

  test('dropping and returning earns no points', async () => {
    const event = await swiss('A', 'B', 'C', 'D', 'E');
    const entrant = `/entrants/${event.idOf('E')}`;
    await event.post(`${entrant}/byes`, { round: 2 });
    await event.post(`${entrant}/drop`);
    const missed = [...(await event.play(1)), ...(await event.play(2))];
    await event.post(`${entrant}/return`);
    expect(lines(missed).join()).not.toContain('E');
    expect((await event.points()).E).toBe(0);
    expect(lines(await event.play(3)).join()).toContain('E');
  });

  test('a draft older than a result or a change of entrants is stale, and its bye scores nothing', async () => {
    const event = await swiss('A', 'B', 'C');
    const publish = (number: number) =>
      problem(event.organiser.post(`${event.path}/rounds/${number}/publish`));
    expect(await publish(1)).toBe('404 not-found');
    await event.post('/rounds', { number: 1 });
    expect(await event.points()).toEqual({ A: 0, B: 0, C: 0 });
    await event.enter('D');
    expect(await publish(1)).toBe('409 stale-draft');

    const [match] = await event.play(1);
    expect((await event.post('/rounds', { number: 2 })).warnings).toMatchObject([
      { code: 'results-missing' },
    ]);
    await event.rule(match, 'home');
    expect((await event.get('/rounds')).items).toMatchObject([
      { status: 'published' },
      { status: 'draft', stale: true },
    ]);
    expect(await publish(2)).toBe('409 stale-draft');
  });

  test('where no pairing exists, the organiser is told and pairs by hand', async () => {
    const event = await swiss('A', 'B');
    await event.rule((await event.play(1))[0], 'home');
    const { organiser, path } = event;
    const [a, b] = ['A', 'B'].map(event.idOf);
    expect(await problem(organiser.post(`${path}/rounds`, { number: 2 }))).toBe('422 no-pairing');
    const twice = await organiser.put(`${path}/rounds/2`, { matches: [{ home: b, away: a }, { home: a }] });
    expect(twice.body).toMatchObject({
      code: 'invalid-pairing',
      entrants: [a],
      detail: expect.stringContaining('about A.'),
    });
    const draft = await ok(organiser.put(`${path}/rounds/2`, { matches: [{ home: b, away: a }] }));
    expect(draft.warnings).toMatchObject([{ code: 'rematch' }]);
    expect((await event.post('/rounds/2/publish')).matches).toMatchObject([{ home: { name: 'B' } }]);
  });

  test('a tie across a cut is refused until the organiser names who goes through', async () => {
    const event = await swiss('A', 'B', 'C');
    expect(await problem(event.organiser.post(`${event.path}/cut`, { size: 2 }))).toBe('409 tied-cut');
    const cut = await event.post('/cut', { size: 2, through: ['C', 'A'].map(event.idOf) });
    expect(cut).toMatchObject({
      name: 'Winter League: top 2',
      format: 'knockout',
      cutFrom: event.id,
      plannedRounds: 1,
    });
    const { items } = await ok(event.organiser.get(`/v1/competitions/${cut.id}/entrants`));
    expect(items.map(({ name }) => name)).toEqual(['C', 'A']);
  });

  test('standings, pairings and history are sent live', async () => {
    const event = await swiss('A', 'B');
    const [standings, pairings, history] = await Promise.all(
      ['standings/stream', 'rounds/stream', 'history/stream?after=3'].map((rest) =>
        here.service.stream(`${event.path}/${rest}`),
      ),
    );
    expect((await standings.next()).items).toMatchObject([{ points: 0 }, { points: 0 }]);
    expect(await pairings.next()).toEqual({ round: null });
    const [match] = await event.play(1);
    expect((await pairings.next()).round.matches).toEqual([match]);
    await event.rule(match, 'away');
    expect((await standings.next()).items[0]).toMatchObject({ entrant: { name: 'B' }, points: 3 });
    expect((await history.take(3)).map(({ text }) => text)).toEqual([
      'Round 1 was paired.',
      'Round 1 was published.',
      "A v B in round 1: an away win, by an organiser's ruling.",
    ]);
    for (const stream of [standings, pairings, history]) stream.close();
  });
});
