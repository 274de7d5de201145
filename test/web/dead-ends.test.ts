import { describe, expect, test } from 'vitest';
import { tokenFor } from '../../src/app/admin/tokens.ts';
import { CHROMIUM } from '../support/browser.ts';
import { organise } from '../support/competition.ts';
import { ok } from '../support/games.ts';
import { operatorOf } from '../support/operator.ts';
import { expectAccessible, PHONE, webSite } from '../support/web.ts';
import { button, heading } from './table.ts';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1';

const codeField = (page) => page.getByLabel('Sign-in link or recovery code');

describe.skipIf(!CHROMIUM)('where sign-up is open', () => {
  const site = webSite();

  test('a taken name and a used link both lead to signing in, and the device gets a name', async () => {
    const ann = await site.service.signUp('Ann');
    const link = async () => (await ok(ann.post('/v1/me/sign-in-codes', { kind: 'link' }))).code;
    const page = await site.open('/', { ...PHONE, userAgent: IPHONE });
    await page.getByLabel('Your name').fill(' ');
    await button(page, 'Play Countdown').click();
    expect((await page.getByRole('alert').innerText()).trim()).toBe('The name cannot be left empty.');
    await page.getByLabel('Your name').fill('ann');
    await button(page, 'Play Countdown').click();
    await button(page, 'Sign in instead').waitFor();
    await expectAccessible(page);
    await button(page, 'Sign in instead').click();
    await codeField(page).waitFor();

    const code = await link();
    await ok(site.service.post('/v1/sign-in/code', { code }));
    await page.goto(`/sign-in#${code}`);
    await page.getByText('it may have been used').waitFor();
    expect(await button(page, 'Try again').count()).toBe(0);
    await codeField(page).fill(await link());
    await button(page, 'Sign in').click();
    await heading(page, 'My games').waitFor();
    expect((await ok(ann.get('/v1/me/tokens'))).items.map(({ label }) => label)).toContain(
      'Safari on iPhone',
    );
  });
});

describe.skipIf(!CHROMIUM)('where sign-up is closed', () => {
  const site = webSite({ signup: 'closed' });

  test('every way in offers signing in, and nothing that would fail', async () => {
    const page = await site.open('/games');
    await codeField(page).waitFor();
    expect(await button(page, 'Continue').count()).toBe(0);
    await page.goto('/');
    await codeField(page).waitFor();
    expect(await button(page, /^Play /).count()).toBe(0);
    await codeField(page).fill((await tokenFor(site.service.app, 'Bob', { admin: true })).token);
    await button(page, 'Sign in').click();
    await button(page, 'Play Countdown').waitFor();
  });
});

describe.skipIf(!CHROMIUM)('where sign-up is by invitation', () => {
  const site = webSite({ signup: 'invite' });

  test("the operator's desk keeps each invitation's link, and opens a row", async () => {
    const operator = await operatorOf(site.service);
    await organise(operator, { format: 'league' });
    const desk = await site.open('/admin', { as: operator });
    const links = desk.getByLabel('The invitation');
    await button(desk, 'Make an invitation').click();
    const first = await links.inputValue();
    await button(desk, 'Make an invitation').click();
    await links.nth(1).waitFor();
    const both = await links.evaluateAll((fields) => fields.map(({ value }) => value));
    expect(new Set(both).size).toBe(2);
    expect(both).toContain(first);
    await desk.getByRole('link', { name: 'Winter League' }).click();
    await heading(desk, 'Winter League').waitFor();
  });
});
