import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { organise } from '../support/competition.ts';
import { gameOf, ok, SOLO } from '../support/games.ts';
import { expectAccessible, PHONE, webSite } from '../support/web.ts';

describe.skipIf(!CHROMIUM)('links and notices', () => {
  const site = webSite();

  async function tagsOf(path) {
    const page = await site.open(path);
    const pairs = await page
      .locator('meta[property^="og:"]')
      .evaluateAll((tags) => tags.map((tag) => [tag.getAttribute('property').slice(3), tag.content]));
    return Object.fromEntries(pairs);
  }

  test("a public game's link unfurls with its board, and a private one's gives nothing away", async () => {
    const ann = await site.service.signUp('Ann "><b> $&');
    const game = await gameOf(ann, SOLO);
    const asAPreviewAsks = await site.service.get(`/games/${game.id}`, { accept: '*/*' });
    expect([asAPreviewAsks.status, asAPreviewAsks.body]).toEqual([200, expect.stringContaining('og:image')]);
    const tags = await tagsOf(`/games/${game.id}`);
    expect(tags).toMatchObject({
      title: `Hamlet Sweep: ${ann.name}`,
      url: `${site.service.url}/games/${game.id}`,
    });
    expect((await fetch(tags.image)).headers.get('content-type')).toBe('image/png');
    expect(await tagsOf(`/games/${(await gameOf(ann, { ...SOLO, visibility: 'private' })).id}`)).toEqual({});
  });

  test("a competition's link unfurls with its name", async () => {
    const desk = await organise(await site.service.signUp('Olive'), { format: 'round-robin' }, [
      'Cara',
      'Dev',
    ]);
    expect(await tagsOf(`/competitions/${desk.id}/standings`)).toMatchObject({
      title: 'Winter League',
      description: 'Round robin, with 2 entrants.',
    });
  });

  test('the pages show what a competition needs of a player, as it comes', async () => {
    const [organiser, bob] = [await site.service.signUp('Orla'), await site.service.signUp('Bob')];
    const desk = await organise(organiser, { format: 'swiss', rounds: 1, name: 'Spring Open' });
    const page = await site.open('/games', { as: bob, ...PHONE });
    await ok(organiser.post(`${desk.path}/entrants`, { player: bob.id }));
    await page.getByRole('link', { name: 'Competitions 1 waiting for you' }).waitFor();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'You are invited to Spring Open.' }).click();
    await page.waitForURL(`/competitions/${desk.id}`);
    await (
      await site.open('/lobby')
    )
      .getByRole('link', { name: 'Spring Open is a new competition.' })
      .waitFor();
  });
});
