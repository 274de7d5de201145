import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { soon } from '../support/competition.ts';
import { deployedDuel, DUEL, gameOf, ok } from '../support/games.ts';
import { expectAccessible, PHONE, webSite } from '../support/web.ts';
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

  const pick = (page: Page, label: string, value: string) =>
    page.getByLabel(label, { exact: true }).selectOption(value);
  const stepsOn = (page: Page) => page.locator('.plan-steps li');

  async function planning() {
    const game = await deployedDuel(ann, bob, { scenario: FARM });
    const page = await site.open(`/games/${game.id}`, { as: game.first.player });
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

  test('the planner warns of a blocked run, a rally where there is none, and a second activation', async () => {
    const { page } = await planning();
    const warned = (text) => page.getByRole('alert').filter({ hasText: text }).waitFor();
    await pick(page, 'Action', 'run');
    await page.getByLabel('Inches across').fill('7');
    await page.getByLabel('Inches up').fill('11');
    await warned(/solid terrain \(barn\) is in the way.*Rule C13/);
    await pick(page, 'Action', 'rally');
    await warned('Rule C12');
    await pick(page, 'Action', 'shoot');
    const soldier = await page.getByLabel('Soldier', { exact: true }).inputValue();
    await button(page, 'Add the step').click();
    await pick(page, 'Soldier', soldier);
    await warned(`${soldier} already acts in step 1`);
    await expectAccessible(page);
  });

  test('a step that was filled in but not added is left too, and survives reloads and a withdrawal', async () => {
    const { page, plan } = await planning();
    const phases = async () => (await ok(plan())).steps.map(({ phase }) => phase);
    await pick(page, 'Phase', '7');
    await page.reload();
    await moving(page, () => button(page, 'Add the step and leave the plan').click());
    expect(await phases()).toEqual(['7']);

    await page.reload();
    await page.getByText('Your plan is in force').waitFor();
    expect(await stepsOn(page).allTextContents()).toEqual([expect.stringMatching(/^Sevens.*Waiting$/)]);
    await button(page, 'Withdraw the plan').click();
    await button(page, 'Leave this plan').waitFor();
    expect((await plan()).status).toBe(404);
    await pick(page, 'Phase', '9');
    await button(page, 'Add the step and leave the plan').click();
    await page.getByText('Steps: 2 waiting').waitFor();
    expect(await phases()).toEqual(['9', '7']);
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
