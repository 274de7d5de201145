import { describe, expect, test } from 'vitest';
import { BOT_NAMES } from '../../../src/engine/game/events.ts';
import { verify } from '../../../src/rulesets/verify.ts';
import { DATABASES } from '../../support/database.ts';
import {
  eventsOf,
  gameOf,
  ok,
  playToEnd,
  pointers,
  problem,
  sharedService,
  SOLO,
} from '../../support/games.ts';

const concede = (player, { id }, side) =>
  ok(player.post(`/v1/games/${id}/commands`, { side, command: { type: 'concede' } }));
const idsIn = async (listing) => (await ok(listing)).items.map(({ id }) => id);

describe.each(DATABASES)('tries, on the %s database', (kind) => {
  const shared = sharedService(kind);

  /** A finished game of Ann's, with its last command. */
  async function played(request = {}) {
    const game = await gameOf(shared.ann, request);
    await playToEnd(shared.ann, game.path);
    const { seq, data } = (await eventsOf(shared.ann, game.path)).findLast(({ type }) => type === 'declared');
    return { ...game, at: seq, side: data.side };
  }

  test.for([
    ['Countdown', {}],
    ['Grasshoppers', SOLO],
  ])('any viewer can try a command of %s again, from just before it', async ([, request]) => {
    const { eve } = shared;
    const { id, path, at, side, commitment } = await played(request);
    const tried = await ok(eve.post(`${path}/forks`, { at: at + 1, try: true }));
    expect(tried).toMatchObject({
      status: 'active',
      visibility: 'private',
      rated: false,
      toAct: [side],
      tryOf: { gameId: id, commandSeq: at },
      state: (await ok(eve.get(`${path}?at=${at - 1}`))).state,
    });
    expect(tried.commitment).not.toBe(commitment);
    for (const seat of tried.seats)
      expect(seat).toMatchObject(seat.side === side ? { player: { id: eve.id } } : { bot: BOT_NAMES.at(-1) });

    await concede(eve, tried, side);
    expect(verify(await ok(eve.get(`/v1/games/${tried.id}/record`))).verdict).toBe('sound');
    expect(await problem(shared.ann.get(`/v1/games/${tried.id}`))).toBe('404 not-found');
  });

  test('the umpire deals a try of a game with real cards, even of the first command of a fork', async () => {
    const { ann } = shared;
    const table = await gameOf(ann, { ...SOLO, chance: 'reported' });
    await ok(table.send('squad', { type: 'deploy' }, { cards: ['XR', 'XB', 'AS', 'KS', 'QS', 'JS', '10S'] }));
    const { seq } = await ok(table.send('squad', { type: 'concede' }));
    const tried = await ok(ann.post(`${table.path}/forks`, { at: seq, try: true }));
    expect(tried).toMatchObject({ chance: 'seeded', status: 'active' });

    await concede(ann, tried, 'squad');
    const again = await ok(ann.post(`/v1/games/${tried.id}/forks`, { at: 2, try: true }));
    expect(again).toMatchObject({ state: table.state, tryOf: { gameId: tried.id, commandSeq: 2 } });
    await playToEnd(ann, `/v1/games/${again.id}`);
    expect(verify(await ok(ann.get(`/v1/games/${again.id}/record`))).verdict).toBe('sound');
  });

  test('a try, its fork and its rematch are listed only when they are asked for', async () => {
    const { bob } = shared;
    const { id, path, at, side } = await played();
    const tried = await ok(bob.post(`${path}/forks`, { at, try: true }));
    await concede(bob, tried, side);
    const fork = await ok(bob.post(`/v1/games/${tried.id}/forks`, { at: tried.seq }));
    const rematch = await ok(bob.post(`/v1/games/${tried.id}/rematch`));
    for (const game of [fork, rematch])
      expect(game).toMatchObject({ status: 'active', visibility: 'private', tryOf: tried.tryOf });

    for (const query of ['player=me', 'toAct=me'])
      expect(await idsIn(bob.get(`/v1/games?${query}`))).toEqual([]);
    for (const tryOf of [id, 'any'])
      expect(await idsIn(bob.get(`/v1/games?tryOf=${tryOf}`))).toEqual([rematch.id, fork.id, tried.id]);
    expect(await idsIn(shared.ann.get(`/v1/games?tryOf=${id}`))).toEqual([]);
    for (const reading of [
      bob.get('/v1/happenings'),
      bob.get('/v1/me/notices?exclude=try'),
      shared.ann.get('/v1/me/notices'),
    ])
      expect(JSON.stringify(await ok(reading))).not.toContain(tried.id);
    expect(await idsIn(bob.get('/v1/me/notices?waiting=true'))).toEqual([]);
  });

  test('a try may have another bot, but no other person, and needs a command of a finished game', async () => {
    const { ann, bob } = shared;
    const { path, at, side } = await played();
    const other = side === 'red' ? 'blue' : 'red';
    const tryWith = (request) => ann.post(`${path}/forks`, { at, try: true, ...request });
    const { seats } = await ok(tryWith({ seats: [{ side: other, bot: 'random' }] }));
    expect(seats.find((seat) => seat.side === other).bot).toBe('random');
    for (const seat of [{ side: other, player: bob.id }, { side: other }])
      expect(await pointers(tryWith({ seats: [seat] }))).toEqual(['/seats']);
    expect(await pointers(tryWith({ at: 1 }))).toEqual(['/at']);
    const running = await gameOf(ann);
    expect(await problem(ann.post(`${running.path}/forks`, { at: 1, try: true }))).toBe('409 wrong-status');
  });
});
