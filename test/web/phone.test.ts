import { beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { gameOf, ok } from '../support/games.ts';
import { expectAccessible, expectOnScreen, PHONE, webSite } from '../support/web.ts';
import { startedPatrol } from './patrol.ts';
import { button, moving } from './table.ts';

describe.skipIf(!CHROMIUM)('a small phone', () => {
  const site = webSite();
  let ann;
  beforeAll(async () => {
    ann = await site.service.signUp('Ann');
  });

  async function open({ id }, ready) {
    const page = await site.open(`/games/${id}`, {
      as: ann,
      ...PHONE,
      viewport: { width: 375, height: 667 },
    });
    await button(page, ready).waitFor();
    return page;
  }

  test("Battery Raid's counters can be read, and a tap on any part of one picks that soldier", async () => {
    const seats = ['garrison', 'commandos'].map((side) => ({ side, player: 'me' }));
    const game = await gameOf(ann, { scenario: 'battery-raid', seats, chance: 'reported' });
    await ok(game.send('garrison', { type: 'deploy' }));
    await ok(game.send('commandos', { type: 'deploy' }, { dice: [1] }));
    const page = await open(game, 'Pass');
    const counters = await page.locator('.soldier').evaluateAll((pieces) =>
      pieces.map((piece) => {
        const { x, y, width } = piece.getBoundingClientRect();
        const across = [0.15, 0.5, 0.85].map((share) => share * width);
        const whole = across.every((dx) =>
          across.every((dy) => document.elementFromPoint(x + dx, y + dy) === piece),
        );
        return { whole, big: width >= 24, legible: parseFloat(getComputedStyle(piece).fontSize) >= 12 };
      }),
    );
    const { soldiers } = (await ok(ann.get(game.path))).state;
    expect(counters).toEqual(soldiers.map(() => ({ whole: true, big: true, legible: true })));
    await button(page, /Keller.* at \(/).tap();
    await page.getByRole('region', { name: 'Orders' }).locator('b').getByText('Keller').waitFor();
  });

  test('the solo table, the hand and the end of the turn share the screen, and no captions touch', async () => {
    const game = await startedPatrol(ann);
    const volley = { type: 'fire', unit: 'bravo', target: 'lookout' };
    await ok(game.send('squad', volley, { cards: ['7H', '2C', '3C', '4C', 'KS', 'QS'] }));
    const page = await open(game, 'End the turn');
    await expectAccessible(page);
    const captions = await page.locator('.hand small').all();
    await expectOnScreen(page.locator('.mat'), button(page, 'End the turn'), ...captions);
    expect(captions.length).toBeGreaterThanOrEqual(5);
    for (const caption of captions)
      expect(await caption.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  });

  test('a tap only aims the mortar, and the squad is warned of its own shells', async () => {
    const game = await startedPatrol(ann, { terrain: [{ kind: 'jungle', squares: ['A7', 'B7', 'B8'] }] });
    const page = await open(game, 'End the turn');
    await button(page, /^king of spades/).tap();
    await expectOnScreen(page.locator('.mat'), button(page, 'Call the mortar'));
    await button(page, 'Call the mortar').tap();
    await button(page, /^A8, /).tap();
    await page
      .getByRole('alert')
      .getByText(/^No squad unit can see A8/)
      .waitFor();
    await button(page, /^Call the mortar on F3/).tap();
    expect(await page.getByRole('alert').innerText()).toBe('This also shells your own bravo.');
    await expectOnScreen(page.locator('.mat'), page.getByRole('alert'), button(page, 'Shell F3'));
    await expectAccessible(page);

    await button(page, /^Call the mortar on E5/).tap();
    await button(page, 'Shell E5').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(await page.getByRole('dialog').count()).toBe(0);
    await button(page, 'Shell E5').tap();
    await button(page, 'Red joker').tap();
    await moving(page, () => button(page, 'Send').tap());
    expect((await ok(ann.get(game.path))).state.fireMissions).toBe(0);
  });

  test("the solo table outlines the chosen unit's range, or an enemy's", async () => {
    const page = await open(await startedPatrol(ann), 'End the turn');
    const outline = page.locator('.overlay .range');
    await expectOnScreen(page.getByText('alpha: range 3'));
    expect(await outline.getAttribute('d'), 'A4 to G1').toBe('M0 4H7V8H0z');
    await button(page, /^E5, open\. lookout: sniper, 1 man, range 5/).tap();
    await expectOnScreen(page.getByText('lookout: range 5'));
    expect(await outline.getAttribute('d'), 'the whole table').toBe('M0 0H8V8H0z');
  });
});
