import { describe, expect, test } from 'vitest';
import { dealKey, draw } from '../../../src/engine/chance/chance.ts';
import { firstFlaw, NO_EVENTS } from '../../../src/engine/record/chain.ts';
import { casesIn, expectGame } from '../../support/cases.ts';
import { DATABASES } from '../../support/database.ts';
import {
  deployedDuel,
  eventsOf,
  gameOf,
  ok,
  playToEnd,
  pointers,
  problem,
  sharedService,
  SOLO,
} from '../../support/games.ts';

const DEPLOY = { type: 'deploy' };

describe.each(DATABASES)('commands, on the %s database', (kind) => {
  const shared = sharedService(kind);

  test.for([
    ['Countdown', {}],
    ['Grasshoppers', SOLO],
  ])('a game of %s is the chain of what its commands were answered', async ([, request]) => {
    const game = await gameOf(shared.ann, request);
    const receipts = await playToEnd(shared.ann, game.path);
    const events = await eventsOf(shared.service, game.path);
    expect(events.slice(game.seq)).toEqual(receipts.flatMap((receipt) => receipt.events));
    expect(firstFlaw(game.id, NO_EVENTS, events)).toBeUndefined();
    for (const { seq, hash, status, toAct } of receipts) {
      expect(await ok(shared.service.get(`${game.path}?at=${seq}`))).toMatchObject({
        seq,
        hash,
        status,
        toAct,
      });
    }
    expect(await problem(game.send(game.seats[0].side, { type: 'concede' }))).toBe('409 wrong-status');
    expect(await pointers(shared.service.get(`${game.path}?at=${events.length + 1}`))).toEqual(['/at']);
  });

  test.for([
    ...casesIn('countdown-edges.jsonl'),
    casesIn('countdown-revised.jsonl')[0],
    casesIn('grasshoppers.jsonl')[0],
  ])('from a real table: $scenario.name', async ({ scenario, steps }) => {
    const seats = (scenario.sides?.map(({ id }) => id) ?? ['squad']).map((side) => ({ side, player: 'me' }));
    const { path } = await gameOf(shared.ann, { scenario, seats, chance: 'reported' });
    for (const { request, refused, expect: expected } of steps) {
      const { status, body } = await shared.ann.post(`${path}/commands`, request);
      expect([status, 'rule' in body]).toEqual(refused ? [422, true] : [200, false]);
      if (!refused) expectGame(await ok(shared.ann.get(path)), expected);
    }
  });

  test("the deal follows from the seed and both players' entropy", async () => {
    const game = await deployedDuel(shared.ann, shared.bob);
    await ok(game.send('red', { type: 'concede' }));
    const events = await eventsOf(shared.service, game.path);
    const x = draw(dealKey(events.at(-1).data.seed, game.id, ['heads', 'tails']), 'dice', 0);
    expect(events.find(({ type }) => type === 'die-rolled').data.face).toBe(1 + Math.floor(x * 2));
  });

  test('a bad command is refused with its cause, and changes nothing', async () => {
    const { first, second, send, path, seq } = await deployedDuel(shared.ann, shared.bob);
    const pass = { type: 'pass' };
    expect((await send(second.side, pass, {}, second.player)).body).toMatchObject({
      code: 'not-your-turn',
      rule: 'C7',
    });
    expect(await problem(send(first.side, pass, {}, second.player))).toBe('403 forbidden');
    expect(await problem(send(first.side, pass, {}, shared.service))).toBe('401 unauthenticated');
    expect((await send(first.side, pass, { expectedSeq: seq - 1 }, first.player)).body).toMatchObject({
      code: 'stale-seq',
      seq,
    });
    expect(await problem(send(first.side, pass, { cards: ['AS'] }, first.player))).toBe('422 chance-unused');
    expect(await pointers(send('green', pass, {}, first.player))).toEqual(['/side']);
    expect(await pointers(send(first.side, pass, { entropy: 'late' }, first.player))).toEqual(['/entropy']);
    expect(await pointers(send(first.side, { type: 'end-turn' }, {}, first.player))).toEqual([
      '/command/type',
    ]);
    expect(
      await pointers(send(first.side, { type: 'shoot', soldier: 1, at: 'b1' }, {}, first.player)),
    ).toEqual(['/command/soldier', '/command/target', '/command/at']);
    expect((await ok(shared.service.get(path))).seq).toBe(seq);
  });

  test('of ten commands that expect the same seq, one is played', async () => {
    const { first, send, seq } = await deployedDuel(shared.ann, shared.bob);
    const replies = await Promise.all(
      Array.from({ length: 10 }, () =>
        problem(send(first.side, { type: 'pass' }, { expectedSeq: seq }, first.player)),
      ),
    );
    expect(replies.sort()).toEqual(['200 undefined', ...Array(9).fill('409 stale-seq')]);
  });

  test('a real table is asked for one card or die at a time, and a preview checks them without playing', async () => {
    const game = await gameOf(shared.ann, { chance: 'reported' });
    await ok(game.send('red', DEPLOY));
    await ok(game.send('blue', DEPLOY, { dice: [1] }));
    const run = { type: 'run', soldier: 'r1', to: { x: 2, y: 9 } };
    const preview = (chance) =>
      shared.ann.post(`${game.path}/preview`, { side: 'red', command: run, ...chance });

    for (const attempt of [preview, (chance) => game.send('red', run, chance)]) {
      expect((await attempt({ cards: [] })).body).toMatchObject({
        code: 'chance-needed',
        needs: { kind: 'card', deck: 'main' },
      });
      expect((await attempt({ cards: ['t♦'] })).body).toMatchObject({
        code: 'chance-needed',
        needs: { kind: 'die', sides: 6 },
      });
      expect(await problem(attempt({ cards: ['t♦'], dice: [7] }))).toBe('422 die-out-of-range');
      expect(await problem(attempt({ cards: ['t♦'], dice: [3, 3] }))).toBe('422 chance-unused');
      await ok(attempt({ cards: ['t♦'], dice: [3] }));
    }
    expect(
      await problem(game.send('blue', { type: 'shoot', soldier: 'b1', target: 'r1' }, { cards: ['10D'] })),
    ).toBe('422 card-not-in-deck');
    expect(await problem(game.send('blue', { type: 'shoot', soldier: 'b1', target: 'b2' }))).not.toBe(
      '422 chance-needed',
    );
  });

  test('a preview gives the odds that the options list, or the refusal', async () => {
    const { first, second, path, seq } = await deployedDuel(shared.ann, shared.bob);
    const { options, side } = await ok(shared.service.get(`${path}/options`));
    const { command, odds } = options.find((option) => option.command.type === 'shoot');
    expect(side).toBe(first.side);
    expect(odds).toMatchObject({ success: 4 / 54, joker: 2 / 54, kill: 4 / 54 });
    expect(await ok(shared.service.post(`${path}/preview`, { side, command }))).toEqual({ odds });
    expect(await problem(shared.service.post(`${path}/preview`, { side: second.side, command }))).toBe(
      '422 not-your-turn',
    );
    expect(await ok(second.player.get(`${path}/options`))).toEqual({
      seq,
      side: second.side,
      options: [{ command: { type: 'concede' }, odds: null }],
      forms: [],
      entropyWanted: [],
    });
  });

  test('nothing may update, delete or truncate an event or a seed', async () => {
    await gameOf(shared.ann);
    for (const sql of [
      "UPDATE event SET type = 'x'",
      'DELETE FROM event',
      'TRUNCATE event',
      "UPDATE seed SET seed = ''",
      'DELETE FROM seed',
    ]) {
      await expect(shared.service.app.database.prisma.$executeRawUnsafe(sql)).rejects.toThrow(/append-only/);
    }
  });
});
