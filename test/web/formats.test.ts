import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { deskOf } from '../support/competition.ts';
import { expectAccessible, PHONE, webSite } from '../support/web.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Dot', 'Eve', 'Fay', 'Gus', 'Hal', 'Ivy', 'Jo', 'Kit', 'Lou'];

/** Plays up to `rounds` rounds. Whoever is earlier in the alphabet wins. */
async function play(event, rounds: number) {
  for (let number = 1; number <= rounds; number += 1)
    for (const match of (await event.play(number)).filter(({ away }) => away)) {
      const [home, away] = [match.home, match.away].map(({ name }) => 130 - NAMES.indexOf(name) ** 2);
      await event.rule(match, home > away ? 'home' : 'away', { home, away });
    }
}

describe.skipIf(!CHROMIUM)('groups and double elimination in a browser', { timeout: 120_000 }, () => {
  const site = webSite();

  test('an organiser makes groups, moves an entrant, and cuts to two brackets that print', async () => {
    const organiser = await site.service.signUp('Olga');
    const page = await site.open('/competitions/new', { as: organiser });
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    const names = (region: string) =>
      expect.poll(
        () => page.getByRole('region', { name: region, exact: true }).locator('.entrant').allTextContents(),
        { timeout: 20_000 },
      );
    const current = () => deskOf(organiser, new URL(page.url()).pathname.split('/')[2]);

    await page.getByLabel('Name', { exact: true }).fill('Autumn cup');
    await page.getByRole('radio', { name: 'Round robin' }).check();
    await page.getByLabel('Groups', { exact: true }).fill('3');
    await button('Create the competition').click();
    await page.getByLabel("Guest's name").waitFor();
    const event = current();
    for (const name of NAMES) await event.enter(name);
    await names('Group 1').toEqual(['Ann', 'Fay', 'Gus', 'Lou']);
    await page.getByLabel('Group of Lou').selectOption('2');
    await names('Group 2').toEqual(['Bob', 'Eve', 'Hal', 'Kit', 'Lou']);
    await expectAccessible(page);

    await play(event, 5);
    await page.getByRole('link', { name: 'See the final standings' }).click();
    await names('Standings of group 1').toEqual(['Ann', 'Fay', 'Gus']);
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Desk', exact: true }).click();
    await button('Cut to a knockout').click();
    await page.getByLabel('How many go through').fill('7');
    await page.getByRole('radio', { name: 'Double elimination' }).check();
    await button('Make the knockout').click();
    await page.getByRole('heading', { name: 'Autumn cup: top 7' }).waitFor();
    await play(current(), 3);
    await page.getByRole('link', { name: 'Bracket', exact: true }).click();
    const lower = page.getByRole('region', { name: 'Rounds of the lower bracket' });
    await expect
      .poll(() => lower.locator('h3').allTextContents(), { timeout: 20_000 })
      .toEqual(['Round 2', 'Round 3', 'Round 4', 'Round 5']);
    await page.getByRole('region', { name: 'Rounds of the final' }).getByText('Ann').waitFor();
    await expectAccessible(page);

    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ media: 'print' });
    expect(await lower.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  });
});
