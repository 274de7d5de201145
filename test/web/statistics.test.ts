import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { BOTH_SEATS, deployedDuel, gameOf, ok, playToEnd, SOLO } from '../support/games.ts';
import { expectAccessible, PHONE, webSite } from '../support/web.ts';

const CONCEDE = { type: 'concede' };

describe.skipIf(!CHROMIUM)("a player's statistics", () => {
  const site = webSite();

  test('show unrated results by opponent, scenario and side, and the luck of the API', async () => {
    const [ann, bob] = [await site.service.signUp('Ann'), await site.service.signUp('Bob')];
    await ok((await deployedDuel(ann, bob)).send('blue', CONCEDE, {}, bob));
    await ok((await deployedDuel(bob, ann)).send('red', CONCEDE, {}, bob));
    await ok(
      (await gameOf(ann, { seats: [BOTH_SEATS[0], { side: 'blue', bot: 'greedy' }] })).send('red', CONCEDE),
    );
    const solo = await gameOf(ann, SOLO);
    await playToEnd(ann, solo.path);
    const { luck } = await ok(ann.get(`/v1/players/${ann.id}/statistics`));

    const page = await site.open(`/players/${ann.id}`, PHONE);
    const cellsOf = (name) => page.getByRole('row', { name }).getByRole('cell').allTextContents();
    await page.getByRole('row', { name: /^People/ }).waitFor();
    expect(await cellsOf(/^People/)).toEqual(['2', '2', '0', '0']);
    expect(await cellsOf(/^Greedy bot/)).toEqual(['1', '0', '0', '1']);
    expect(await cellsOf(/^Duel/)).toEqual(['3', '2', '0', '1']);
    expect(await cellsOf(/^as Red/)).toEqual(['2', '1', '0', '1']);
    expect((await cellsOf(/^This player/)).slice(0, 2)).toEqual([luck.expected.toFixed(1), `${luck.actual}`]);
    expect(await page.locator('.figures').allInnerTexts()).not.toContainEqual(
      expect.stringMatching(/Won\s+0/),
    );
    await expectAccessible(page);

    const report = await site.open(solo.path.replace('/v1', ''));
    await report.getByText(/^Other draws favoured Squad in \d+ of \d+/).click();
    await report.locator('details[open] li').first().waitFor();
  });
});
