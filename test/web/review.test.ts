import { describe, expect, test } from 'vitest';
import { createClient, waitForReview } from '../../src/client/index.ts';
import { CHROMIUM } from '../support/browser.ts';
import { gameOf, ok, playToEnd, SOLO } from '../support/games.ts';
import { expectAccessible, expectOnScreen, PHONE, webSite } from '../support/web.ts';

describe.skipIf(!CHROMIUM)('the review of a game', () => {
  const site = webSite();
  const reviewOf = (id) => waitForReview(createClient({ url: site.service.url }), id);
  const chartOf = (page) => page.getByRole('slider', { name: 'The game, move by move' });
  const expectMove = (page, index) =>
    expect
      .poll(() => chartOf(page).getAttribute('aria-valuenow'), { timeout: 10_000 })
      .toBe(String(index + 1));

  /** With real cards, so that every run is the same. Both sides pass up every shot. */
  async function thrownAway(player) {
    const game = await gameOf(player, { chance: 'reported' });
    await ok(game.send('red', { type: 'deploy' }));
    let { toAct } = await ok(game.send('blue', { type: 'deploy' }, { dice: [1] }));
    for (let status = 'active'; status === 'active';)
      ({ toAct, status } = await ok(game.send(toAct[0], { type: 'pass' })));
    return game;
  }

  test('a player opens it from the result, steps to a marked move, and tries that again', async () => {
    const ann = await site.service.signUp('Ann');
    const { id } = await thrownAway(ann);
    const page = await site.open(`/games/${id}`, { as: ann });
    const fetched = [];
    page.on('request', (request) => fetched.push(request.resourceType()));
    await page.getByRole('link', { name: 'Review: cards or choices?' }).click();
    const { commands, summary } = await reviewOf(id);
    await page.getByText(summary).waitFor();
    await page.getByText("The chances come from bots' games").waitFor();
    expect(fetched).toContain('script');

    await chartOf(page).press('Home');
    await expectMove(page, 0);
    await page.getByRole('button', { name: 'Next marked move' }).click();
    const index = commands.findIndex(({ mark }) => mark);
    await expectMove(page, index);
    const { seq, bestText, reason } = commands[index];
    await page.getByText(`${bestText}. ${reason}`).waitFor();
    await page.locator('.review-arrows .review-better').waitFor();
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Try that again' }).click();
    await page.getByRole('heading', { name: 'Your move' }).waitFor();
    await page.getByRole('link', { name: 'back to the review' }).click();
    await expectMove(page, index);
    await page.getByText('Your move', { exact: true }).waitFor();
    const { items } = await ok(ann.get('/v1/games?tryOf=any'));
    expect(items).toMatchObject([{ tryOf: { gameId: id, commandSeq: seq } }]);
  });

  test('on a phone, a stranger steps through a solo game by touch, and is asked for a name to try a move', async () => {
    const bob = await site.service.signUp('Bob');
    const { id, path } = await gameOf(bob, SOLO);
    const page = await site.open(`/games/${id}/review`, PHONE);
    await page.getByText('Only a game that has been played to a result can be reviewed.').waitFor();
    await playToEnd(bob, path);
    const { commands } = await reviewOf(id);
    await page.reload();
    await page.locator('.review-arrows').waitFor({ state: 'attached' });

    const { width } = await chartOf(page).boundingBox();
    await chartOf(page).press('Home');
    await chartOf(page).tap({ position: { x: width / 2, y: 20 } });
    // The tap may be drawn to a marked move nearby.
    const shown = async () => Number(await chartOf(page).getAttribute('aria-valuenow')) - 1;
    await expect.poll(async () => Math.abs((await shown()) / commands.length - 0.5)).toBeLessThan(0.2);
    const next = (await shown()) + 1;
    await page.getByRole('button', { name: 'Next move' }).tap();
    await expectMove(page, next);
    await page.getByText(`Played: ${commands[next].text}.`).waitFor();
    await page.locator('.review-stage').evaluate((stage) => stage.scrollIntoView());
    await expectOnScreen(chartOf(page), page.locator('.mat'));
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Try that again' }).tap();
    await page.getByText('Choose a name to try this move again.').waitFor();
  });
});
