import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { soon } from '../support/competition.ts';
import { deployedDuel, DUEL, gameOf, ok } from '../support/games.ts';
import { expectAccessible, expectOnScreen, PHONE, webSite } from '../support/web.ts';
import { button, gameIdOf, heading, moving, pixelOf } from './table.ts';

/** Two turns, with a barn in the middle that blocks nobody's view of the man opposite. */
const FARM = {
  ...DUEL,
  turns: 2,
  terrain: [
    {
      id: 'barn',
      kind: 'solid',
      outline: [
        { x: 5, y: 10 },
        { x: 9, y: 10 },
        { x: 9, y: 12 },
        { x: 5, y: 12 },
      ],
    },
  ],
};

describe.skipIf(!CHROMIUM)('playing by post, in a browser', () => {
  const site = webSite();
  let ann, bob;
  beforeAll(async () => {
    [ann, bob] = [await site.service.signUp('Ann'), await site.service.signUp('Bob')];
  });

  const stepsOn = (page: Page) => page.locator('.plan-steps li');

  async function planning(options = {}) {
    const game = await deployedDuel(ann, bob, { scenario: FARM });
    const page = await site.open(`/games/${game.id}`, { as: game.first.player, ...options });
    await button(page, 'Make a plan').click();
    return { game, page, plan: () => game.first.player.get(`${game.path}/plan`) };
  }

  test('a returning player is told what became of each step, and where they left off', async () => {
    const game = await deployedDuel(ann, bob, { scenario: FARM });
    const { first, second } = game;
    const [own, enemy] = [first.side[0], second.side[0]];
    const shot = (phase, n) => ({ phase, command: { type: 'shoot', soldier: own + n, target: enemy + n } });
    const steps = [
      { phase: 'K', command: { type: 'rally', soldier: `${own}1` } },
      shot('Q', 1),
      shot('2', 2),
    ];
    await ok(first.player.put(`${game.path}/plan`, { steps }));
    for (const command of [{ type: 'pass', until: '2' }, { type: 'concede' }]) {
      await soon(async () => (await ok(ann.get(game.path))).toAct).toEqual([second.side]);
      await ok(game.send(second.side, command, {}, second.player));
    }

    const page = await site.open(`/games/${game.id}`, { as: first.player, ...PHONE });
    await page.getByText('The game ended. Steps: 1 played, 1 skipped, 1 dropped.').waitFor();
    await button(page, 'See the plan').tap();
    expect(await stepsOn(page).allTextContents()).toEqual([
      expect.stringMatching(/Skipped.*pins stay for the whole game.*Rule C12/),
      expect.stringMatching(new RegExp(`Played${own}1 fires at ${enemy}1`)),
      expect.stringContaining('Dropped'),
    ]);
    const told = await page.getByRole('log').locator('p').allTextContents();
    const mark = told.findIndex((text) => text.includes('You left your plan here'));
    expect(told[mark + 1]).toContain('declares first');
    await expectAccessible(page);

    const other = await site.open(`/games/${game.id}`, { as: second.player });
    await heading(other, 'Who had the luck?').waitFor();
    expect(await other.getByText(/your (last )?plan/i).count()).toBe(0);
  });

  test('a watched plan says when it stops, until its owner moves again', async () => {
    const { game, page, plan } = await planning();
    const { first, second } = game;
    await button(page, 'Pass for the rest of the turn').click();
    expect((await plan()).status).toBe(404);
    await page.getByRole('dialog').getByRole('button', { name: 'Pass for the rest of the turn' }).click();
    await page.getByText('Your plan is in force').waitFor();
    await soon(async () => {
      const { toAct, state } = await ok(ann.get(game.path));
      const command = state.phase === '2' ? { type: 'pass' } : { type: 'pass', until: '2' };
      if (toAct[0] === second.side) await game.send(second.side, command, {}, second.player);
      return [state.turn, toAct[0]];
    }).toEqual([2, first.side]);
    await page.getByText('Your plan has stopped. Turn 1 ended.').waitFor();
    await moving(page, () => button(page, 'Pass').click());
    await page.getByText('Your plan has stopped').waitFor({ state: 'detached' });
  });

  test('a plan is made with the taps of a move, is drawn on the table, and can be closed and withdrawn', async () => {
    const { game, page, plan } = await planning(PHONE);
    const [own, enemy] = [game.first.side[0], game.second.side[0]];
    const tap = (name) => button(page, name).tap();
    const tapTable = async (x, y) => page.touchscreen.tap(...(await pixelOf(page, 24, { x, y })));
    const warned = (text) => page.getByRole('alert').filter({ hasText: text }).waitFor();
    const drawn = () => page.locator('.piece.step').evaluateAll((all) => all.map(({ title }) => title));
    await heading(page, 'Plan for turn 1').waitFor();
    expect([await stepsOn(page).count(), await page.getByRole('alert').count()]).toEqual([0, 0]);

    await page.getByTitle('Wait for sevens').tap();
    await tap(new RegExp(`^${own}1 at`));
    await tapTable(7, 11);
    await warned(/solid terrain.*barn.*Rule C13/);
    await tapTable(2, 11);
    await expectOnScreen(page.locator('.surface'), button(page, /^Run \d/));
    await tap(/^Run \d/);
    await page.getByTitle('Wait for nines').tap();
    await tap(new RegExp(`^${own}2 at`));
    await tap(new RegExp(`^${enemy}2 at`));
    await tap(/^Shoot /);
    const numbered = [
      `Step 1. Nines: ${own}2 to shoot ${enemy}2`,
      expect.stringMatching(/^Step 2. Sevens: .1 to run/),
    ];
    expect(await drawn()).toEqual(numbered);
    await expectAccessible(page);

    await tap(new RegExp(`^${own}2 at`));
    await tap('Run…');
    await warned(`${own}2 already acts in step 1`);
    await tap('Close the plan');
    await button(page, 'Pass').waitFor();
    expect(await drawn()).toEqual([]);
    await tap('Make a plan');
    await page.reload();
    await moving(page, () => tap('Leave this plan'));
    const { steps } = await ok(plan());
    expect(steps.map(({ phase }) => phase)).toEqual(['9', '7']);
    expect(Object.values(steps[1].command.to).map(Math.round)).toEqual([2, 11]);
    await page.getByText('Your plan is in force').waitFor();
    expect(await drawn()).toEqual(numbered);

    await tap('Withdraw the plan');
    await tap('Remove step 1');
    await tap('Leave this plan');
    await page.getByText('Steps: 1 waiting').waitFor();
  });

  test('a plan that arrives after its turn has ended is not played, and its steps are kept', async () => {
    const { game, page, plan } = await planning();
    const [own, enemy] = [game.first.side[0], game.second.side[0]];
    await page.getByLabel('Phase of the next step').selectOption('2');
    for (const name of [`^${own}1 at`, `^${enemy}1 at`, '^Shoot '])
      await button(page, new RegExp(name)).click();

    async function endTurn() {
      for (;;) {
        const { toAct, state } = await ok(ann.get(game.path));
        if (state.turn === 2) return;
        const { side, player } = [game.first, game.second].find(({ side }) => side === toAct[0]);
        await ok(game.send(side, { type: 'pass', ...(state.phase !== '2' && { until: '2' }) }, {}, player));
      }
    }
    await page.route('**/plan', (route) => endTurn().then(() => route.continue()), { times: 1 });
    const answered = page.waitForResponse('**/plan');
    await button(page, 'Leave this plan').click();
    expect((await answered).status()).toBe(409);
    await page.getByText('These steps were made for a turn that has ended').waitFor();
    expect([(await plan()).status, await button(page, 'Leave this plan').count()]).toEqual([404, 0]);

    await page.reload();
    await button(page, 'Use them in turn 2').click();
    await button(page, 'Leave this plan').click();
    await page.getByText('Steps: 1 waiting').waitFor();
  });

  test('a game has one rematch, which its page links to, and a declined one is explained', async () => {
    const game = await deployedDuel(ann, bob);
    await ok(game.send('red', { type: 'concede' }));
    await gameOf(bob, { seats: [{ side: 'red', player: ann.id }] });
    const asker = await site.open(`/games/${game.id}`, { as: ann });
    const other = await site.open(`/games/${game.id}`, { as: bob });
    await button(asker, /^Rematch/).click();
    await heading(asker, 'Waiting for a player').waitFor();
    const id = gameIdOf(asker);
    await asker.goBack();
    await asker.getByRole('link', { name: 'Go to the rematch' }).click();
    await heading(asker, 'Waiting for a player').waitFor();
    expect(gameIdOf(asker)).toBe(id);

    await other.getByRole('link', { name: 'Your opponent offers a rematch' }).click();
    await button(other, 'Decline').click();
    await other.getByRole('dialog').getByRole('button', { name: 'Decline' }).click();
    await asker.locator('.orders').getByText('Bob declined the invitation.').waitFor();
    await asker.goto('/games');
    await asker.getByRole('listitem').filter({ hasText: 'Bob declined the invitation.' }).waitFor();
    await asker.goto(`/games/${game.id}`);
    await asker.getByText('There was to be a rematch. Bob declined').waitFor();
    await button(asker, /^Rematch/).waitFor();
  });

  test("a private game's link offers to sign in, and then shows the game", async () => {
    const game = await gameOf(ann, { visibility: 'private' });
    const page = await site.open(`/games/${game.id}`);
    await heading(page, 'This game is private, or does not exist').waitFor();
    await expectAccessible(page);
    await page.getByLabel('Sign-in link or recovery code').fill(ann.token);
    await button(page, 'Sign in').click();
    await button(page, 'Deploy').waitFor();
  });

  test('an unsent deployment survives a reload', async () => {
    const game = await gameOf(ann);
    const page = await site.open(`/games/${game.id}`, { as: ann });
    await button(page, /^r1 at/).click();
    await page.mouse.click(...(await pixelOf(page, 24, { x: 7, y: 4 })));
    await page.reload();
    await moving(page, () => button(page, 'Deploy').click());
    const { x, y } = (await ok(ann.get(game.path))).state.soldiers[0].at;
    expect([x, y].map(Math.round)).toEqual([7, 4]);
  });
});
