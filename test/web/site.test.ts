import { readFile } from 'node:fs/promises';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { verify } from '../../src/rulesets/verify.ts';
import { CHROMIUM } from '../support/browser.ts';
import { deployedDuel, DUEL, gameOf, ok, playToEnd } from '../support/games.ts';
import { startRelay } from '../support/relay.ts';
import { expectAccessible, expectOnScreen, PHONE, webSite } from '../support/web.ts';
import { button, confirm, gameIdOf, heading, moving, shownSeq } from './table.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

describe.skipIf(!CHROMIUM)('the site', () => {
  const site = webSite();
  let ann, bob, finished;
  beforeAll(async () => {
    ann = await site.service.signUp('Ann');
    bob = await site.service.signUp('Bob');
    finished = await gameOf(ann);
    await playToEnd(ann, finished.path);
  });

  test('a watcher whose connection drops is told, and catches up with nothing missed or repeated', async () => {
    const game = await deployedDuel(ann, bob);
    const relay = await startRelay(site.service.url);
    onTestFinished(() => relay.close());
    const page = await site.open(`/games/${game.id}`, { baseURL: new URL(relay.url).origin });
    const pass = ({ side, player }) => ok(game.send(side, { type: 'pass' }, {}, player));
    await moving(page, () => pass(game.first));

    await page.context().setOffline(true);
    relay.cut();
    await page.getByText('The connection is down').waitFor();
    await pass(game.second);
    const { seq } = await pass(game.first);
    await page.context().setOffline(false);
    await page.getByText(`Event ${seq} of ${seq}`).waitFor();
    await page.getByText('The connection is down').waitFor({ state: 'detached' });

    const fresh = await site.open(`/games/${game.id}`);
    expect(await page.getByRole('log').innerText()).toBe(await fresh.getByRole('log').innerText());
  });

  test('the slider replays a game, its address links to the moment, and a fork plays on from there', async () => {
    const page = await site.open(`/games/${finished.id}`, { as: bob, ...PHONE });
    await expectOnScreen(page.locator('.surface'), page.getByLabel('Moment of the game'));
    await page.getByLabel('Moment of the game').fill('4');
    await page.waitForURL(/\?at=4$/);
    await page.reload();
    await page.getByText('Deployment', { exact: true }).waitFor();
    expect(await shownSeq(page)).toBe(4);

    await button(page, 'Fork from here').click();
    await expectAccessible(page);
    await button(page, 'Start the fork').click();
    await button(page, 'Deploy').waitFor();
    expect((await ok(bob.get(`/v1/games/${gameIdOf(page)}`))).parent).toMatchObject({
      gameId: finished.id,
      seq: 4,
    });
  });

  test("the browser verifies a record against its player's last receipt, and saves it", async () => {
    const game = await gameOf(ann);
    const page = await site.open(`/games/${game.id}`, { as: ann });
    await moving(page, () => button(page, 'Deploy').click());
    await confirm(page, 'Concede');
    await heading(page, 'Red victory').waitFor();
    await button(page, 'Verify in this browser').click();
    const { seq } = await ok(ann.get(game.path));
    expect(await page.locator('.verdict').innerText()).toMatch(
      new RegExp(`^✓ Sound\\n[^]*your last receipt, from event ${seq}`),
    );
    await expectAccessible(page);

    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download the record').click(),
    ]);
    expect(verify(await readFile(await saved.path())).verdict).toBe('sound');

    // Another game's record is sound in itself, so only the receipt can give it away.
    const other = await ok(ann.get(`${finished.path}/record`));
    await page.route('**/record', (route) => route.fulfill({ json: other }));
    await button(page, 'Verify in this browser').click();
    await page.getByText('✗ Not sound').waitFor();
  });

  test('the luck report charts each side, with the figures of the API', async () => {
    const page = await site.open(`/games/${finished.id}`);
    await page.getByRole('img', { name: /luck through the game/ }).waitFor();
    const { sides } = await ok(ann.get(`${finished.path}/luck`));
    expect(await page.locator('.luck-chart polyline').count()).toBe(2);
    expect(await page.locator('tbody td:nth-child(2)').allTextContents()).toEqual(
      sides.map(({ expected }) => expected.toFixed(1)),
    );
  });

  test('a named player is invited on the chosen terms, and may decline', async () => {
    const page = await site.open('/games/new?invite=nobody', { as: ann });
    await page.getByLabel('Your side').selectOption('German');
    await page.getByLabel('Clock').selectOption('1 day a move');
    await page.getByLabel(/^Private/).check();
    await page.getByLabel(/^Rated/).check();
    await button(page, 'Start the game').click();
    expect(await page.getByRole('alert').textContent()).toContain('No player is called nobody.');
    await page.getByLabel('Their name').fill('bob');
    await button(page, 'Start the game').click();
    await heading(page, 'Waiting for a player').waitFor();
    expect(await ok(ann.get(`/v1/games/${gameIdOf(page)}`))).toMatchObject({
      visibility: 'private',
      rated: true,
      clock: { secondsPerMove: 86_400 },
      seats: [{ status: 'reserved', player: { name: 'Bob' } }, { player: { name: 'Ann' } }],
    });
    await confirm(await site.open(page.url(), { as: bob }), 'Decline');
    await heading(page, 'Cancelled').waitFor();
  });

  test('an open game is in the lobby until its creator cancels it', async () => {
    await gameOf(ann, { scenario: { ...DUEL, name: 'Anyone?' }, seats: [{ side: 'red', player: 'me' }] });
    const page = await site.open('/lobby', { as: ann });
    await page.getByRole('link', { name: 'Anyone?' }).click();
    await confirm(page, 'Cancel the game');
    await heading(page, 'Cancelled').waitFor();
    await page.goBack();
    await page.getByText('Nobody is waiting').waitFor();
    expect(await page.getByRole('link', { name: 'Anyone?' }).count()).toBe(0);
  });

  test('a game goes to the top of my list, with its deadline, when the move comes to me', async () => {
    const cy = await site.service.signUp('Cy');
    const seats = [
      { side: 'red', player: 'me' },
      { side: 'blue', player: cy.id },
    ];
    const games = [];
    for (const name of ['Older', 'Newer']) {
      games.push(
        await gameOf(ann, { scenario: { ...DUEL, name }, seats, clock: { secondsPerMove: 12_600 } }),
      );
      await ok(cy.post(`${games.at(-1).path}/seats/blue`));
    }
    const page = await site.open('/games', { as: cy });
    const top = page.getByRole('listitem').first();
    expect(await top.innerText()).toMatch(/^Newer/);
    await ok(games[0].send('red', { type: 'deploy' }));
    await top.getByText('Your move').waitFor();
    expect(await top.innerText()).toMatch(/^Older[^]*3 hours left/);
  });

  test('a sign-in is carried to another device, revoked there, and then erased', async () => {
    const di = await site.service.signUp('Di');
    const desk = await site.open('/account', { as: di });
    await button(desk, 'Make a sign-in link').click();
    await desk.getByText('It opens only on this computer').waitFor();
    const phone = await site.open(
      await desk.getByRole('textbox', { name: 'Sign-in link' }).inputValue(),
      PHONE,
    );
    await button(phone, 'Sign in as Di').waitFor();
    expect(phone.url()).not.toContain('#');
    await button(phone, 'Sign in as Di').click();
    await phone.getByRole('link', { name: 'Di', exact: true }).waitFor();

    await desk.getByRole('textbox', { name: 'Sign-in link' }).waitFor({ state: 'detached' });
    await desk.reload();
    await confirm(desk, 'Revoke');
    await phone.getByRole('link', { name: 'Sign in' }).waitFor();
    await confirm(desk, 'Erase my name');
    await heading(desk, 'Welcome').waitFor();
    expect((await di.get('/v1/me')).status).toBe(401);
  });

  test("users' text stays text, and an id may be __proto__", async () => {
    const player = await site.service.signUp(MARKUP);
    const [red, blue] = DUEL.sides;
    const soldiers = [{ id: '__proto__', name: MARKUP, at: { x: 2, y: 2 } }];
    const scenario = {
      ...DUEL,
      name: MARKUP,
      description: MARKUP,
      sides: [{ ...red, name: MARKUP, soldiers }, blue],
    };
    const game = await gameOf(player, { scenario });
    const page = await site.open(`/games/${game.id}`, { as: player, ...PHONE });
    await button(page, /^<img/).press('ArrowUp');
    await moving(page, () => button(page, 'Deploy').click());
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(MARKUP);
    expect(await page.getByRole('log').textContent()).toContain(MARKUP);
    expect(await page.locator('main img').count()).toBe(0);
    expect((await ok(player.get(game.path))).state.soldiers[0].at).toEqual({ x: 2, y: 2.5 });
    await expectAccessible(page);
  });

  test.each(['countdown', 'grasshoppers'])(
    'every link within the rules of %s leads somewhere',
    async (book) => {
      const page = await site.open(`/rules/${book}`);
      await page
        .getByRole('navigation', { name: 'Sections' })
        .getByRole('link', { name: 'Refusals' })
        .click();
      await expectOnScreen(heading(page, 'Refusals'));
      const dead = await page.evaluate(
        `[...document.querySelectorAll('a[href^="#"]')].map((a) => a.hash).filter((id) => !document.querySelector(id))`,
      );
      expect(dead).toEqual([]);
    },
  );

  test.each([
    ['a desktop', {}],
    ['a phone', PHONE],
  ])('axe finds nothing serious on any page on %s, and none scrolls sideways', async (_device, options) => {
    const page = await site.open('/', { as: ann, ...options });
    const pages = {
      '/': 'Your table is ready',
      '/games': 'Finished',
      '/games/new': 'Start the game',
      '/lobby': 'Duel',
      [`/games/${finished.id}`]: 'The least likely moments',
      '/games/none': 'This game is private, or does not exist',
      '/rules': 'Read the rules of Countdown',
      '/rules/countdown': 'Order of chance',
      '/rules/grasshoppers': 'Order of chance',
      '/account': 'This browser',
      '/sign-in': 'Sign-in link or recovery code',
      '/scenarios': 'built-in scenario',
      '/scenarios/orchard-farm': 'Make your own from it',
      '/workshop': 'Draw your own table',
      '/admin': 'For whoever runs this service',
      '/nowhere': 'Off the map',
    };
    for (const [path, text] of Object.entries(pages)) {
      await page.goto(path);
      await page.getByText(text).first().waitFor();
      await page.getByText('Loading…').first().waitFor({ state: 'detached' });
      await expectAccessible(page);
    }
  });
});
