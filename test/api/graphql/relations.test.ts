import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { concede, organise, soon } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { deployedDuel, DUEL, gameOf, ok, sharedService, SOLO } from '../../support/games.ts';
import { asRest, everything, graphqlAt, withoutNulls } from '../../support/graphql.ts';

const DASHBOARD = `{
  me {
    competitions(limit: 20) {
      items {
        name
        standings { items { rank entrant { name entrant { player { profile { rating } } } } } }
        myNextMatch {
          home { name }
          away { name }
          linkedGame { id status creator { name } state { ... on CountdownState { soldiers { id } } } }
        }
      }
    }
  }
}`;

const GAME_ROWS = `{
  games(player: "me", limit: 8) {
    items {
      game { seats { player { profile { name } } } state { __typename } }
      events(limit: 2) { items { seq } }
      options { seq }
      linkedCompetition { name organisers { name } roundList(limit: 2) { items { number } } }
      match { status linkedRound { number } }
    }
  }
}`;

/** A Swiss in its first round, whose matches have games. */
async function swissOf(organiser, players, settings = {}) {
  const desk = await organise(
    organiser,
    { format: 'swiss', rounds: 2, scenario: DUEL, ...settings },
    players,
  );
  return { ...desk, matches: await desk.play(1) };
}

describe.each(DATABASES)('a dashboard, on the %s database', (kind) => {
  const shared = sharedService(kind);
  let joined = 0;

  async function enterMore(count: number) {
    for (let made = 0; made < count; made++) {
      const rival = await shared.service.signUp(`Rival ${++joined}`);
      await swissOf(shared.bob, [shared.ann, rival], { name: `Swiss ${joined}` });
    }
  }

  test('is one query: my competitions, each with its standings and my next match, with its game', async () => {
    await enterMore(2);
    const { competitions } = await graphqlAt(shared.service.url, shared.ann.token).get(DASHBOARD);
    expect(competitions.items.map(({ name }) => name)).toEqual(['Swiss 2', 'Swiss 1']);
    for (const { name, standings, myNextMatch } of competitions.items) {
      const names = ['ann', name.replace('Swiss', 'Rival')].sort();
      expect(standings.items.map(({ entrant }) => entrant.name).sort()).toEqual(names);
      expect(standings.items[0].entrant.entrant.player.profile.rating).toBe(1500);
      expect([myNextMatch.home.name, myNextMatch.away.name].sort()).toEqual(names);
      expect(myNextMatch.linkedGame.state.soldiers).toHaveLength(4);
    }
  });

  test.runIf(kind === 'server')('takes no more SQL statements for more rows, cached or not', async () => {
    const query = vi.spyOn(pg.Client.prototype, 'query');
    onTestFinished(() => query.mockRestore());
    async function statements(url: string, document: string) {
      query.mockClear();
      const answer = await graphqlAt(url, shared.ann.token).get(document);
      // Jobs, streams and an operator's acts are polled all the while, and what has expired is swept.
      const texts = query.mock.calls.map(([sent]) => sent.text ?? sent);
      const background =
        /\b(job|beat|pg_notify|BEGIN|COMMIT)\b|^SELECT( 1)?$|^\s*DELETE|(suspended|hidden)_at" >/;
      const own = texts.filter((text) => !background.test(text));
      return { rows: (answer.competitions ?? answer).items.length, count: own.length };
    }
    async function measure() {
      const counts = [];
      for (const document of [DASHBOARD, GAME_ROWS]) {
        const cold = await shared.service.another();
        counts.push(await statements(cold.url, document), await statements(cold.url, document));
        await cold.close();
      }
      return counts;
    }
    const few = await measure();
    await enterMore(6);
    const many = await measure();
    expect(few.every(({ count }) => count > 3)).toBe(true);
    expect(many).toEqual(few.map(({ rows, count }) => ({ rows: rows + 6, count })));
  });
});

