import { describe, expect, test } from 'vitest';
import { concede, organise, soon, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { gameOf, ok, problem } from '../../support/games.ts';

const lines = (matches) =>
  matches.map(({ table, home, away }) => `${table} ${home.name}${away ? `-${away.name}` : ''}`);

describe.each(DATABASES.slice(-1))('on the %s database', (kind) => {
  const here = venue(kind);

  /** Entrants are guests, one for each letter, or else that many players. */
  async function run(format: string, entrants: string | number, settings = {}) {
    const [organiser, ...players] = await here.players(typeof entrants === 'number' ? entrants + 1 : 1);
    const event = await organise(
      organiser,
      { format, ...settings },
      typeof entrants === 'number' ? players : [...entrants],
    );
    const at = (match, rest = '') => `${event.path}/matches/${match.id}${rest}`;
    const sides = (home, away) => ({ home: event.idOf(home), away: away && event.idOf(away) });
    return {
      ...event,
      organiser,
      players,
      at,
      sides,
      add: (home, away, round, more = {}) =>
        organiser.post(`${event.path}/matches`, { ...sides(home, away), round, ...more }),
      remove: (match) => organiser.delete(at(match)),
      round: async (number: number) => lines((await event.get(`/rounds/${number}`)).matches),
      game: (id: string) => ok(organiser.get(`/v1/games/${id}`)),
    };
  }

  async function untilFinal(entrants: string | number = 'ABCD', settings = {}) {
    const event = await run('knockout', entrants, settings);
    const semis = await event.play(1);
    for (const semi of semis) await event.rule(semi, 'home');
    const [final] = await event.play(2);
    return { event, semis, final };
  }

  test('knockout matches and byes that are removed and added again take their old places', async () => {
    const event = await run('knockout', 'ABCDEFG');
    const matches = await event.play(1);
    const shape = async () => (await event.get('/bracket')).rounds.map(({ ties }) => ties.length);
    for (const index of [0, 1, 3]) await ok(event.remove(matches[index]));
    expect(await shape()).toEqual([4, 2, 1]);
    await ok(event.add('C', 'F', 1));
    await ok(event.send('round,home,away,result\n1,D,E,'));
    await ok(event.add('A', null, 1));
    expect(await event.round(1)).toEqual(lines(matches));
    expect(await shape()).toEqual([4, 2, 1]);
  });

  test('a final that is removed can be added again', async () => {
    const { event, final } = await untilFinal();
    await ok(event.remove(final));
    await ok(event.add('A', 'B', 2));
    expect(await event.round(2)).toEqual(['1 A-B']);
  });

  test('an unplayed final follows every kind of correction to a semi-final', async () => {
    const { event, semis } = await untilFinal();
    await event.rule(semis[0], 'away');
    expect(await event.round(2)).toEqual(['1 D-B']);
    await ok(event.send('round,home,away,result\n1,B,C,0-1'));
    expect(await event.round(2)).toEqual(['1 D-C']);
    await event.rule(semis[0], 'both-forfeit');
    expect(await event.round(2)).toEqual(['1 C']);
    await event.rule(semis[0], 'home');
    expect(await event.round(2)).toEqual(['1 A-C']);
    await ok(event.remove(semis[1]));
    await ok(event.add('B', 'C', 1, { result: { outcome: 'home' } }));
    expect(await event.round(2)).toEqual(['1 A-B']);
    await ok(event.add('D', 'C', 2));
    await event.rule(semis[0], 'away');
    expect(await event.round(2)).toEqual(['1 D-B', '2 A-C']);
  });

  test('a played final holds its semi-finals to their winners, until it is cleared', async () => {
    const { event, semis, final } = await untilFinal();
    const { organiser, at } = event;
    await event.rule(final, 'home');
    for (const send of [
      () => organiser.put(at(semis[0], '/result'), { outcome: 'away' }),
      () => organiser.delete(at(semis[0], '/result')),
      () => event.remove(semis[1]),
      () => event.send('round,home,away,result\n1,B,C,0-1'),
    ])
      expect(await problem(send())).toBe('409 later-match-played');
    expect((await event.rule(semis[0], 'home', { home: 2, away: 1 })).winnerLocked).toBe(true);
    await ok(organiser.delete(at(final, '/result')));
    await event.rule(semis[0], 'away');
    expect(await event.round(2)).toEqual(['1 D-B']);
  });

  test("a semi-final's new game moves its winner into the final, which gets a new game too", async () => {
    const { event, semis, final } = await untilFinal(4, { scenario: 'orchard-farm' });
    const [a, b, , d] = event.players;
    expect(await ok(event.organiser.delete(event.at(semis[0], '/result')))).toMatchObject({
      game: null,
      canHaveGame: true,
    });
    await concede(a, (await ok(event.organiser.post(event.at(semis[0], '/game')))).game);
    await soon(() => event.round(2)).toEqual([`1 ${d.name}-${b.name}`]);
    await soon(() => event.game(final.game)).toMatchObject({ status: 'cancelled' });
    const { game } = await event.get(`/matches/${final.id}`);
    await soon(() => event.game(game)).toMatchObject({
      seats: [{ player: { id: d.id } }, { player: { id: b.id } }],
    });
  });

  test('a draw that is corrected to a win loses its unplayed replay', async () => {
    const event = await run('knockout', 'AB');
    const [match] = await event.play(1);
    await event.rule(match, 'draw');
    await event.post(`/matches/${match.id}/replay`);
    await event.rule(match, 'home');
    expect(await event.round(1)).toEqual(['1 A-B']);
  });

  test('a cut waits for results unless forced, and is made once until its knockout is deleted', async () => {
    const event = await run('swiss', 'ABCD');
    const cut = (more = {}) => event.organiser.post(`${event.path}/cut`, { size: 4, ...more });
    await event.rule((await event.play(1))[1], 'home');
    expect((await cut()).body).toMatchObject({
      code: 'results-outstanding',
      detail: expect.stringContaining('A and C'),
    });
    const both = await Promise.all([cut({ force: true }), cut({ force: true })]);
    expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
    await ok(event.organiser.delete(`/v1/competitions/${both.find(({ status }) => status === 201).body.id}`));
    await ok(cut({ force: true }));
  });

  test('erasing an account drops the player and ends their games', async () => {
    const event = await run('swiss', 4, { scenario: 'orchard-farm' });
    const [gone] = event.players;
    const [match] = await event.play(1);
    const invitation = await gameOf(event.organiser, { seats: [{ side: 'blue', player: gone.id }] });
    await ok(gone.delete('/v1/me'));
    expect((await event.game(match.game)).status).toBe('finished');
    expect((await event.game(invitation.id)).status).toBe('cancelled');
    await soon(() => event.get(`/matches/${match.id}`)).toMatchObject({ result: { outcome: 'away' } });
    expect(JSON.stringify(await event.play(2))).not.toContain(event.idOf(gone));
    expect(await problem(event.organiser.post(`${event.path}/entrants/${event.idOf(gone)}/return`))).toBe(
      '409 player-erased',
    );
  });

  test.each([
    [{}, 0],
    [{ points: { bye: 2 } }, 2],
  ])("a round robin's idle round, with %j, scores %i", async (settings, points) => {
    const event = await run('round-robin', 'ABCDE', settings);
    await event.play(1);
    expect((await event.points()).A).toBe(points);
  });

  test('nobody scores twice in a round', async () => {
    const event = await run('swiss', 'ABC');
    await event.play(1);
    await event.enter('D');
    await ok(event.add('C', 'D', 1, { result: { outcome: 'away' } }));
    expect(await event.points()).toEqual({ A: 0, B: 0, C: 0, D: 3 });
    for (const send of [
      () => event.add('C', 'D', 1),
      () => event.add('D', 'C', 1),
      () => event.add('A', null, 1),
      () => event.send('round,home,away,result\n1,A,D,1-0'),
    ])
      expect(await problem(send())).toBe('409 already-paired');
  });

  test('a file can list an entrant twice in a named round, and not in a numbered one', async () => {
    const event = await run('round-robin', 'ABC');
    const file = (round: string) => `round,home,away,result\n${round},A,B,1-0\n${round},A,C,1-0`;
    expect(await problem(event.send(file('1')))).toBe('409 already-paired');
    await ok(event.send(file('Group A')));
    expect((await event.points()).A).toBe(6);
  });

  test('requested byes have a limit, and a draft that ignores one says so', async () => {
    const event = await run('swiss', 'AB', { maxRequestedByes: 1 });
    const ask = (round: number) =>
      event.organiser.post(`${event.path}/entrants/${event.idOf('A')}/byes`, { round });
    await ok(ask(1));
    expect(await problem(ask(2))).toBe('409 no-byes-left');
    const draft = await ok(
      event.organiser.put(`${event.path}/rounds/1`, { matches: [event.sides('A', 'B')] }),
    );
    expect(draft.warnings).toMatchObject([{ code: 'bye-requested', entrants: [{ name: 'A' }] }]);
    await event.post('/rounds/1/publish');
    await ok(ask(2));
  });

  test('a declined league game can be offered again, and its match withdrawn until it starts', async () => {
    const event = await run('league', 2, { scenario: 'orchard-farm' });
    const [home, away] = event.players;
    const add = () => ok(home.post(`${event.path}/matches`, event.sides(home, away)));
    const match = await add();
    expect(await problem(home.post(event.at(match, '/game')))).toBe('409 wrong-status');
    await ok(away.post(`/v1/games/${match.game}/seats/german/decline`));
    await soon(() => event.get(`/matches/${match.id}`)).toMatchObject({ game: null });
    const { game } = await ok(away.post(event.at(match, '/game')));
    await ok(home.post(`/v1/games/${game}/seats/${(await event.game(game)).seats[0].side}`));
    expect(await problem(home.delete(event.at(match)))).toBe('409 wrong-status');

    const other = await add();
    expect(await problem(away.delete(event.at(other)))).toBe('403 forbidden');
    await ok(home.delete(event.at(other)));
    expect((await event.game(other.game)).status).toBe('cancelled');
  });

  test("an organiser's result in their own match is a report, which a dispute answers with its own score", async () => {
    const event = await run('league', 1);
    const {
      organiser,
      players: [rival],
    } = event;
    await event.enter(organiser);
    const match = await ok(event.add(organiser, rival, undefined, { result: { outcome: 'draw' } }));
    expect(match.status).toBe('reported');
    expect((await ok(organiser.put(event.at(match, '/result'), { outcome: 'home' }))).status).toBe(
      'reported',
    );
    expect(await problem(organiser.post(event.at(match, '/confirm')))).toBe('409 wrong-status');
    const claim = { outcome: 'away', scores: { home: 1, away: 4 } };
    expect(await problem(rival.put(event.at(match, '/result'), { ...claim, ruling: true }))).toBe(
      '403 forbidden',
    );
    expect((await ok(rival.post(event.at(match, '/dispute'), claim))).claim).toMatchObject(claim);
    expect(await ok(organiser.put(event.at(match, '/result'), { ...claim, ruling: true }))).toMatchObject({
      claim: null,
      result: { source: 'ruling' },
    });
  });

  test('a round with no results is withdrawn, with its byes and games, and paired again', async () => {
    const event = await run('swiss', 3, { scenario: 'orchard-farm' });
    const withdraw = () => event.organiser.delete(`${event.path}/rounds/1`);
    const [first] = await event.play(1);
    await ok(withdraw());
    expect(Object.values(await event.points())).toEqual([0, 0, 0]);
    expect((await event.game(first.game)).status).toBe('cancelled');
    const [again] = await event.play(1);
    expect((await event.game(again.game)).status).toBe('active');
    await event.rule(again, 'home');
    expect(await problem(withdraw())).toBe('409 has-results');
  });

  test('a competition with no results is deleted, and one with results is archived', async () => {
    const unplayed = await run('swiss', 2, { scenario: 'orchard-farm' });
    const [{ game }] = await unplayed.play(1);
    const listed = async ({ organiser }, query = '') =>
      (await ok(organiser.get(`/v1/competitions?organiser=me${query}`))).items.length;
    await ok(unplayed.organiser.delete(unplayed.path));
    expect(await problem(unplayed.organiser.get(`${unplayed.path}/history`))).toBe('404 not-found');
    expect(await problem(unplayed.organiser.post(`${unplayed.path}/entrants`, { name: 'X' }))).toBe(
      '404 not-found',
    );
    expect((await unplayed.game(game)).status).toBe('cancelled');
    expect(await listed(unplayed)).toBe(0);

    const event = await run('league', 'AB');
    await ok(event.add('A', 'B', undefined, { result: { outcome: 'home' } }));
    expect(await problem(event.organiser.delete(event.path))).toBe('409 has-results');
    await event.post('/archive');
    expect([await listed(event), await listed(event, '&archived=true')]).toEqual([0, 1]);
    expect(await problem(event.add('A', 'B', undefined))).toBe('409 archived');
    expect((await event.points()).A).toBe(3);
    await ok(event.organiser.delete(`${event.path}/archive`));
    await ok(event.add('A', 'B', undefined));
  });
});
