import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { organise } from '../support/competition.ts';
import { DUEL, ok } from '../support/games.ts';
import { expectAccessible, PHONE, webSite } from '../support/web.ts';

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });
const seen = (page: Page, text: string) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Presses a button, and gives the body of the PATCH that it sends. */
async function patchFrom(page: Page, pressed: Locator) {
  const [reply] = await Promise.all([
    page.waitForResponse((each) => each.request().method() === 'PATCH'),
    pressed.click(),
  ]);
  expect(reply.status()).toBe(200);
  return reply.request().postDataJSON();
}

describe.skipIf(!CHROMIUM)("a wargames event's pages", { timeout: 120_000 }, () => {
  const site = webSite();

  test('forms send only what changed, so a bye follows the win', async () => {
    const olga = await site.service.signUp('Olga');
    const event = await organise(olga, { format: 'swiss', rounds: 2 }, ['Ann', 'Bob', 'Cy']);
    const page = await site.open(`/competitions/${event.id}/settings`, { as: olga, ...PHONE });
    const save = async () => {
      const body = await patchFrom(page, button(page, 'Save the settings'));
      await seen(page, 'Saved.');
      return body;
    };

    await field(page, 'Win').fill('1');
    expect(await save()).toEqual({ points: { win: 1 } });
    expect((await event.get('')).points).toMatchObject({ win: 1, bye: 1 });

    await button(page, 'Add a margin').click();
    await field(page, 'Least lead').fill('5');
    await field(page, 'Winner').fill('2');
    await field(page, 'Byes and forfeits in tie-breaks').selectOption('fide-2023');
    await page.getByRole('checkbox', { name: 'Rated' }).check();
    await expectAccessible(page);
    expect(await save()).toEqual({
      rated: true,
      margins: [{ atLeast: 5, win: 2 }],
      tieBreakRules: 'fide-2023',
    });

    await button(page, 'Change round 2').click();
    await field(page, 'Date').fill('2026-03-15');
    await field(page, 'Scenario').selectOption('orchard-farm');
    await expectAccessible(page);
    expect(await patchFrom(page, button(page, 'Save'))).toEqual({
      date: '2026-03-15',
      scenario: 'orchard-farm',
    });
    await seen(page, '15 Mar 2026 · Orchard');

    await page.getByRole('link', { name: 'Entrants' }).click();
    await button(page, 'Manage Ann').click();
    await field(page.getByRole('dialog'), 'Name').fill('Anne');
    expect(await patchFrom(page, button(page, 'Save'))).toEqual({ name: 'Anne' });
  });

  test('a winner who goes against the scores is questioned', async () => {
    const pia = await site.service.signUp('Pia');
    const event = await organise(pia, { format: 'swiss' }, ['Ann', 'Bob']);
    const [match] = await event.play(1);
    await event.rule(match, 'home', { home: 5, away: 2 });
    const page = await site.open(`/competitions/${event.id}`, { as: pia, ...PHONE });
    const result = async () => (await event.get(`/matches/${match.id}`)).result;
    const save = async () => {
      await button(page, 'Save the result').click();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    };

    await button(page, 'Correct').click();
    await field(page, 'Bob won').check();
    await button(page, 'Save the result').click();
    await seen(page, 'Change them, or tick that both are right.');
    await expectAccessible(page);
    expect(await result()).toMatchObject({ outcome: 'home' });
    await button(page, 'Swap the scores').click();
    await save();
    expect(await result()).toMatchObject({ outcome: 'away', scores: { home: 2, away: 5 } });

    await seen(page, '2 – 5');
    await button(page, 'Correct').click();
    await field(page, 'Ann won').check();
    await page.getByRole('checkbox', { name: 'Both are right' }).check();
    await save();
    expect(await result()).toMatchObject({ outcome: 'home', scores: { home: 2, away: 5 } });
  });

  test('a player reads the description as text, waits for a place, and is given one', async () => {
    const [quinn, rae] = [await site.service.signUp('Quinn'), await site.service.signUp('Rae')];
    const description = 'Doors at 9.\n<img src=x onerror=alert(1)>';
    const event = await organise(quinn, { format: 'swiss', maxEntrants: 1, description }, ['Ann']);
    await ok(quinn.patch(`${event.path}/schedule/1`, { date: '2026-03-14' }));
    const page = await site.open(`/competitions/${event.id}`, {
      as: rae,
      timezoneId: 'America/Los_Angeles',
      ...PHONE,
    });

    expect(await page.locator('.about p').innerText()).toBe(description);
    await seen(page, 'Round 1: 14 Mar 2026');
    await expectAccessible(page);
    await button(page, 'Join the waiting list').click();
    await button(page, 'Enter').click();
    await seen(page, 'You are number 1 on the waiting list.');
    await event.post(`/entrants/${event.idOf('Ann')}/drop`);
    await seen(page, 'You are in.');
  });

  test('a league player can add only their own match, in a round that sets its scenario', async () => {
    const [uma, vic, wyn] = await Promise.all(['Uma', 'Vic', 'Wyn'].map((name) => site.service.signUp(name)));
    const event = await organise(uma, { format: 'league', scenario: DUEL }, ['Ann', vic, wyn]);
    await ok(uma.patch(`${event.path}/schedule/2`, { scenario: 'orchard-farm' }));
    const page = await site.open(`/competitions/${event.id}`, { as: vic });
    await button(page, 'New match').click();
    await field(page, 'Home').selectOption({ label: 'Wyn' });
    expect(await field(page, 'Away').getByRole('option').allTextContents()).toEqual(['Choose…', 'Vic']);
    await field(page, 'Away').selectOption({ label: 'Vic' });
    await field(page, 'Round').selectOption('2');
    await button(page, 'Add the match').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await event.get('/matches')).items).toMatchObject([{ round: 2, home: { name: 'Wyn' } }]);
  });

  test('a ladder shows no score for none, lets an attempt be removed, and offers nothing that is refused', async () => {
    const [sam, tess] = [await site.service.signUp('Sam'), await site.service.signUp('Tess')];
    const event = await organise(sam, { format: 'ladder', scenario: 'hamlet-sweep', attempts: 2 }, [
      tess,
      'Ann',
      'Bob',
    ]);
    for (const [who, score] of [
      [tess, null],
      ['Ann', 4],
      ['Ann', 99],
    ])
      await event.post('/attempts', { entrant: event.idOf(who), score });
    const climber = await site.open(`/competitions/${event.id}`, { as: tess });
    const best = () =>
      expect.poll(() => climber.locator('.standings tbody .points').allTextContents(), { timeout: 20_000 });
    await best().toEqual(['99', '–', '–']);

    await button(climber, 'Start an attempt').waitFor();
    await event.post(`/entrants/${event.idOf(tess)}/drop`);
    await button(climber, 'Start an attempt').waitFor({ state: 'detached' });
    await button(climber, 'My entry').click();
    await seen(climber, 'An organiser dropped you');
    expect(await climber.getByRole('dialog').getByRole('button').allTextContents()).toEqual([
      'Close',
      'Save',
    ]);

    const desk = await site.open(`/competitions/${event.id}`, { as: sam });
    await button(desk, 'Record an attempt').click();
    await expect
      .poll(() => desk.getByRole('option').allTextContents(), { timeout: 20_000 })
      .toEqual(['Choose…', 'Bob']);
    await button(desk, 'Close').click();
    await button(desk, 'Correct').first().click();
    await button(desk, 'Remove the attempt').click();
    await button(desk.getByRole('dialog').last(), 'Remove the attempt').click();
    await best().toEqual(['4', '–', '–']);
  });
});
