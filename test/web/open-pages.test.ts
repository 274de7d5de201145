import { beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { organise } from '../support/competition.ts';
import { deployedDuel, gameOf, ok } from '../support/games.ts';
import { APP, approvedApp } from '../support/oauth.ts';
import { operatorOf } from '../support/operator.ts';
import { restoreTo } from '../support/restore.ts';
import { expectAccessible, webSite } from '../support/web.ts';
import { button, heading, moving } from './table.ts';

const shows = (page, text) => page.getByText(text).first().waitFor();
const loses = (page, text) => page.getByText(text).first().waitFor({ state: 'detached' });

describe.skipIf(!CHROMIUM)('a page that is left open', () => {
  const site = webSite();
  let bob, operator;
  beforeAll(async () => {
    bob = await site.service.signUp('Bob');
    operator = await operatorOf(site.service);
  });

  const pass = (game, { side, player }) => ok(game.send(side, { type: 'pass' }, {}, player));

  test('My games follows an acceptance, the start of the last hour, and a move made elsewhere', async () => {
    const ann = await site.service.signUp('Ann');
    const seats = [
      { side: 'red', player: 'me' },
      { side: 'blue', player: bob.id },
    ];
    const game = await gameOf(ann, { seats, clock: { secondsPerMove: 3900 } });
    const [anns, bobs] = [await site.open('/games', { as: ann }), await site.open('/games', { as: bob })];
    await anns.getByText('Waiting', { exact: true }).waitFor();
    await shows(bobs, 'You are invited');

    await ok(bob.post(`${game.path}/seats/blue`));
    await shows(anns, /Your move/);
    await shows(bobs, 'In play');
    expect(await anns.getByText('Your clock is running').count()).toBe(0);

    await bobs.close();
    // The page takes the time from the replies, so this moves it on by ten minutes.
    await anns.route('**/v1/**', async (route) => {
      const response = await route.fetch();
      const date = new Date(Date.now() + 600_000).toUTCString();
      await route.fulfill({ response, headers: { ...response.headers(), date } });
    });
    await shows(anns, 'Your clock is running');
    await ok(game.send('red', { type: 'deploy' }));
    await loses(anns, 'Your clock is running');
    await loses(anns, /Your move/);
    await anns.unrouteAll({ behavior: 'wait' });
  });

  test('a rename, a revoked app, a plan, a suspension and its end all show, with no reload', async () => {
    const cy = await site.service.signUp('Cy');
    await approvedApp(site.service, cy);
    const game = await deployedDuel(cy, bob);
    if (game.first.player === cy) await pass(game, game.first);
    const account = await site.open('/account', { as: cy });
    const table = await site.open(`/games/${game.id}`, { as: cy });
    const lobby = await site.open('/lobby');
    await shows(account, APP.origin);
    await heading(table, 'Blue to move').waitFor();
    const feed = lobby.locator('section', { has: heading(lobby, 'Around the club') });
    await shows(feed, /\bCy\b/);

    await ok(cy.patch('/v1/me', { name: 'Cyril' }));
    await ok(cy.delete(`/v1/me/apps?origin=${APP.origin}`));
    await ok(cy.put(`${game.path}/plan`, { steps: [] }));
    await heading(account, 'Cyril').waitFor();
    await loses(account, APP.origin);
    await shows(table, 'Your plan is in force');
    await shows(table.getByRole('main'), 'Cyril');
    await shows(feed, 'Cyril');

    await ok(operator.post(`/v1/admin/players/${cy.id}/suspend`));
    await shows(table, 'Your account has been suspended');
    await shows(table, 'You cannot see this for now');
    expect(await table.getByText('The connection is down').count()).toBe(0);
    await expectAccessible(table);
    await ok(operator.post(`/v1/admin/players/${cy.id}/restore`));
    await loses(table, 'suspended');
    await table.getByRole('log').waitFor();
  });

  test('a competition goes when it is hidden or deleted, and is live again when it is shown', async () => {
    const event = await organise(bob, { format: 'league' }, ['Early']);
    const page = await site.open(`/competitions/${event.id}`);
    await shows(page, 'Early');
    await ok(operator.post(`/v1/admin/competitions/${event.id}/hide`));
    await shows(page, 'There is no such competition');
    expect(await page.getByRole('main').innerText()).not.toMatch(/Live|Early|Winter League|Try again/);
    await ok(operator.post(`/v1/admin/competitions/${event.id}/restore`));
    await shows(page, 'Early');
    await event.enter('Latecomer');
    await shows(page, 'Latecomer');
    await ok(bob.delete(event.path));
    await shows(page, 'There is no such competition');
  });

  test('a player can move again after a restore has taken back their moves', async () => {
    const game = await deployedDuel(bob, bob);
    const page = await site.open(`/games/${game.id}`, { as: bob });
    await shows(page, `Event ${game.seq} of ${game.seq}`);
    await moving(page, () => button(page, 'Pass').click());
    await restoreTo(site.service, game.id, game.seq);
    await shows(page, `Event ${game.seq} of ${game.seq}`);
    await moving(page, () => button(page, 'Pass').click());
    const { seq } = await ok(bob.get(game.path));
    expect(seq).toBeGreaterThan(game.seq);
    await shows(page, `Event ${seq} of ${seq}`);
  });

  test('the loser of a race for a seat is told, and so is a player who is looking back when their move comes', async () => {
    const [di, eve] = [await site.service.signUp('Di'), await site.service.signUp('Eve')];
    const game = await gameOf(bob, {
      seats: [{ side: 'red', player: 'me' }],
      clock: { secondsPerMove: 600 },
    });
    const loser = await site.open(`/games/${game.id}`, { as: eve });
    await button(loser, 'Play Blue').waitFor();
    await ok(di.post(`${game.path}/seats/blue`));
    await shows(loser, 'Someone else took the last seat first');

    const page = await site.open(`/games/${game.id}?at=1`, { as: di });
    await heading(page, 'Looking back').waitFor();
    await ok(game.send('red', { type: 'deploy' }));
    await heading(page, 'Your move, but you are looking back').waitFor();
    await shows(page, 'Your clock is running');
    await button(page, 'Back to the game').click();
    await button(page, 'Deploy').waitFor();
  });
});
