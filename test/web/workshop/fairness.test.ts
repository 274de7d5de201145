import { describe, expect, test } from 'vitest';
import { builtInScenarios } from '../../../src/app/scenarios/built-in.ts';
import { balanceOf } from '../../../src/engine/simulation/balance.ts';
import { fairnessOf } from '../../../src/engine/simulation/fairness.ts';
import { playSimulated } from '../../../src/engine/simulation/simulation.ts';
import { CHROMIUM } from '../../support/browser.ts';
import { expectAccessible, PHONE, webSite } from '../../support/web.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

describe.skipIf(!CHROMIUM)('"Is it fair?"', () => {
  const site = webSite();

  async function playTwenty(scenario, options = {}) {
    const page = await site.open('/workshop', options);
    const buffer = Buffer.from(JSON.stringify(scenario));
    await page
      .getByLabel('Open a file')
      .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
    await page.getByText('Ready to play').waitFor();
    await press(page, 'Is it fair?');
    await page.getByLabel('Played by').selectOption('greedy');
    await page.getByLabel('Games', { exact: true }).selectOption('20');
    await press(page, 'Play the games');
    await page.getByText('Played 20 of 20').waitFor();
    return page;
  }

  test('gives the results that the command would, shows a game, and can be stopped', async () => {
    const { ruleset, scenario } = builtInScenarios.get('goods-yard');
    const page = await playTwenty(scenario);
    const [, seed] = (await page.getByText('--seed').textContent()).split(' ');
    const simulation = { scenario, bots: ['greedy'], seed };
    const played = Array.from({ length: 20 }, (_, index) => playSimulated(ruleset, simulation, index));
    await page.getByText(fairnessOf(balanceOf(ruleset, simulation, played))).waitFor();
    await page.getByRole('cell', { name: 'shotgun' }).waitFor();
    expect(await page.locator('.casualty-map > svg rect').count()).toBeGreaterThan(0);
    await expectAccessible(page);

    await page.getByLabel('Watch a game').selectOption('2');
    await press(page, 'Watch');
    await page.getByRole('slider', { name: 'Move' }).press('End');
    const [partisans, guards] = played[2].result.scores;
    await page.getByText(`Score: Partisan ${partisans.points}, Guard ${guards.points}.`).waitFor();
    await press(page, 'Back to the results');

    await page.getByLabel('Games', { exact: true }).selectOption('1000');
    await press(page, 'Play the games');
    await page.getByText(/Played (2[1-9]|[3-9]\d|\d{3}) of 1000/).waitFor();
    await press(page, 'Stop');
    await page.getByText(/Stopped after \d+ of 1000/).waitFor();
    await expect.poll(() => page.workers().length).toBe(0);
  });

  test('suggests a par on a phone, and says what it changed', async () => {
    const page = await playTwenty({ ...builtInScenarios.get('downed-crew').scenario, par: -100 }, PHONE);
    await page.getByRole('button', { name: /^Hard: / }).click();
    await page.getByText('The draft has changed since these games').waitFor();
    await press(page, 'Play the games');
    await page.getByText('Played 20 of 20 in each version').waitFor();
    await page.getByText(/With the change, the Squad side wins \d+ fewer games in 100/).waitFor();
    await expectAccessible(page);
  });
});
