import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { organise } from '../support/competition.ts';
import { expectAccessible, webSite } from '../support/web.ts';

describe.skipIf(!CHROMIUM)('importing in the browser', { timeout: 120_000 }, () => {
  const site = webSite();

  test('an organiser picks columns, replaces a double, and merges two entrants', async () => {
    const organiser = await site.service.signUp('Ivy');
    const event = await organise(organiser, { format: 'league' }, ['Robert']);
    await event.send('round,home,away,result\nFinal,Jonathon,Bob,2-1');
    const page = await site.open(`/competitions/${event.id}/files`, { as: organiser });
    const field = (label: string) => page.getByLabel(label, { exact: true });
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

    const buffer = Buffer.from('Round,Attacker,Defender,VP\nFinal,Jonathan,Bob,2-1');
    await field('Results file').setInputFiles({ name: 'final.csv', mimeType: 'text/csv', buffer });
    await field('Home side').selectOption('Attacker');
    await field('Away side').selectOption('Defender');
    await field('Result').selectOption('VP');
    await page.getByText('Jonathan 2–1 Bob, Jonathan won, round 1, as well as Jonathon 2–1 Bob').waitFor();
    await expectAccessible(page);
    await press('These rows correct those matches');
    await page.getByText('Jonathan v Bob · Jonathan won, 2 – 1 · Final').waitFor();
    await page.getByText('Jonathon becomes Jonathan.').waitFor();
    await expectAccessible(page);
    await press('Import the file');
    await page.getByText('It is imported').waitFor();

    await field('Results file').setInputFiles({ name: 'again.csv', mimeType: 'text/csv', buffer });
    await page.getByText('This file would change nothing.').waitFor();

    await press('Merge two entrants');
    await field('The guest who goes').selectOption({ label: 'Bob' });
    await field('The entrant who stays').selectOption({ label: 'Robert' });
    await press('Merge…');
    await press('Merge for good');
    await expect.poll(event.points, { timeout: 20_000 }).toEqual({ Jonathan: 3, Robert: 0 });
  });
});
