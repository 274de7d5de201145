import { describe, expect, test } from 'vitest';
import { sha256 } from '../../../src/engine/record/digest.ts';
import { DATABASES } from '../../support/database.ts';
import {
  deployedDuel,
  DUEL,
  eventsOf,
  gameOf,
  ok,
  pointers,
  problem,
  sharedService,
  SOLO,
} from '../../support/games.ts';
import { serviceOn } from '../../support/service.ts';

const RED = { side: 'red', player: 'me' };

describe.each(DATABASES)('meeting for a game, on the %s database', (kind) => {
  const shared = sharedService(kind);
  const invitation = (more = {}) =>
    gameOf(shared.ann, { seats: [RED, { side: 'blue', player: shared.bob.id }], ...more });
  const listed = async (reader, query) =>
    (await ok(reader.get(`/v1/games?${query}`))).items.map(({ id }) => id);

  test('a game is open until its last seat is taken, and only one of two who race gets it', async () => {
    const game = await gameOf(shared.ann, { seats: [RED] });
    expect(game).toMatchObject({
      status: 'open',
      toAct: [],
      seats: [
        { status: 'taken', player: { name: 'ann' } },
        { status: 'open', player: null },
      ],
    });
    expect(await problem(game.send('red', { type: 'deploy' }))).toBe('409 wrong-status');

    const replies = await Promise.all(
      [shared.bob, shared.eve].map((player) => player.post(`${game.path}/seats/blue`)),
    );
    expect(replies.map(({ body }) => body.code ?? body.status).sort()).toEqual(['active', 'seat-taken']);
    expect((await eventsOf(shared.service, game.path)).map(({ type }) => type)).toEqual([
      'game-created',
      'seat-taken',
      'seat-taken',
      'to-act',
    ]);
  });

  test('a reserved seat is for the invited player alone', async () => {
    const game = await invitation();
    expect(game.seats[1]).toEqual({
      side: 'blue',
      publicKey: null,
      status: 'reserved',
      player: { id: shared.bob.id, name: 'bob' },
      bot: null,
    });
    expect(await listed(shared.bob, 'invited=me')).toContain(game.id);
    expect(await listed(shared.service, 'joinable=true')).not.toContain(game.id);
    expect(await problem(shared.eve.post(`${game.path}/seats/blue`))).toBe('403 forbidden');
    expect(await problem(shared.eve.post(`${game.path}/seats/blue/decline`))).toBe('403 forbidden');
    expect((await ok(shared.bob.post(`${game.path}/seats/blue`))).status).toBe('active');
    expect(await listed(shared.bob, 'invited=me')).not.toContain(game.id);
  });

  test('declining cancels the game, which reveals its seed', async () => {
    const game = await invitation();
    expect((await ok(shared.bob.post(`${game.path}/seats/blue/decline`))).status).toBe('cancelled');
    const [declined, cancelled] = (await eventsOf(shared.service, game.path)).slice(-2);
    expect(declined).toMatchObject({
      type: 'seat-declined',
      data: { side: 'blue', playerId: shared.bob.id },
    });
    expect(sha256(cancelled.data.seed)).toBe(game.commitment);
    expect(await problem(shared.bob.post(`${game.path}/seats/blue`))).toBe('409 wrong-status');
  });

  test('only its creator cancels a game, and only while it is open', async () => {
    const game = await invitation();
    expect(await problem(shared.bob.post(`${game.path}/cancel`))).toBe('403 forbidden');
    expect((await ok(shared.ann.post(`${game.path}/cancel`))).status).toBe('cancelled');
    expect(await problem(shared.ann.post(`${(await gameOf(shared.ann)).path}/cancel`))).toBe(
      '409 wrong-status',
    );
  });

  test('a rematch swaps the sides, keeps the terms and invites the opponent', async () => {
    const game = await deployedDuel(shared.ann, shared.bob, { clock: { secondsPerMove: 600 } });
    expect(await problem(shared.ann.post(`${game.path}/rematch`))).toBe('409 wrong-status');
    await ok(game.send('red', { type: 'concede' }));
    expect(await problem(shared.eve.post(`${game.path}/rematch`))).toBe('403 forbidden');
    expect(await ok(shared.ann.post(`${game.path}/rematch`))).toMatchObject({
      clock: { secondsPerMove: 600 },
      seats: [
        { side: 'red', status: 'reserved', player: { name: 'bob' } },
        { side: 'blue', status: 'taken', player: { name: 'ann' } },
      ],
    });
  });

  test('a rematch with a player who has erased their account is a conflict', async () => {
    const gone = await shared.service.signUp('gone');
    const game = await deployedDuel(shared.ann, gone);
    await ok(game.send('red', { type: 'concede' }));
    await ok(gone.delete('/v1/me'));
    expect(await problem(shared.ann.post(`${game.path}/rematch`))).toBe('409 player-erased');
  });

  test('each fault in the seats is named, and nothing is made', async () => {
    const before = await listed(shared.ann, 'limit=1');
    const seats = [{ side: 'green' }, { side: 'red', player: 'nobody' }, { side: 'red', bot: 'random' }];
    expect(
      await pointers(
        shared.ann.post('/v1/games', { scenario: DUEL, chance: 'reported', rated: true, seats }),
      ),
    ).toEqual(['/seats/0/side', '/seats/1/player', '/seats/2/side', '/seats/2/bot', '/rated']);
    expect(await listed(shared.ann, 'limit=1')).toEqual(before);
  });

  test('a rated game is between two different people', async () => {
    expect(await pointers(shared.ann.post('/v1/games', { ...SOLO, rated: true }))).toEqual(['/rated']);
    const game = await gameOf(shared.ann, { rated: true, seats: [RED] });
    expect(await problem(shared.ann.post(`${game.path}/seats/blue`))).toBe('403 forbidden');
    expect(await problem(shared.ann.post(`${game.path}/seats/blue`, { bot: 'random' }))).toBe(
      '403 forbidden',
    );
  });

  test('a private game is not there for outsiders', async () => {
    const game = await invitation({ visibility: 'private' });
    for (const outsider of [shared.service, shared.eve]) {
      for (const part of [
        '',
        '/events',
        '/record',
        '/stream',
        '/options',
        '/commentary',
        '/board.svg',
        '/luck',
      ]) {
        expect(await problem(outsider.get(game.path + part)), part).toBe('404 not-found');
      }
      expect(await listed(outsider, `player=${shared.ann.id}`)).not.toContain(game.id);
      expect(await listed(outsider, '')).not.toContain(game.id);
    }
    for (const part of ['/seats/blue', '/seats/blue/decline', '/cancel', '/rematch']) {
      expect(await problem(shared.eve.post(game.path + part)), part).toBe('404 not-found');
    }
    expect(await problem(game.send('red', { type: 'deploy' }, {}, shared.eve))).toBe('404 not-found');
    expect(await listed(shared.bob, '')).toContain(game.id);
  });

  test('lists are newest first, filtered, and paged', async () => {
    const kim = await shared.service.signUp('kim');
    const solo = await gameOf(kim, SOLO);
    const open = await gameOf(kim, { seats: [RED] });
    const waiting = await gameOf(kim, { seats: [RED] });
    await ok(shared.eve.post(`${waiting.path}/seats/blue`));
    await ok(waiting.send('red', { type: 'deploy' }));

    expect(await listed(kim, 'player=me')).toEqual([waiting.id, open.id, solo.id]);
    expect(await listed(kim, 'toAct=me')).toEqual([solo.id]);
    expect(await listed(shared.eve, `toAct=me&player=${kim.id}`)).toEqual([waiting.id]);
    expect(await listed(shared.service, `player=${kim.id}&status=open`)).toEqual([open.id]);
    expect(await listed(shared.service, `player=${kim.id}&ruleset=grasshoppers`)).toEqual([solo.id]);
    expect(await listed(shared.service, 'joinable=true&limit=1')).toEqual([open.id]);

    const { items, next } = await ok(kim.get('/v1/games?player=me&limit=2'));
    const {
      scenario: _scenario,
      state: _state,
      undo: _undo,
      entropyWanted: _wanted,
      ...summary
    } = await ok(kim.get(waiting.path));
    expect(items[0]).toEqual(summary);
    expect(await ok(kim.get(`/v1/games?player=me&limit=2&after=${next}`))).toMatchObject({
      items: [{ id: solo.id }],
      next: null,
    });
    expect(await problem(shared.service.get('/v1/games?toAct=me'))).toBe('401 unauthenticated');
    expect(await pointers(kim.get('/v1/games?status=won&ruleset=chess&after=x&limit=1001'))).toEqual([
      '/ruleset',
      '/status',
      '/after',
      '/limit',
    ]);
  });
});

test('a creator may have 200 unfinished games, however many they ask for at once, and tries besides', async ({
  onTestFinished,
}) => {
  const service = await serviceOn(DATABASES.at(-1), { rateLimit: 100_000 });
  onTestFinished(service.close);
  const ann = await service.signUp('ann');
  const finished = await gameOf(ann);
  const { seq: at } = await ok(finished.send('red', { type: 'concede' }));
  const tryAgain = () => ok(ann.post(`${finished.path}/forks`, { at, try: true }));
  await tryAgain();
  const replies = await Promise.all(
    Array.from({ length: 210 }, () => ann.post('/v1/games', { scenario: DUEL })),
  );
  const made = replies.filter(({ status }) => status === 201);
  expect(made).toHaveLength(200);
  expect(replies.find((reply) => !made.includes(reply))).toMatchObject({
    status: 429,
    body: { detail: expect.stringContaining('200 unfinished games') },
  });
  await tryAgain();
  await ok(ann.post(`/v1/games/${made[0].body.id}/cancel`));
  await gameOf(ann);
});
