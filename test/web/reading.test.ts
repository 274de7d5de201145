import { readFile } from 'node:fs/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { BOTH_SEATS, DUEL, gameOf, ok } from '../support/games.ts';
import { expectAccessible, expectOnScreen, PHONE, webSite } from '../support/web.ts';
import { button, shownSeq } from './table.ts';

const BARN = {
  id: 'barn',
  kind: 'solid',
  outline: [
    { x: 10, y: 4 },
    { x: 14, y: 4 },
    { x: 14, y: 5 },
    { x: 10, y: 5 },
  ],
};

describe.skipIf(!CHROMIUM)('reading a game, in a browser', () => {
  const site = webSite();
  let ann, bob;
  beforeAll(async () => {
    ann = await site.service.signUp('Ann');
    bob = await site.service.signUp('Bob');
  });

  /** Ann is red, and is to act. */
  async function duel(request) {
    const seats = [BOTH_SEATS[0], { side: 'blue', player: bob.id }];
    const game = await gameOf(ann, { chance: 'reported', seats, ...request });
    await ok(bob.post(`${game.path}/seats/blue`));
    await ok(game.send('red', { type: 'deploy' }));
    await ok(game.send('blue', { type: 'deploy' }, { dice: [1] }, bob));
    return game;
  }

  test('passes share a line, the result names the winner, and a link and a picture show the moment', async () => {
    const game = await duel();
    for (let phases = 0; phases < 3; phases++) {
      await ok(game.send('red', { type: 'pass' }));
      await ok(game.send('blue', { type: 'pass' }, {}, bob));
    }
    const shot = await ok(
      game.send('red', { type: 'shoot', soldier: 'r1', target: 'b1' }, { cards: ['AS'] }),
    );
    await ok(game.send('blue', { type: 'concede' }, {}, bob));

    const page = await site.open(`/games/${game.id}`);
    const score = page.getByRole('list', { name: 'The final score' });
    await score.waitFor();
    expect(await score.getByRole('listitem').allTextContents()).toEqual([
      '1Ann Red, the winner',
      '0Bob Blue',
    ]);
    const lines = await page.getByRole('log').locator('p').allInnerTexts();
    expect(lines[0]).toBe('Ann (Red) wins by concession. Score: Red 1, Blue 0.');
    expect(lines.filter((line) => line.includes('pass'))).toEqual(['6 passes in a row. Down to jacks.']);
    expect(lines.at(-1)).toContain('Bob takes the Blue seat.');
    await expectAccessible(page);

    await page.getByRole('link', { name: /^r1 fires at b1/ }).click();
    await expect.poll(() => shownSeq(page)).toBe(shot.seq);
    await page.getByLabel('The last cards and dice').getByRole('img', { name: 'ace of spades' }).waitFor();

    await page.getByLabel('Moment of the game').fill('5');
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save a picture').click(),
    ]);
    const picture = await page.request.get(`${game.path}/board.png?at=5`);
    expect((await readFile(await saved.path())).equals(await picture.body())).toBe(true);
  });

  test('a phone shows the turn, score and clock over a clear table, with legible odds and a ruler that can be run', async () => {
    const [red, blue] = DUEL.sides;
    const crowd = [0, 1, 2, 3, 4, 5].map((n) => ({
      id: `b${n}`,
      at: { x: 1 + (n % 3), y: 20 + Math.floor(n / 3) },
    }));
    const scenario = { ...DUEL, terrain: [BARN], sides: [red, { ...blue, soldiers: crowd }] };
    const game = await duel({ scenario, clock: { secondsPerMove: 600 } });
    const page = await site.open(`/games/${game.id}`, {
      as: ann,
      ...PHONE,
      viewport: { width: 375, height: 480 },
    });
    await button(page, /^r1 at/).tap();
    const scoreline = page.locator('.scoreline');
    expect(await scoreline.textContent()).toMatch(/^Turn 1 of 1, aces 0 0(9|10):\d\d left$/);
    await expectOnScreen(scoreline, page.locator('.surface'));
    expect(await page.locator('.clock-alert').count()).toBe(0);

    const odds = await Promise.all(
      (await page.locator('.soldier .chance').all()).map((each) => each.boundingBox()),
    );
    const overlap = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    expect(odds).toHaveLength(crowd.length);
    expect(odds.filter((a) => odds.some((b) => a !== b && overlap(a, b)))).toEqual([]);

    await button(page, /^r2 at/).tap();
    await button(page, /^Run…/).tap();
    await button(page, /^Run \d/).tap();
    await page.getByRole('dialog').getByText('r2 runs for').waitFor();
  });
});
