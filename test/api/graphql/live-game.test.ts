import { expect, test } from 'vitest';
import { concede } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { deployedDuel, eventsOf, gameOf, ok, playToEnd, sharedService, SOLO } from '../../support/games.ts';
import { graphqlAt } from '../../support/graphql.ts';

const shared = sharedService(DATABASES.at(-1));

function follow(id: string, selection: string, player?) {
  const results = graphqlAt(shared.service.url, player?.token)
    .connect()
    .open(`subscription { liveGame(id: "${id}") { ${selection} } }`);
  return async () => {
    const { value } = await results.next();
    expect(value?.errors).toBeUndefined();
    return value?.data.liveGame;
  };
}

test('liveGame sends the game at once, and after each command, and ends with it', async () => {
  const game = await gameOf(shared.ann);
  const next = follow(game.id, 'seq hash');
  const stream = await shared.service.stream(`${game.path}/live`);
  expect(await next()).toEqual({ seq: game.seq, hash: game.hash });
  const receipts = await playToEnd(shared.ann, game.path);
  for (const { seq, hash } of receipts) expect(await next()).toEqual({ seq, hash });
  expect(await next()).toBeUndefined();

  const views = await stream.rest();
  expect(views.map(({ seq }) => seq)).toEqual([game, ...receipts].map(({ seq }) => seq));
  for (const view of views) expect(view).toEqual(await ok(shared.service.get(`${game.path}?at=${view.seq}`)));
});

test('commands that come faster than they are read are each sent', async () => {
  const seats = [
    { side: 'red', player: 'me' },
    { side: 'blue', bot: 'random' },
  ];
  const game = await gameOf(shared.ann, { seats });
  const other = DATABASES.includes('server') ? await shared.service.another() : shared.service;
  const stream = await other.stream(`${game.path}/live`);
  const { seq } = await stream.next();
  await ok(game.send('red', { type: 'deploy' }));
  await concede(shared.ann, game.id);
  const events = await eventsOf(shared.ann, game.path);
  const ends = events.filter(
    (event, index) => event.seq > seq && (events[index + 1]?.type ?? 'declared') === 'declared',
  );
  expect((await stream.rest()).map((view) => view.seq)).toEqual(ends.map((event) => event.seq));
});

test('a hand is sent to its seat alone', async () => {
  const game = await gameOf(shared.ann, SOLO);
  const selection = 'state { ... on GrasshoppersState { hand handSize } }';
  const readers = [shared.eve, shared.ann, undefined].map((player) => follow(game.id, selection, player));
  for (const next of readers) await next();
  await ok(game.send('squad', { type: 'deploy' }));
  const [eve, ann, stranger] = await Promise.all(readers.map(async (next) => (await next()).state));
  expect(ann.hand).toHaveLength(ann.handSize);
  expect(ann.handSize).toBeGreaterThan(0);
  for (const state of [eve, stranger]) expect(state).toEqual({ hand: null, handSize: ann.handSize });
});

test('relations are loaded again for each message', async () => {
  const game = await deployedDuel(shared.ann, shared.bob);
  const next = follow(game.id, 'seq creator { name } options { seq }');
  expect(await next()).toEqual({ seq: game.seq, creator: { name: 'ann' }, options: { seq: game.seq } });
  const { seq } = await ok(game.send(game.first.side, { type: 'pass' }, {}, game.first.player));
  expect(await next()).toMatchObject({ seq, options: { seq } });
});

test('a private game is not found by an outsider', async () => {
  const { id } = await gameOf(shared.ann, { visibility: 'private' });
  await expect(follow(id, 'seq', shared.eve)()).rejects.toMatchObject([
    { extensions: { code: 'not-found' } },
  ]);
});

test('a game that has ended is sent once, and not again to a reader who reconnects', async () => {
  const game = await gameOf(shared.ann);
  const { seq } = await concede(shared.ann, game.id);
  const stream = await shared.service.stream(`${game.path}/live`);
  expect(await stream.rest()).toMatchObject([{ seq, status: 'finished' }]);
  const again = await shared.service.stream(`${game.path}/live`, { 'last-event-id': stream.ids[0] });
  expect(again.status).toBe(204);
});
