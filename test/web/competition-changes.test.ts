import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { organise } from '../support/competition.ts';
import { ok } from '../support/games.ts';
import { expectAccessible, PHONE, webSite } from '../support/web.ts';

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
const seen = (within: Page | Locator, text: string) => within.getByText(text).first().waitFor();

describe.skipIf(!CHROMIUM)('a competition whose entrants change, in a browser', { timeout: 120_000 }, () => {
  const site = webSite();

  test('dropping out asks first, and each player reads where they stand', async () => {
    const [organiser, pat, quin] = await Promise.all(['Ruth', 'Pat', 'Quin'].map(site.service.signUp));
    const event = await organise(organiser, { format: 'swiss', maxEntrants: 2 }, ['Ann', pat, quin]);
    const waiting = await site.open('/competitions', { as: quin });
    await seen(waiting, 'You are on the waiting list');

    const page = await site.open(`/competitions/${event.id}`, { as: pat, ...PHONE });
    await button(page, 'My entry').click();
    await button(page, 'Drop out').click();
    await seen(page, 'the place goes to the first on the waiting list');
    await expectAccessible(page);
    expect((await event.get('/entrants')).items[1].status).toBe('active');
    await button(page.getByRole('dialog', { name: 'Drop out?' }), 'Drop out').click();
    await seen(page, 'there is none to return to');

    await page.goto('/competitions');
    await seen(page, 'You have dropped out');
    await seen(page, 'Swiss · 2 entrants');
    await waiting.getByRole('link', { name: 'My games' }).click();
    await seen(waiting, 'You were given a place from the waiting list');
  });

  test('the desk marks a dropout, and gives a walkover or a substitute in one press', async () => {
    const settings = { format: 'round-robin', maxEntrants: 4 };
    const organiser = await site.service.signUp('Kit');
    const event = await organise(organiser, settings, ['Ann', 'Bob', 'Cy', 'Dot', 'Eve']);
    await event.play(1);
    for (const name of ['Dot', 'Bob']) await event.post(`/entrants/${event.idOf(name)}/drop`);

    const desk = await site.open(`/competitions/${event.id}`, { as: organiser, ...PHONE });
    const match = (name: string) => desk.getByRole('listitem', { name });
    await seen(desk, 'Someone has dropped out of 2 matches');
    await seen(match('Ann v Dot'), 'Dot dropped out');
    await expectAccessible(desk);
    await button(match('Ann v Dot'), 'Bring in Eve').click();
    await match('Ann v Eve').waitFor();
    await button(desk, 'Walkover to Cy').click();
    await seen(match('Bob v Cy'), 'Bob forfeited');
    await button(desk, 'Eve won').click();
    await button(desk, 'Pair round 2').waitFor();

    await desk.getByRole('link', { name: 'History' }).click();
    await seen(desk, 'Ann v Dot in round 1 was removed.');
  });

  test('a merge starts with nobody chosen, and names both before it is done', async () => {
    const organiser = await site.service.signUp('Lee');
    const event = await organise(organiser, { format: 'league' }, ['Ann', 'Jon', 'John', 'Zoe']);
    const desk = await site.open(`/competitions/${event.id}/files`, { as: organiser });
    await button(desk, 'Merge two entrants').click();
    const [goes, stays] = ['The guest who goes', 'The entrant who stays'].map((label) =>
      desk.getByLabel(label),
    );
    expect([await goes.inputValue(), await stays.inputValue()]).toEqual(['', '']);
    await goes.selectOption('Jon');
    await stays.selectOption('John');
    await button(desk, 'Merge…').click();
    await seen(desk, 'Jon will be gone, and John will have all their results');
    await expectAccessible(desk);
    expect(Object.keys(await event.points())).toHaveLength(4);
    await button(desk, 'Merge for good').click();
    await desk.getByRole('dialog').first().waitFor({ state: 'detached' });
    expect(Object.keys(await event.points())).toEqual(['Ann', 'John', 'Zoe']);
  });

  test('a correction after the cut shows on both pages', async () => {
    const organiser = await site.service.signUp('Mo');
    const event = await organise(organiser, { format: 'swiss', rounds: 1 }, ['Ann', 'Bob', 'Cy', 'Dot']);
    for (const match of await event.play(1)) await event.rule(match, 'home');
    const knockout = await ok(organiser.post(`${event.path}/cut`, { size: 2 }));
    const desk = await site.open(`/competitions/${event.id}`, { as: organiser });
    await button(desk.getByRole('listitem', { name: 'Ann v Cy' }), 'Correct').click();
    await desk.getByLabel('Cy won').check();
    await button(desk, 'Save the result').click();
    const warning = 'Ann no longer qualifies for the knockout, and Cy now would';
    await seen(desk, warning);
    await expectAccessible(desk);
    await desk.goto(`/competitions/${knockout.id}`);
    await seen(desk, warning);
  });
});
