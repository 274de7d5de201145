import { describe, expect, test, vi } from 'vitest';
import { DATABASES, migratedDatabase } from '../../support/database.ts';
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
import { spawnService } from '../../support/service.ts';

const declarations = (events) => events.filter(({ type }) => type === 'declared').map(({ data }) => data);

describe.each(DATABASES)('bots and plans, on the %s database', (kind) => {
  const shared = sharedService(kind);
  const watch = (game, after = 0) => shared.service.stream(`${game.path}/stream?after=${after}`);

  test.for(['random', 'greedy', 'tactician', 'master'])(
    'the %s bot can take any seat of either game, and plays to the end',
    async (bot) => {
      const duel = await gameOf(shared.ann, { seats: [{ side: 'red', bot }] });
      expect(await problem(shared.bob.post(`${duel.path}/seats/blue`, { bot }))).toBe('403 forbidden');
      await ok(shared.ann.post(`${duel.path}/seats/blue`, { bot }));
      const solo = await gameOf(shared.ann, { ...SOLO, seats: [{ side: 'squad', bot }] });
      for (const game of [duel, solo])
        expect((await (await watch(game)).rest()).at(-1).type).toBe('game-finished');
    },
  );

  test("a bot's move survives a kill -9, and is made once", async ({ onTestFinished }) => {
    const database = await migratedDatabase(kind);
    let service = await spawnService(database.env);
    onTestFinished(() => service.kill().then(database.drop));
    const game = await gameOf(await service.signUp('ann'), {
      seats: [
        { side: 'red', player: 'me' },
        { side: 'blue', bot: 'greedy' },
      ],
    });
    await ok(game.send('red', { type: 'deploy' }));
    await service.kill();

    service = await spawnService(database.env);
    await vi.waitFor(
      async () => expect(await ok(service.get(game.path))).toMatchObject({ toAct: ['red'] }),
      60_000,
    );
    const deployments = declarations(await eventsOf(service, game.path)).filter(
      ({ command }) => command.type === 'deploy',
    );
    expect(deployments.map(({ side }) => side)).toEqual(['red', 'blue']);
  });

  test('a whole game is played by one plan a turn from each side', async () => {
    const game = await deployedDuel(shared.ann, shared.bob, { scenario: { ...DUEL, turns: 3 } });
    const stream = await watch(game, game.seq);
    const shots = (own, enemy) => [
      { phase: 'K', command: { type: 'unjam', soldier: `${own}1` } },
      ...[1, 2].flatMap((soldier) =>
        [1, 2].map((target) => ({
          phase: '9',
          command: { type: 'shoot', soldier: own + soldier, target: enemy + target },
        })),
      ),
    ];
    let turns = 0;
    for (let last; last?.type !== 'game-finished'; turns++) {
      await ok(shared.ann.put(`${game.path}/plan`, { steps: shots('r', 'b') }));
      await ok(shared.bob.put(`${game.path}/plan`, { steps: shots('b', 'r') }));
      last = (await stream.until(({ type }) => type === 'turn-started' || type === 'game-finished')).at(-1);
      expect(await problem(shared.ann.get(`${game.path}/plan`))).toBe('404 not-found');
    }
    expect(turns).toBe((await ok(shared.ann.get(game.path))).state.turn);
    expect(declarations(await eventsOf(shared.ann, game.path)).map(({ command }) => command.type)).toContain(
      'shoot',
    );
  });

  test('a plan is seen, and withdrawn, by its own side alone', async () => {
    const { second, first, path, seq } = await deployedDuel(shared.ann, shared.bob);
    const plan = { steps: [{ phase: '5', command: { type: 'unjam', soldier: `${second.side[0]}1` } }] };
    const left = await ok(second.player.put(`${path}/plan`, plan));
    expect(left).toEqual({
      ...plan,
      side: second.side,
      seq,
      warnings: [expect.objectContaining({ code: 'not-jammed' })],
    });
    expect(await ok(second.player.get(`${path}/plan`))).toEqual(left);
    expect(await problem(first.player.get(`${path}/plan`))).toBe('404 not-found');
    expect(await problem(first.player.get(`${path}/plan?side=${second.side}`))).toBe('403 forbidden');
    expect(await problem(first.player.delete(`${path}/plan?side=${second.side}`))).toBe('403 forbidden');
    expect((await ok(first.player.get(path))).seq).toBe(seq);
    await ok(second.player.delete(`${path}/plan`));
    expect(await problem(second.player.get(`${path}/plan`))).toBe('404 not-found');
  });

  test('a plan that cannot be played is refused, with the cause', async () => {
    const duel = await deployedDuel(shared.ann, shared.bob);
    const steps = [{ phase: '5', command: { type: 'unjam', soldier: 'nobody' } }];
    expect(await pointers(shared.ann.put(`${duel.path}/plan`, { steps }))).toEqual([
      '/steps/0/command/soldier',
    ]);
    for (const request of [SOLO, { chance: 'reported' }]) {
      const game = await gameOf(shared.ann, request);
      expect(
        await problem(shared.ann.put(`${game.path}/plan`, { side: game.seats[0].side, steps: [] })),
      ).toBe('422 no-plans');
    }
  });
});
