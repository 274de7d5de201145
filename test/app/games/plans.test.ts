import { describe, expect, test } from 'vitest';
import { soon } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { deployedDuel, DUEL, ok, pointers, problem, sharedService } from '../../support/games.ts';

describe.each(DATABASES)('the report and warnings of a plan, on the %s database', (kind) => {
  const shared = sharedService(kind);

  /** A duel of two turns, in which the side to act is to plan. */
  async function byPost() {
    const game = await deployedDuel(shared.ann, shared.bob, { scenario: { ...DUEL, turns: 2 } });
    const { first: owner, second: enemy } = game;
    const [soldier, target] = [`${owner.side[0]}1`, `${enemy.side[0]}1`];
    const path = `${game.path}/plan`;
    return {
      game,
      path,
      owner: owner.player,
      enemy: enemy.player,
      shot: (phase) => ({ phase, command: { type: 'shoot', soldier, target } }),
      rally: (phase) => ({ phase, command: { type: 'rally', soldier } }),
      report: () => ok(owner.player.get(`${path}/report`)),
      /** Makes the enemy's command, once the plan has made it their move. */
      async answer(command) {
        await soon(async () => (await ok(owner.player.get(game.path))).toAct).toEqual([enemy.side]);
        await ok(game.send(enemy.side, command, {}, enemy.player));
      },
    };
  }
  const outcomes = ({ steps }) => steps.map(({ outcome, code }) => code ?? outcome);

  test('its owner alone is told what became of each step, and why it stopped', async () => {
    const { game, path, owner, enemy, shot, rally, report, answer } = await byPost();
    expect(await problem(owner.get(`${path}/report`))).toBe('404 not-found');
    const left = await ok(owner.put(path, { steps: [rally('9'), shot('9'), shot('2')] }));
    expect(await report()).toMatchObject({ plan: left, stop: null });
    expect(outcomes(await report())).toEqual(['waiting', 'waiting', 'waiting']);

    await answer({ type: 'pass', until: '2' });
    await answer({ type: 'concede' });
    await soon(() => shared.service.app.database.prisma.plan.count({ where: { gameId: game.id } })).toBe(0);
    const ended = await report();
    expect(outcomes(ended)).toEqual(['rally-not-allowed', 'played', 'dropped']);
    expect(ended).toMatchObject({ plan: left, stop: { code: 'game-ended' } });
    const [declared] = (await ok(owner.get(`${game.path}/events?after=${ended.steps[1].seq - 1}`))).items;
    expect(declared.data.command).toEqual(shot('9').command);

    expect(await problem(enemy.get(`${path}/report`))).toBe('404 not-found');
    for (const outsider of [enemy, shared.eve])
      expect(await problem(outsider.get(`${path}/report?side=${left.side}`))).toBe('403 forbidden');
  });

  test('a report outlasts the turn, and the next plan replaces it', async () => {
    const { path, owner, shot, rally, report, answer } = await byPost();
    await ok(owner.put(path, { steps: [rally('5')] }));
    await answer({ type: 'pass', until: '2' });
    await soon(async () => outcomes(await report())).toEqual(['rally-not-allowed']);
    await answer({ type: 'pass' });
    await soon(async () => (await report()).stop?.code).toBe('turn-ended');
    await ok(owner.put(path, { steps: [shot('2')] }));
    expect(await report()).toMatchObject({ steps: [{ outcome: 'waiting' }], stop: null });
  });

  test('a withdrawn plan keeps its steps, and its passes do not bind the next plan', async () => {
    const { game, path, owner, shot, report, answer } = await byPost();
    await ok(owner.put(path, { steps: [shot('2')] }));
    await soon(async () => (await ok(owner.get(game.path))).seq).toBeGreaterThan(game.seq);
    await ok(owner.delete(path));
    expect(await report()).toMatchObject({
      plan: { steps: [shot('2')] },
      steps: [{ outcome: 'dropped' }],
      stop: { code: 'withdrawn' },
    });
    expect(await ok(owner.put(path, { steps: [shot('Q')] }))).toMatchObject({ warnings: [] });
    await answer({ type: 'pass', until: '2' });
    await soon(async () => outcomes(await report())).toEqual(['played']);
  });

  test('a doubtful plan is accepted with warnings, which a preview gives without storing it', async () => {
    const { path, owner, enemy, shot, rally, game } = await byPost();
    const plan = { steps: [rally('9'), shot('8'), shot('7')] };
    const { warnings } = await ok(owner.post(`${path}/preview`, plan));
    expect(warnings).toMatchObject([
      { step: 0, code: 'rally-not-allowed', rule: 'C12' },
      { step: 2, code: 'already-activated', rule: 'C8' },
    ]);
    expect(await problem(owner.get(path))).toBe('404 not-found');
    expect(await pointers(owner.post(`${path}/preview`, { steps: [shot('7'), shot('8')] }))).toEqual([
      '/steps/1/phase',
    ]);
    expect(await problem(enemy.post(`${path}/preview`, { ...plan, side: game.first.side }))).toBe(
      '403 forbidden',
    );

    const leave = () => ok(owner.put(path, plan, { 'idempotency-key': game.id }));
    const left = await leave();
    expect(left.warnings).toEqual(warnings);
    expect(await leave()).toEqual(left);
  });

  test('erasing a player erases their past plans', async () => {
    const gone = await shared.service.signUp('gone');
    const { path } = await deployedDuel(shared.ann, gone);
    await ok(gone.put(`${path}/plan`, { steps: [] }));
    await ok(gone.delete(`${path}/plan`));
    const kept = () => shared.service.app.database.prisma.pastPlan.count({ where: { playerId: gone.id } });
    expect(await kept()).toBe(1);
    await ok(gone.delete('/v1/me'));
    expect(await kept()).toBe(0);
  });
});
