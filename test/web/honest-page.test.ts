import { beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { deployedDuel, gameOf, ok, playToEnd, SOLO } from '../support/games.ts';
import { expectAccessible, expectOnScreen, PHONE, webSite } from '../support/web.ts';
import { startedPatrol } from './patrol.ts';
import { button, heading } from './table.ts';

const POLL = { timeout: 20_000 };

describe.skipIf(!CHROMIUM)('what the page says is so', () => {
  const site = webSite();
  let ann, bob;
  beforeAll(async () => {
    ann = await site.service.signUp('Ann');
    bob = await site.service.signUp('Bob');
  });

  /** A duel on a clock of ten minutes, which starts, with its creator to move, when Bob takes the other seat. */
  async function clockedDuel(name) {
    const creator = await site.service.signUp(name);
    const seats = [{ side: 'red', player: 'me' }];
    const game = await gameOf(creator, { seats, clock: { secondsPerMove: 600 } });
    return { ...game, creator, start: () => ok(bob.post(`${game.path}/seats/blue`)) };
  }

  test.each([
    ['Countdown', {}],
    ['Grasshoppers', SOLO],
  ])(
    'offline, a replay of %s keeps its words with its table, and Verify says what is wrong',
    async (_, request) => {
      const game = await gameOf(ann, request);
      const { seq } = (await playToEnd(ann, game.path)).at(-1);
      const page = await site.open(`/games/${game.id}`);
      await heading(page, 'Who had the luck?').waitFor();
      const commentary = await page.getByRole('log').innerText();

      await page.context().setOffline(true);
      await page.getByLabel('Moment of the game').fill('4');
      await page.getByText('Waiting for the service to send event 4').waitFor();
      expect(await page.getByText(`Event ${seq} of ${seq}`).count()).toBe(1);
      expect(await page.getByRole('log').innerText()).toBe(commentary);
      await button(page, 'Verify in this browser').click();
      await page.getByRole('alert').getByText('No answer came from the service').waitFor();

      await page.context().setOffline(false);
      await page.getByText(`Event 4 of ${seq}`).waitFor();
      await button(page, 'Verify in this browser').click();
      await page.getByText('✓ Sound').waitFor();
    },
  );

  test('a verifier that cannot be fetched is explained', async () => {
    const page = await site.open(`/games/${(await gameOf(ann)).id}`);
    await button(page, 'Verify in this browser').waitFor();
    await page.route('**/*.js', (route) => route.abort());
    await button(page, 'Verify in this browser').click();
    expect(await page.getByRole('alert').innerText()).toMatch(/^The verifier could not be loaded\. Check/);
  });

  test('the end turns up the cards that a live spectator saw face down', async () => {
    const game = await startedPatrol(ann);
    const paused = `/games/${game.id}?at=${(await ok(ann.get(game.path))).seq}`;
    const pages = [await site.open(`/games/${game.id}`), await site.open(paused)];
    for (const page of pages) await page.getByRole('log').getByText('a card, face down').waitFor();
    await ok(game.send('squad', { type: 'concede' }));
    for (const page of pages) {
      await page.getByRole('log').getByText('king of spades').waitFor();
      await page.getByRole('img', { name: 'king of spades' }).waitFor();
      expect(await page.getByRole('log').innerText()).not.toContain('face down');
    }
  });

  test.each([-3, 3])('the countdown is right on a device whose clock is %i hours out', async (hours) => {
    const game = await clockedDuel(`Traveller ${hours + 3}`);
    await game.start();
    const page = await site.open('/rules', { as: game.creator });
    await page.clock.setSystemTime(Date.now() + hours * 3_600_000);
    await page.goto(`/games/${game.id}`);
    expect(await page.locator('.prompt time').innerText()).toMatch(/^(8|9|10):\d\d\s+left$/);
  });

  test('a creator who is reading the rules is alerted when their clock starts, in the title too', async () => {
    const game = await clockedDuel('Reader');
    const page = await site.open('/rules/countdown', { as: game.creator, ...PHONE });
    await heading(page, 'Refusals').scrollIntoViewIfNeeded();
    await game.start();
    await expectOnScreen(page.getByRole('alert').getByText('Your clock is running in Duel.'));
    await expect.poll(() => page.title(), POLL).toMatch(/^Your clock is running · /);
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Go to the game' }).click();
    await expect.poll(() => page.title(), POLL).toMatch(/^Your move · /);
    await button(page, 'Download the record').scrollIntoViewIfNeeded();
    await button(page, 'Go to the orders').tap();
    await expectOnScreen(button(page, 'Deploy'));
  });

  test('a hidden tab says in its title that the clock is running', async () => {
    const game = await clockedDuel('Absent');
    const page = await site.open('/', { as: game.creator });
    await page.clock.install();
    await page.addInitScript(`Object.defineProperty(document, 'hidden', { value: true })`);
    await Promise.all([page.waitForResponse(/toAct=me/), page.goto('/rules')]);
    await game.start();
    const titleLater = () => page.clock.runFor(10_000).then(() => page.title());
    await expect.poll(titleLater, { ...POLL, interval: 1000 }).toMatch(/^Your clock is running · /);
  });

  test('a phone shows the loser of a duel that they lost', async () => {
    const game = await deployedDuel(ann, bob);
    const page = await site.open(`/games/${game.id}`, { as: ann, ...PHONE });
    await button(page, 'Download the record').scrollIntoViewIfNeeded();
    await ok(game.send('red', { type: 'concede' }));
    await expect.poll(async () => (await heading(page, 'You lose').boundingBox()).y, POLL).toBeGreaterThan(0);
    await expectOnScreen(
      heading(page, 'You lose'),
      page.getByText('The game was conceded.', { exact: true }),
    );
  });

  test('a solo result gives the score against par, with its parts, in view on a phone', async () => {
    const game = await startedPatrol(ann);
    const page = await site.open(`/games/${game.id}`, { as: ann, ...PHONE });
    await button(page, 'End the turn').waitFor();
    await ok(game.send('squad', { type: 'concede' }));
    const score = page.getByRole('table', { name: 'Score 3, against a par of 5: 2 short.' });
    await expect.poll(async () => (await score.boundingBox()).y, POLL).toBeLessThan(500);
    await expectOnScreen(heading(page, 'You lose'), score);
    expect(await score.locator('th, td').allInnerTexts()).toEqual([
      '0 enemies killed',
      '0',
      '0 men lost',
      '0',
      'Objectives held',
      '+3',
    ]);
    await expectAccessible(page);
  });
});
