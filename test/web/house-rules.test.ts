import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { scenarioFile } from '../support/cases.ts';
import { BOTH_SEATS, DUEL, gameOf, ok, SOLO } from '../support/games.ts';
import { expectAccessible, PHONE, webSite } from '../support/web.ts';

const SHORT_RUNS = { ...DUEL, houseRules: { run: '2D4+1', weapons: [{ id: '<b>carbine', range: 12 }] } };
const RUNS = 'Runs are 2D4+1, not 3D6.';

describe.skipIf(!CHROMIUM)('house rules, in a browser', () => {
  const site = webSite();

  test('the lobby, an invitation, the game and a competition say what differs', async () => {
    const [ann, bob] = [await site.service.signUp('Ann'), await site.service.signUp('Bob')];
    const game = await gameOf(ann, { scenario: SHORT_RUNS, seats: [BOTH_SEATS[0]] });
    const { id } = await ok(
      ann.post('/v1/competitions', { name: 'Short runs', format: 'swiss', scenario: SHORT_RUNS }),
    );

    const page = await site.open('/lobby', { as: bob, ...PHONE });
    await page.getByText(RUNS).first().waitFor();
    await page.goto(`/competitions/${id}`);
    await page.getByText(RUNS).waitFor();
    await page.goto(`/games/${game.id}`);
    const listed = page.getByRole('group', { name: 'House rules' });
    await listed.getByText('The <b>carbine is a new weapon').waitFor();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Play Blue' }).click();
    await page.getByRole('heading', { name: 'Red to move' }).waitFor();
    expect(await listed.getByText(RUNS).count()).toBe(1);
  });

  test("the rules beside a game are that game's", async () => {
    const cat = await site.service.signUp('Cat');
    const scenario = { ...scenarioFile('hamlet-sweep'), houseRules: { hand: 6, killPoints: 3 } };
    const game = await gameOf(cat, { ...SOLO, scenario });
    const page = await site.open(`/games/${game.id}`, { as: cat });
    await page.getByText('You also get 6 cards a turn.').waitFor();
    await page.getByText('Score 3 for each enemy killed').waitFor();
    await page.goto(await page.getByRole('link', { name: 'The rules of Grasshoppers' }).getAttribute('href'));
    await page.getByText('A hand is 6 cards, not 5.').waitFor();
    await page.getByText('You also get 6 cards a turn.').waitFor();
  });
});
