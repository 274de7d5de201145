import { beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { organise } from '../support/competition.ts';
import { deployedDuel, ok } from '../support/games.ts';
import { restoreTo } from '../support/restore.ts';
import { webSite } from '../support/web.ts';

describe.skipIf(!CHROMIUM)('live pages', () => {
  const site = webSite();
  let ann, bob;
  beforeAll(async () => {
    ann = await site.service.signUp('Ann');
    bob = await site.service.signUp('Bob');
  });

  const pass = (game, { side, player } = game.first) => ok(game.send(side, { type: 'pass' }, {}, player));
  const reaches = (page, { seq }) => page.getByText(`Event ${seq} of ${seq}`).waitFor();
  const shows = (page, name) => page.getByText(name).first().waitFor();

  test('ten windows of one browser, all in view, each keep up over plain HTTP/1.1', async () => {
    const five = (make) => Promise.all(Array.from({ length: 5 }, make));
    const games = await five(() => deployedDuel(ann, bob));
    const events = await five(() => organise(ann, { format: 'league' }, ['Early']));
    const paths = [...games, ...events].map(({ path }) => path.replace('/v1', ''));
    const pages = [await site.open(paths[0], { as: ann })];
    for (const path of paths.slice(1)) {
      pages.push(await pages[0].context().newPage());
      await pages.at(-1).goto(path);
    }
    for (const page of pages) expect(await page.evaluate('document.hidden')).toBe(false);
    for (const [n, game] of games.entries()) await reaches(pages[n], game);
    for (const page of pages.slice(5)) await shows(page, 'Early');

    for (const [n, game] of games.entries()) await reaches(pages[n], await pass(game));
    for (const [n, event] of events.entries()) {
      await event.enter('Latecomer');
      await shows(pages[5 + n], 'Latecomer');
    }
  });

  test('a game and a competition start again from a restored backup', async () => {
    const game = await deployedDuel(ann, bob);
    const page = await site.open(`/games/${game.id}`);
    await reaches(page, await pass(game));
    await restoreTo(site.service, game.id, game.seq);
    await reaches(page, game);
    await reaches(page, await pass(game));

    const event = await organise(ann, { format: 'league' }, ['Kept']);
    const { id, seq } = await event.get('');
    await page.goto(`/competitions/${id}`);
    await shows(page, 'Kept');
    await event.enter('Undone');
    await shows(page, 'Undone');
    await restoreTo(site.service, id, seq);
    await page.getByText('Undone').first().waitFor({ state: 'detached' });
  });

  test('a move that is made while the page loads is shown', async () => {
    const game = await deployedDuel(ann, bob);
    const page = await site.open('/');
    let passed;
    const passFirst = async (route) => {
      passed = await pass(game);
      await route.continue();
    };
    await page.route('**/events?*', passFirst, { times: 1 });
    await Promise.all([page.waitForResponse('**/events?*'), page.goto(`/games/${game.id}`)]);
    await reaches(page, passed);
  });

  test('a page keeps up behind a proxy that passes no sockets', async () => {
    const game = await deployedDuel(ann, bob);
    const page = await site.open('/');
    await page.routeWebSocket('**/graphql', (socket) => socket.close({ code: 4000 }));
    await page.goto(`/games/${game.id}`);
    await reaches(page, game);
    await reaches(page, await pass(game));
  });
});
