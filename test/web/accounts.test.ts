import { json } from 'node:stream/consumers';
import { describe, expect, test, vi } from 'vitest';
import { runNode } from '../examples/node.ts';
import { CHROMIUM } from '../support/browser.ts';
import { deployedDuel, DUEL, gameOf, ok } from '../support/games.ts';
import { operatorOf } from '../support/operator.ts';
import { restoreTo } from '../support/restore.ts';
import { expectAccessible, PHONE, webSite } from '../support/web.ts';
import { button, confirm, heading, moving } from './table.ts';

const signedInAs = (page, name) =>
  page.getByRole('banner').getByRole('link', { name, exact: true }).waitFor();
const tokenIn = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('umpire:player')).token);

async function paste(page, text) {
  await page.getByLabel('Sign-in link or recovery code').fill(text);
  await button(page, 'Sign in').click();
}

/** Lets the service take the next request to `path`, loses the reply, and leaves the page. */
async function loseReply(page, path, press) {
  const lost = new Promise((resolve) =>
    page.route(`**${path}`, async (route) => resolve(await route.fetch()), { times: 1 }),
  );
  await press();
  expect((await lost).status()).toBe(201);
  await page.goto('/rules');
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
    await page.getByText(/^Chrome on \w+$/).waitFor();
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
    const field = page.getByLabel('Your recovery code');
    const code = await field.inputValue();
    await page.setViewportSize({ width: 320, height: 640 });
    expect(
      await field.evaluate(
        (box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight,
      ),
    ).toBe(true);
    await expectAccessible(page);
    await confirm(page, 'Sign out');
    await button(page, 'I already have a name').click();
    expect((await bob.get('/v1/me')).status).toBe(401);
    await paste(page, code);
    await page.getByText('That recovery code is now spent.').waitFor();
    await expectAccessible(page);
    await button(page, 'Make a recovery code').click();
    await page.getByText('That recovery code is now spent.').waitFor({ state: 'detached' });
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

  test('a code or a link whose reply was lost still signs in, even after the page is left', async () => {
    const hal = await site.service.signUp('Hal');
    const make = async (kind) => (await ok(hal.post('/v1/me/sign-in-codes', { kind }))).code;
    const [code, link] = [await make('recovery'), `/sign-in#${await make('link')}`];
    const page = await site.open('/sign-in');
    await loseReply(page, '/v1/sign-in/code', () => paste(page, code));
    await page.goto('/sign-in');
    await paste(page, code.toLowerCase().replaceAll('-', ' '));
    await signedInAs(page, 'Hal');
    await page.getByRole('link', { name: 'Your recovery code was used' }).waitFor();

    const phone = await site.open(link);
    await loseReply(phone, '/v1/sign-in/code', () => button(phone, 'Sign in as Hal').click());
    await phone.goto(link);
    await button(phone, 'Finish signing in').click();
    await signedInAs(phone, 'Hal');
  });

  test('one press never replaces a recovery code, even on a page that is older than the code', async () => {
    const ida = await site.service.signUp('Ida');
    const page = await site.open('/account', { as: ida });
    await page.waitForLoadState('networkidle');
    // A hidden page does not refresh itself.
    await page.evaluate(`Object.defineProperty(document, 'hidden', { value: true, configurable: true })`);
    const { id } = await ok(ida.post('/v1/me/sign-in-codes', { kind: 'recovery' }));
    const codes = async () => (await ok(ida.get('/v1/me/sign-in-codes'))).items.map((code) => code.id);
    await button(page, 'Make a recovery code').click();
    await page.getByText('You have a recovery code already').waitFor();
    expect(await codes()).toEqual([id]);
    await page.evaluate('delete document.hidden');
    await confirm(page, 'Replace the recovery code');
    await page.getByLabel('Your recovery code').waitFor();
    expect(await codes()).toEqual([expect.not.stringMatching(id)]);
  });

  test("pasting another's token asks before it drops the player, and signing out works while suspended", async () => {
    const [jo, operator] = [await site.service.signUp('Jo'), await operatorOf(site.service)];
    const page = await site.open('/admin', { as: jo });
    await paste(page, operator.token);
    await page.getByRole('dialog').getByText('will forget that name').waitFor();
    expect(await tokenIn(page)).toBe(jo.token);
    await button(page, 'Sign in anyway').click();
    await signedInAs(page, 'Olga');

    await ok(operator.post(`/v1/admin/players/${jo.id}/suspend`));
    const own = await site.open('/account', { as: jo });
    await confirm(own, 'Sign out');
    await button(own, 'I already have a name').waitFor();
    expect((await jo.get('/v1/me')).body.code).toBe('unauthenticated');
  });

  test("a player's page downloads their records whole, though the first try is cut", async () => {
    const kim = await site.service.signUp('Kim');
    const game = await gameOf(kim);
    await ok(game.send('red', { type: 'concede' }));
    const page = await site.open(`/players/${kim.id}`);
    await page.route(
      '**/v1/records?*',
      (route) => route.fulfill({ contentType: 'application/x-ndjson', body: '' }),
      { times: 1 },
    );
    const saving = page.waitForEvent('download');
    await button(page, 'Download the records of their public games').click();
    expect(await json(await (await saving).createReadStream())).toEqual(
      await ok(kim.get(`${game.path}/record`)),
    );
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
    await page.getByRole('link', { name: 'Make your own from it' }).click();
    await button(page, 'JSON').click();
    await page.getByLabel('The scenario, as JSON').fill(JSON.stringify({ ...DUEL, name: 'Orchard Farm' }));
    await button(page, 'Publish').click();
    await button(page, 'Publish as my own').click();
    await page.getByRole('link', { name: 'Revise or copy it' }).click();
    await button(page, 'Briefing').click();
    await page.getByRole('textbox', { name: 'Briefing' }).fill('A duel at dawn.');
    await button(page, 'Publish').click();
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
    await moving(page, () => confirm(page, 'Concede'));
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
    const invitation = await desk.getByLabel('The invitation').inputValue();
    const page = await site.open(invitation);
    async function join() {
      await page.getByLabel('Your name').fill('Rude');
      await button(page, 'Continue').click();
    }
    await loseReply(page, '/v1/players', join);
    await page.goto(invitation);
    await join();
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
    await signedInAs(page, 'Rudolf');
    await desk.getByText('Rudolf, formerly Rude').waitFor();
    await expectAccessible(desk);
  });
});
