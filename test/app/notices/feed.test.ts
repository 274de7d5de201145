import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../../src/client/index.ts';
import { organise, soon } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { deployedDuel, gameOf, ok, problem, sharedService, SOLO } from '../../support/games.ts';
import { startReceiver } from './receiver.ts';

describe.each(DATABASES)('on the %s database', (kind) => {
  const here = sharedService(kind, { allowPrivateWebhooks: true });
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

  test('self-play, forks and bots are marked, and a stream, a list or a webhook can leave them out', async () => {
    const [mia, ned] = [await here.service.signUp('Mia'), await here.service.signUp('Ned')];
    const exclude = ['self-play', 'fork', 'bots-only', 'against-bot'];
    const query = `types=game-ended&${exclude.map((mark) => `exclude=${mark}`).join('&')}`;
    const receiver = await startReceiver();
    const hook = await ok(mia.post('/v1/me/webhooks', { url: receiver.url, types: ['game-ended'], exclude }));
    const [all, narrow] = [await listen('?types=game-ended'), await listen(`?${query}`)];
    const own = await mia.stream(`/v1/me/stream?${query}`);
    onTestFinished(own.close);
    const concede = ({ id }, side) =>
      ok(mia.post(`/v1/games/${id}/commands`, { side, command: { type: 'concede' } }));
    const bot = (side) => ({ side, bot: 'greedy' });

    await concede(await gameOf(mia), 'red');
    await concede(await gameOf(mia, { seats: [{ side: 'red', player: 'me' }, bot('blue')] }), 'red');
    const solo = await gameOf(mia, SOLO);
    await concede(await ok(mia.post(`${solo.path}/forks`, { at: solo.seq, seats: SOLO.seats })), 'squad');
    await gameOf(mia, { seats: [bot('red'), bot('blue')] });
    const marked = await all.take(4);
    expect(marked).toMatchObject([
      { marks: ['self-play'], text: 'Mia played both sides of Duel, and the blue side won by concession.' },
      { marks: ['against-bot'], text: 'The greedy bot beat Mia at Duel by concession.' },
      { marks: ['fork'], text: expect.stringMatching(/^From a position in another game: Mia lost/) },
      { marks: ['bots-only'] },
    ]);
    const duel = await deployedDuel(mia, ned);
    await concede(duel, 'red');
    await concede(solo, 'squad');

    const plain = [duel.id, solo.id];
    const idsOf = (items) => items.map(({ gameId }) => gameId);
    const listed = async (path) => idsOf((await ok(mia.get(path))).items);
    expect(await narrow.take(2)).toMatchObject(plain.map((gameId) => ({ gameId, marks: [] })));
    expect(idsOf(await (await listen(`?${query}&last=2`)).take(2))).toEqual(plain);
    expect(await listed(`/v1/happenings?${query}&limit=2`)).toEqual(plain.toReversed());
    expect(await listed('/v1/happenings?types=game-ended&exclude=fork&limit=4')).not.toContain(
      marked[2].gameId,
    );
    expect(idsOf(await own.take(2))).toEqual(plain);
    expect(await listed(`/v1/me/notices?${query}`)).toEqual(plain);
    expect(hook.exclude).toEqual(exclude);
    await soon(async () => idsOf(receiver.received.map(({ body }) => JSON.parse(body))).sort()).toEqual(
      plain.toSorted(),
    );
    expect(await problem(mia.get('/v1/happenings?exclude=bots'))).toBe('400 invalid-request');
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
