import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { organise } from '../support/competition.ts';
import { ok } from '../support/games.ts';
import { expectAccessible, webSite } from '../support/web.ts';
import { button, confirm } from './table.ts';

describe.skipIf(!CHROMIUM)('corrections in a browser', { timeout: 120_000 }, () => {
  const site = webSite();

  test('an organiser withdraws a round, archives and reopens the competition, and deletes it', async () => {
    const organiser = await site.service.signUp('Olive');
    const event = await organise(organiser, { format: 'swiss' }, ['Ann', 'Bob', 'Cy']);
    await event.play(1);
    const page = await site.open(`/competitions/${event.id}/pairings`, { as: organiser });
    await confirm(page, 'Withdraw the round');
    await page.getByText('No round has been published yet.').waitFor();
    await page.getByRole('link', { name: 'Settings' }).click();
    await confirm(page, 'Archive');
    await page.getByText('This competition is archived.').waitFor();
    await expectAccessible(page);
    await button(page, 'Reopen').click();
    await confirm(page, 'Delete');
    await page.waitForURL('**/competitions');
    expect((await organiser.get(event.path)).status).toBe(404);
  });

  test('a player whose game was declined is offered a new one, and can withdraw the match', async () => {
    const [organiser, pat, quin] = await Promise.all(['Ruth', 'Pat', 'Quin'].map(site.service.signUp));
    const event = await organise(organiser, { format: 'league', scenario: 'orchard-farm' }, [pat, quin]);
    const match = await ok(
      pat.post(`${event.path}/matches`, { home: event.idOf(pat), away: event.idOf(quin) }),
    );
    await ok(quin.post(`/v1/games/${match.game}/seats/german/decline`));
    const page = await site.open(`/competitions/${event.id}`, { as: pat });
    await button(page, 'Start a new game').click();
    await page.locator(`a:text("Open your game"):not([href*="${match.game}"])`).waitFor();
    await confirm(page, 'Withdraw the match');
    await expect.poll(async () => (await event.get('/matches')).items).toEqual([]);
  });
});
