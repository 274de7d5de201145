import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { gameOf } from '../support/games.ts';
import { webSite } from '../support/web.ts';
import { button } from './table.ts';

describe.skipIf(!CHROMIUM)('the game page', () => {
  const site = webSite();

  test('lets whoever started a game between bots stop it', async () => {
    let release: (command: object) => void;
    const thought = new Promise((resolve) => (release = resolve));
    vi.spyOn(site.service.app.botThreads, 'run').mockReturnValue(thought);
    onTestFinished(() => release({ type: 'concede' }));
    const ann = await site.service.signUp('Ann');
    const { id } = await gameOf(ann, { seats: ['red', 'blue'].map((side) => ({ side, bot: 'random' })) });

    const page = await site.open(`/games/${id}`, { as: ann });
    await button(page, 'Stop the game').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Stop the game' }).click();
    await page.getByText('Its creator stopped the bots.').waitFor();
    expect(await button(page, 'Stop the game').count()).toBe(0);
  });

  test('shows time that was given back, with no move to prompt it', async () => {
    const bob = await site.service.signUp('Bob');
    const game = await gameOf(bob, { clock: { secondsPerMove: 3600 } });
    const page = await site.open('/', { as: bob });
    await page.clock.install();
    await page.goto(`/games/${game.id}`);
    await page.locator(`time[datetime="${game.deadline}"]`).first().waitFor();

    const startedAt = new Date(game.updatedAt);
    const data = { id: 'outage', startedAt, endedAt: new Date(startedAt.getTime() + 1000) };
    await site.service.app.database.prisma.outage.create({ data });
    await page.clock.fastForward(61_000);
    const extended = new Date(Date.parse(game.deadline) + 1000).toISOString();
    await page.locator(`time[datetime="${extended}"]`).first().waitFor();
  });
});
