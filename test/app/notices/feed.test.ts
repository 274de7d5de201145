import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../../src/client/index.ts';
import { organise } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { gameOf, ok, problem, sharedService, SOLO } from '../../support/games.ts';

describe.each(DATABASES)('on the %s database', (kind) => {
  const here = sharedService(kind);
  let far;
  beforeAll(async () => void (far = kind === 'server' ? await here.service.another() : here.service));

  async function listen(query = '', headers = {}, on = far) {
    const stream = await on.stream(`/v1/feed${query}`, headers);
    onTestFinished(stream.close);
    return stream;
  }

  async function conceded(player, request = {}) {
    const game = await gameOf(player, { ...SOLO, ...request });
    await ok(game.send('squad', { type: 'concede' }));
    return game.id;
  }

  test('a public game is told in words, and a private one never, even to its own player', async () => {
    const streams = [await listen(), await listen('', {}, far.as(here.ann.token))];
    await conceded(here.ann, { visibility: 'private' });
    const gameId = await conceded(here.ann);
    for (const stream of streams)
      expect(await stream.take(2)).toMatchObject([
        { type: 'game-started', gameId, text: 'Ann started a game of Hamlet Sweep.' },
        { type: 'game-ended', gameId, result: { reason: 'conceded' } },
      ]);
  });

  test('the list goes backwards by pages, with the names of today and no private game', async () => {
    const player = await here.service.signUp('Lister');
    const gameId = await conceded(player);
    await conceded(player, { visibility: 'private' });
    await ok(player.patch('/v1/me', { name: 'Relisted' }));
    const list = (query) => ok(far.get(`/v1/happenings?player=${player.id}&limit=1${query}`));
    const { items, next } = await list('');
    expect(items).toMatchObject([{ type: 'game-ended', gameId }]);
    expect(await list(`&after=${next}`)).toMatchObject({
      items: [{ type: 'game-started', text: 'Relisted started a game of Hamlet Sweep.' }],
      next: null,
    });
  });

  test('it is filtered by competition, player and scenario, and a filter that names nothing is refused', async () => {
    const desk = await organise(here.eve, { format: 'swiss', rounds: 1 }, ['Cara', 'Dev']);
    const [league, bobs, farms] = await Promise.all(
      [`competition=${desk.id}`, `player=${here.bob.id}`, 'scenario=orchard-farm'].map((query) =>
        listen(`?${query}`),
      ),
    );
    await conceded(here.ann);
    const own = await conceded(here.bob);
    const farm = await gameOf(here.ann, {
      scenario: 'orchard-farm',
      seats: ['british', 'german'].map((side) => ({ side, player: 'me' })),
    });
    await desk.rule((await desk.play(1))[0], 'draw');
    expect((await league.take(2)).map(({ type }) => type)).toEqual(['round-published', 'match-result']);
    expect((await bobs.next()).gameId).toBe(own);
    expect((await farms.next()).gameId).toBe(farm.id);
    for (const name of ['competition', 'player'])
      expect(await problem(far.stream(`/v1/feed?${name}=none`))).toBe('404 not-found');
  });

  test('a reader that hops between instances while games end at once gets each exactly once', async () => {
    await conceded(here.ann);
    let { cursor } = await (await listen('?last=1')).next();
    const instances = [here.service, far];
    const ending = Promise.all(
      Array.from({ length: 30 }, (_, index) => conceded(instances[index % 2].as(here.ann.token))),
    );
    const heard = [];
    for (let hop = 0; heard.length < 30; hop++) {
      const stream = await listen('?types=game-ended', { 'last-event-id': cursor }, instances[hop % 2]);
      heard.push(...(await stream.take(3)));
      stream.close();
      cursor = heard.at(-1).cursor;
    }
    expect(heard.map(({ gameId }) => gameId).sort()).toEqual((await ending).sort());
  });

  test('the typed client misses nothing when it is cut off before its first item', async () => {
    const cut = new AbortController();
    let [connections, gameId] = [0, ''];
    async function cutOnce(url, init) {
      if (connections++ > 0) {
        gameId = await conceded(here.bob);
        return fetch(url, init);
      }
      const response = await fetch(url, { ...init, signal: cut.signal });
      const watch = new TransformStream({
        transform(bytes, stream) {
          stream.enqueue(bytes);
          if (Buffer.from(bytes).includes('id: ')) stream.terminate();
        },
      });
      return new Response(response.body.pipeThrough(watch), response);
    }
    onTestFinished(() => cut.abort());
    const feed = createClient({ url: far.url, fetch: cutOnce }).feed({
      types: ['game-ended', 'match-result'],
    });
    expect((await feed.next()).value).toMatchObject({ type: 'game-ended', gameId });
    await feed.return();
  });
});
