import { describe, expect, test } from 'vitest';
import { DATABASES } from '../../support/database.ts';
import {
  deployedDuel,
  eventsOf,
  gameOf,
  ok,
  playToEnd,
  problem,
  sharedService,
  SOLO,
} from '../../support/games.ts';

const secretsIn = (events) => events.flatMap(({ secret }) => secret ?? []);

describe.each(DATABASES)('events, on the %s database', (kind) => {
  const shared = sharedService(kind);

  test('pages of events make up the record', async () => {
    const game = await gameOf(shared.ann);
    await playToEnd(shared.ann, game.path);
    const paged = [];
    for (let after = 0; after !== null;) {
      const { items, next } = await ok(shared.service.get(`${game.path}/events?limit=7&after=${after}`));
      paged.push(...items);
      after = next;
    }
    expect(paged).toEqual(await eventsOf(shared.service, game.path));
  });

  test('readers who join at any moment of a game get each event once and in order', async () => {
    const game = await gameOf(shared.ann, SOLO);
    const playing = playToEnd(shared.ann, game.path);
    const readers = [];
    for (let joined = 0; joined < 12; joined++) {
      const after = Math.floor((await ok(shared.service.get(game.path))).seq * (joined % 3) * 0.5);
      readers.push({
        after,
        events: (await shared.service.stream(`${game.path}/stream?after=${after}`)).rest(),
      });
    }
    await playing;
    const hashes = (await eventsOf(shared.service, game.path)).map(({ hash }) => hash);
    for (const { after, events } of readers)
      expect((await events).map(({ hash }) => hash)).toEqual(hashes.slice(after));

    expect((await shared.service.stream(`${game.path}/stream?after=${hashes.length}`)).status).toBe(204);
    expect(await problem(shared.service.stream(`${game.path}/stream?after=${hashes.length + 1}`))).toBe(
      '409 stale-seq',
    );
  });

  test("a pass's phase is known to its side alone until the game is over", async () => {
    const { first, second, send, path } = await deployedDuel(shared.ann, shared.bob);
    await ok(send(first.side, { type: 'pass', until: '7' }, {}, first.player));
    const secret = [{ salt: expect.stringMatching(/^[0-9a-f]{32}$/), until: '7' }];
    expect(secretsIn(await eventsOf(first.player, path))).toEqual(secret);
    expect(secretsIn(await eventsOf(second.player, path))).toEqual([]);
    await ok(send(first.side, { type: 'concede' }, {}, first.player));
    expect(secretsIn(await eventsOf(shared.service, path))).toEqual(secret);
  });

  test('a hand is seen by its owner, and by others once the game is over', async () => {
    const game = await gameOf(shared.ann, SOLO);
    const { seq } = await ok(game.send('squad', { type: 'deploy' }));
    const { hand } = (await ok(shared.ann.get(game.path))).state;
    expect(
      secretsIn(await (await shared.ann.stream(`${game.path}/stream`)).take(seq)).map(({ card }) => card),
    ).toEqual(hand);
    expect(secretsIn(await (await shared.eve.stream(`${game.path}/stream`)).take(seq))).toEqual([]);
    expect((await ok(shared.eve.get(`${game.path}?at=${seq}`))).state.hand).toBeNull();
    expect(await problem(shared.eve.get(`${game.path}/options`))).toBe('403 forbidden');
    expect(await problem(shared.service.get(`${game.path}/options`))).toBe('401 unauthenticated');

    const guess = (card) =>
      shared.eve.post(`${game.path}/preview`, {
        side: 'squad',
        command: { type: 'order', unit: 'alpha', card },
      });
    expect((await guess(hand[0])).body).toEqual((await guess(hand.includes('2D') ? 'XR' : '2D')).body);

    await ok(game.send('squad', { type: 'concede' }));
    expect((await ok(shared.eve.get(`${game.path}?at=${seq}`))).state.hand).toEqual(hand);
  });

  test('commentary is the same however it is paged', async () => {
    const game = await gameOf(shared.ann);
    await playToEnd(shared.ann, game.path);
    const { items } = await ok(shared.service.get(`${game.path}/commentary?limit=1000`));
    expect(items.map(({ seq }) => seq)).toEqual(
      (await eventsOf(shared.service, game.path)).map(({ seq }) => seq),
    );
    expect(await ok(shared.service.get(`${game.path}/commentary?after=15&limit=5`))).toEqual({
      items: items.slice(15, 20),
      next: 20,
    });
  });

  test('commentary marks routine events and the start of each passage', async () => {
    const game = await gameOf(shared.ann, SOLO);
    await ok(game.send('squad', { type: 'deploy' }));
    await ok(game.send('squad', { type: 'end-turn' }));
    const events = await eventsOf(shared.ann, game.path);
    const { items } = await ok(shared.service.get(`${game.path}/commentary?limit=1000`));
    const marksOf = (type, purpose) => [
      ...new Set(
        items
          .filter(({ seq }) => events[seq - 1].type === type && events[seq - 1].data.purpose === purpose)
          .map(({ routine, startsPassage }) => `routine ${routine}, starts ${startsPassage}`),
      ),
    ];
    expect(marksOf('to-act')).toEqual(['routine true, starts false']);
    expect(marksOf('seat-taken')).toEqual(['routine false, starts false']);
    for (const type of ['game-created', 'declared', 'turn-started', 'unit-activated'])
      expect(marksOf(type), type).toEqual(['routine false, starts true']);
    expect(marksOf('card-flipped', 'event')).toEqual(['routine false, starts true']);
  });

  test('in Countdown an automatic pass is routine and a new phase is not, and the view gives the holding range', async () => {
    const game = await gameOf(shared.ann);
    expect(game.state.holdingRange).toBe(3);
    for (const side of ['red', 'blue']) await ok(game.send(side, { type: 'deploy' }));
    for (let passes = 0; passes < 2; passes++) {
      const { toAct } = await ok(shared.ann.get(game.path));
      await ok(game.send(toAct[0], { type: 'pass', until: 'Q' }));
    }
    const { items } = await ok(shared.service.get(`${game.path}/commentary?limit=1000`));
    const routineOf = (wanted) => items.filter(({ type }) => type === wanted).map(({ routine }) => routine);
    expect(routineOf('side-passed')).toEqual([false, false, true, true]);
    expect(new Set(routineOf('phase-started'))).toEqual(new Set([false]));
  });

  test('the board is drawn at any event, and names stay text', async () => {
    const { scenario } = await gameOf(shared.ann);
    const game = await gameOf(shared.ann, {
      scenario: { ...scenario, name: '</text><script>alert(1)</script>' },
    });
    const { seq } = (await playToEnd(shared.ann, game.path)).at(-1);
    const pictures = new Set();
    for (let at = 1; at <= seq; at++)
      pictures.add(await ok(shared.service.get(`${game.path}/board.svg?at=${at}`)));
    expect(pictures.size).toBeGreaterThan(4);
    expect(
      [...pictures].filter((picture) => !picture.includes('<svg') || picture.includes('<script')),
    ).toEqual([]);
  });

  test('luck is reported for a finished game, and adds up', async () => {
    const game = await gameOf(shared.ann, SOLO);
    expect(await problem(shared.service.get(`${game.path}/luck`))).toBe('409 wrong-status');
    await playToEnd(shared.ann, game.path);
    const { sides, trials, leastLikely } = await ok(shared.service.get(`${game.path}/luck`));
    expect(sides[0].side).toBe('squad');
    expect(sides.reduce((sum, side) => sum + side.actual, 0)).toBe(
      trials.reduce((sum, trial) => sum + trial.actual, 0),
    );
    expect(leastLikely.map(({ probability }) => probability)).toEqual(
      trials
        .map(({ probability }) => probability)
        .sort((a, b) => a - b)
        .slice(0, 5),
    );
  });
});
