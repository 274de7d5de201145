import { describe, expect, test, vi } from 'vitest';
import { runNode } from '../examples/node.ts';
import { CHROMIUM } from '../support/browser.ts';
import { deployedDuel, DUEL, gameOf, ok } from '../support/games.ts';
import { operatorOf } from '../support/operator.ts';
import { restoreTo } from '../support/restore.ts';
import { expectAccessible, PHONE, webSite } from '../support/web.ts';
import { button, confirm, heading } from './table.ts';

const signedInAs = (page, name) =>
  page.getByRole('banner').getByRole('link', { name, exact: true }).waitFor();
const tokenIn = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('umpire:player')).token);

async function paste(page, text) {
  await page.getByLabel('Sign-in link or recovery code').fill(text);
  await button(page, 'Sign in').click();
}

describe.skipIf(!CHROMIUM)('accounts in a browser', () => {
  const site = webSite();

  test('a passkey signs a player in again after the browser has forgotten them', async () => {
    const ann = await site.service.signUp('Ann');
    const page = await site.open('/account', {
      as: ann,
      baseURL: site.service.url.replace('127.0.0.1', 'localhost'),
    });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('WebAuthn.enable');
    const options = {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    };
    await devTools.send('WebAuthn.addVirtualAuthenticator', { options });
    await button(page, 'Add a passkey').click();
    await button(page, 'Delete').waitFor();
    await page.evaluate('localStorage.clear()');
    await page.goto('/sign-in');
    await button(page, 'Use a passkey').click();
    await signedInAs(page, 'Ann');
    expect(await tokenIn(page)).not.toBe(ann.token);
  });

  test('where passkeys cannot work a recovery code does, and signing out revokes the token', async () => {
    const bob = await site.service.signUp('Bob');
    const page = await site.open('/account', { as: bob, ...PHONE });
    await page.getByText('here you need a recovery code').waitFor();
    await button(page, 'Make a recovery code').click();
    const code = await page.getByLabel('Your recovery code').inputValue();
    await expectAccessible(page);
    await confirm(page, 'Sign out');
    await button(page, 'I already have a name').click();
    expect((await bob.get('/v1/me')).status).toBe(401);
    await paste(page, code);
    await page.getByLabel('Your name').fill('Robert');
    await button(page, 'Change my name').click();
    await signedInAs(page, 'Robert');
  });

  test("a link from 0.1.0 gives each browser its own token, and a bot's token is turned away", async () => {
    const cy = await site.service.signUp('Cy');
    const page = await site.open('/sign-in');
    await paste(page, (await ok(cy.post('/v1/me/tokens', { scopes: ['play'] }))).token);
    await page.getByText("That is a bot's token").waitFor();
    await page.goto(`/sign-in#${cy.token}`);
    await button(page, 'Sign in as Cy').click();
    await signedInAs(page, 'Cy');
    expect(await tokenIn(page)).not.toBe(cy.token);
  });

  test('an app on another origin, with a stock OAuth client, is declined, allowed and revoked', async () => {
    const { output } = runNode(['examples/app/serve.js'], { UMPIRE_URL: site.service.url, PORT: '0' });
    const alsoAt = await vi.waitUntil(() => /http:\S+/.exec(output.stdout)?.[0], { timeout: 30_000 });
    const page = await site.open(alsoAt, { as: await site.service.signUp('Di'), alsoAt });
    await button(page, 'Connect to Skirmish Umpire').click();
    await button(page, 'Decline').click();
    await page.getByText('The player declined.').waitFor();

    await button(page, 'Connect to Skirmish Umpire').click();
    await page.getByText(alsoAt).waitFor();
    expect(await page.getByRole('listitem').locator('b').allTextContents()).toEqual(['read', 'play']);
    await expectAccessible(page);
    await button(page, 'Allow').click();
    await button(page, 'Start a solo game').click();
    await page.getByText('Hamlet Sweep: active').waitFor();

    await page.goto('/account');
    const apps = page.locator('section', { has: heading(page, 'Apps') });
    await confirm(apps, 'Revoke');
    await apps.getByText('it is listed here').waitFor();
    await page.goto(alsoAt);
    await page.getByText('has been revoked').waitFor();
  });

  test('a scenario is checked, published and shown with its author wherever it is played', async () => {
    const [eve, fay] = [await site.service.signUp('Eve'), await site.service.signUp('Fay')];
    const page = await site.open('/scenarios/orchard-farm', { as: eve });
    await page.getByLabel('The scenario, as JSON').fill(JSON.stringify({ ...DUEL, name: 'Orchard Farm' }));
    await button(page, 'Check and draw it').click();
    await page.getByRole('img', { name: 'The table, as this scenario sets it' }).waitFor();
    await button(page, 'Publish as my own').click();
    await button(page, 'Publish a new version').click();
    await page.getByText('by Eve, version 2').waitFor();
    await gameOf(eve, {
      scenario: page.url().split('/').at(-1),
      rated: true,
      seats: [{ side: 'blue', player: fay.id }],
    });
    await (
      await site.open('/games', { as: fay })
    )
      .getByText('custom scenario by Eve, version 2 · rated')
      .waitFor();
    await confirm(page, 'Withdraw');
    await page.getByText('· withdrawn').waitFor();
  });

  test('a game page says so when the log has lost a move that this browser made', async () => {
    const gus = await site.service.signUp('Gus');
    const game = await deployedDuel(gus, gus);
    const page = await site.open(`/games/${game.id}`, { as: gus });
    await confirm(page, 'Concede');
    await page.getByLabel('Your last receipt, signed by the service').waitFor();
    await button(page, 'Verify in this browser').click();
    await page.getByText('The service signed this very record').waitFor();
    await restoreTo(site.service, game.id, game.seq);
    await page.reload();
    await page.getByRole('alert').getByText('no longer holds your move').waitFor();
  });
});

describe.skipIf(!CHROMIUM)("the operator's desk", () => {
  const site = webSite({ signup: 'invite' });

  test('invites a newcomer, renames them, suspends and restores them, and logs it all', async () => {
    const desk = await site.open('/admin', PHONE);
    await paste(desk, (await operatorOf(site.service)).token);
    await button(desk, 'Make an invitation').click();
    const page = await site.open(await desk.getByLabel('The invitation').inputValue());
    await page.getByLabel('Your name').fill('Rude');
    await button(page, 'Continue').click();
    await signedInAs(page, 'Rude');

    await desk.getByLabel('Find players').fill('rud');
    async function act(label, answers = {}) {
      await button(desk.getByRole('listitem').filter({ hasText: /Rud/ }), label).click();
      for (const [field, text] of Object.entries(answers)) await desk.getByLabel(field).fill(text);
      await button(desk.getByRole('dialog'), label).click();
      await desk.getByRole('dialog').waitFor({ state: 'detached' });
    }
    await act('Rename', { 'New name': 'Rudolf', 'Reason, for the log': 'Rudeness' });
    await act('Suspend');
    await page.goto('/games');
    await page.getByText('has been suspended').first().waitFor();
    await act('Restore');
    await page.reload();
    await signedInAs(page, 'Rudolf');
    await desk.getByText('Rudolf, formerly Rude').waitFor();
    await expectAccessible(desk);
  });
});