describe('relations', () => {
  const shared = sharedService(DATABASES.at(-1));
  const as = (player?) => graphqlAt(shared.service.url, player?.token);

  test('lead from a game to its competition, match, creator and players, and back', async () => {
    const { ann, bob, eve } = shared;
    const { id, matches } = await swissOf(eve, [ann, bob]);
    const [{ id: match, game }] = matches;
    const { createdBy, seats } = await ok(ann.get(`/v1/games/${game}`));
    expect(
      await as().get(`{ game(id: "${game}") {
        creator { id }
        seats { player { profile { id games(competition: "${id}") { items { id } } } } }
        linkedCompetition { id bracket { rounds { number } } entrants { items { player { id } nextMatch { id } } } }
        match { id competition { id } linkedGame { id } linkedRound { number } }
      } }`),
    ).toEqual({
      creator: createdBy && { id: createdBy },
      seats: seats.map(({ player }) => ({
        player: { profile: { id: player.id, games: { items: [{ id: game }] } } },
      })),
      linkedCompetition: {
        id,
        bracket: null,
        entrants: { items: [ann, bob].map(({ id }) => ({ player: { id }, nextMatch: { id: match } })) },
      },
      match: { id: match, competition: { id }, linkedGame: { id: game }, linkedRound: { number: 1 } },
    });

    await concede(ann, game);
    await soon(() => as(ann).get(`{ competition(id: "${id}") { myNextMatch { id } } }`)).toEqual({
      myNextMatch: null,
    });
  });

  test("lead from a ladder's history to each attempt, until it is removed", async () => {
    const desk = await organise(shared.eve, { format: 'ladder', scenario: 'hamlet-sweep' }, ['Guest']);
    const attempts = [];
    for (const score of [1, 2, 3])
      attempts.push(await desk.post('/attempts', { entrant: desk.idOf('Guest'), score }));
    await ok(shared.eve.delete(`${desk.path}/attempts/${attempts[1].id}`));
    const { items } = await as().get(
      `{ history(competitionId: "${desk.id}") { items { event { ... on AttemptScored { linkedAttempt { score } } } } } }`,
    );
    expect(items.map(({ event }) => event.linkedAttempt).filter((each) => each !== undefined)).toEqual([
      { score: 1 },
      null,
      { score: 3 },
    ]);
  });

  test('see what an earlier mutation of the same document did', async () => {
    const { id } = await gameOf(shared.ann);
    const deploy = (side) =>
      `${side}: play(input: { gameId: "${id}", side: "${side}", command: { countdown: { deploy: {} } } }) { seq game { seq } }`;
    const { data } = await as(shared.ann).ask(`mutation { ${deploy('red')} ${deploy('blue')} }`);
    expect([data.red.game.seq, data.blue.game.seq]).toEqual([data.red.seq, data.blue.seq]);
  });

  describe('hide what their routes hide:', () => {
    /** A relation's answer and its route's, for the same reader. Both are null if the route finds nothing. */
    async function both(reader, document: string, type: string, path: string) {
      const { data, errors } = await as(reader).ask(document.replace('ALL', everything(type)));
      let value = data;
      while (value && Object.keys(value).length === 1) [value] = Object.values(value);
      const { status, body } = await (reader ?? shared.service).get(path);
      expect(errors?.[0].extensions.code).toBe(status === 200 || status === 404 ? undefined : body.code);
      expect(withoutNulls({ answer: asRest(type, value) })).toEqual(
        withoutNulls({ answer: status === 200 ? body : null }),
      );
      return status;
    }

    async function statuses(document: string, type: string, path: string) {
      const found = [];
      for (const reader of [shared.ann, shared.eve, undefined])
        found.push(await both(reader, document, type, path));
      return found;
    }

    test('the private parent of a fork, from a player of the fork alone', async () => {
      const parent = await deployedDuel(shared.ann, shared.bob, { visibility: 'private' });
      await concede(shared.bob, parent.id);
      const seats = [
        { side: 'red', player: 'me' },
        { side: 'blue', player: shared.eve.id },
      ];
      const fork = await ok(shared.ann.post(`${parent.path}/forks`, { at: parent.seq, seats }));
      const document = `{ game(id: "${fork.id}") { parent { game ALL } } }`;
      expect(await both(shared.ann, document, 'Game', parent.path)).toBe(200);
      expect(await both(shared.eve, document, 'Game', parent.path)).toBe(404);
    });

    test("a player's private games", async () => {
      const { id } = await gameOf(shared.ann, { visibility: 'private' });
      const document = `{ player(id: "${shared.ann.id}") { games ALL } }`;
      await statuses(document, 'GamePage', `/v1/games?player=${shared.ann.id}`);
      const sees = async (reader) =>
        JSON.stringify(await as(reader).get(document.replace('ALL', '{ items { id } }'))).includes(id);
      expect([await sees(shared.ann), await sees(shared.eve)]).toEqual([true, false]);
    });

    test('a hand, in the state, the events and the options', async () => {
      const game = await gameOf(shared.ann, SOLO);
      await ok(game.send('squad', { type: 'deploy' }));
      const under = (field) => `{ game(id: "${game.id}") { ${field} ALL } }`;
      await statuses(under('events'), 'GameEventPage', `${game.path}/events`);
      expect(await statuses(under('options'), 'Options', `${game.path}/options`)).toEqual([200, 403, 401]);
      await statuses(`{ record(gameId: "${game.id}") { game ALL } }`, 'Game', game.path);
      const handOf = async (reader) => {
        const rows = '{ games(limit: 1) { items { game { state { ... on GrasshoppersState { hand } } } } } }';
        return (await as(reader).get(rows)).items[0].game.state.hand;
      };
      expect(await handOf(shared.ann)).not.toHaveLength(0);
      expect(await handOf(shared.eve)).toBeNull();
    });

    test('a draft round', async () => {
      const { ann, bob, eve } = shared;
      const desk = await organise(ann, { format: 'swiss', rounds: 2, scenario: DUEL }, [bob, eve]);
      await desk.post('/rounds', { number: 1 });
      const under = (field) => `{ competition(id: "${desk.id}") { ${field} } }`;
      await statuses(under('roundList ALL'), 'RoundPage', `${desk.path}/rounds`);
      await statuses(under('round(number: 1) ALL'), 'Round', `${desk.path}/rounds/1`);
      await statuses(under('history ALL'), 'HistoryPage', `${desk.path}/history`);
      expect(await as(eve).get(under('myNextMatch { id }'))).toEqual({ myNextMatch: null });
    });
  });

  describe('cost', () => {
    const refusal = { code: 'invalid-request', limit: 'cost' };

    test('for each row of each list above them, so that nested lists are refused before any work', async () => {
      const nested = (limit) =>
        `{ games(limit: ${limit}) { items { creator { games(limit: ${limit}) { items { events(limit: ${limit}) { items { seq } } } } } } } }`;
      expect((await as().ask(nested(5))).errors).toBeUndefined();
      const refused = await as().ask(nested(100));
      expect(refused).toMatchObject({ errors: [{ extensions: refusal }] });
      expect(refused.data).toBeUndefined();
    });

    test('by the variables of an inner list', async () => {
      const query = 'query ($n: Int) { games(limit: 100) { items { events(limit: $n) { items { seq } } } } }';
      expect((await as().ask(query, { n: 10 })).errors).toBeUndefined();
      expect((await as().ask(query, { n: 1000 })).errors[0].extensions).toMatchObject(refusal);
    });

    test('as they are followed, so that lists with no limit cannot multiply', async () => {
      const desk = await organise(shared.eve, { format: 'league', games: 'none' });
      const rows = Array.from({ length: 60 }, (_, row) => `Home ${row},Away ${row},1,0`);
      await ok(desk.send(['home,away,home score,away score', ...rows].join('\n')));
      const entrants = (inner) => `entrants { items { ${inner} } }`;
      const again = (inner) => entrants(`competition { ${inner} }`);
      const { errors } = await as().ask(
        `{ competition(id: "${desk.id}") { ${again(again(entrants('id name')))} } }`,
      );
      expect(errors).toMatchObject([{ extensions: { code: 'too-large', limit: 'cost' } }]);
    });
  });
});
