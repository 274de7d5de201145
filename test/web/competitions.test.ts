import { readFile } from 'node:fs/promises';
import iconv from 'iconv-lite';
import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { organise } from '../support/competition.ts';
import type { Player } from '../support/service.ts';
import { expectAccessible, expectOnScreen, PHONE, webSite } from '../support/web.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });
const seen = (within: Page | Locator, text: string) =>
  within.getByText(text).filter({ visible: true }).first().waitFor();
const match = (page: Page, name: string) => page.getByRole('listitem', { name }).last();
const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Competition' }).getByRole('link', { name }).click();
const texts = (found: Locator) => expect.poll(() => found.allTextContents(), { timeout: 20_000 });
const standings = (page: Page) => texts(page.locator('.standings tbody :is(.entrant, .points)'));

/** Presses a dialog's button, and waits for the dialog to close. */
async function send(page: Page, verb: string) {
  await button(page.getByRole('dialog').last(), verb).click();
  await page.getByRole('dialog').first().waitFor({ state: 'detached' });
}

/** Makes a competition through the API, with guests (by name) and players. */
async function competition(organiser: Player, settings: object, entrants: (string | Player)[] = []) {
  const page = `/competitions/${(await organiser.post('/v1/competitions', settings)).body.id}`;
  const path = `/v1${page}`;
  const ids: string[] = [];
  for (const entrant of entrants) {
    const entry =
      typeof entrant === 'string'
        ? organiser.post(`${path}/entrants`, { name: entrant })
        : entrant.post(`${path}/entrants`, { player: 'me' });
    ids.push((await entry).body.id);
  }
  return { page, path, ids };
}

describe.skipIf(!CHROMIUM)('competitions in a browser', { timeout: 120_000 }, () => {
  const site = webSite();

  test('a newcomer runs a Swiss from a phone, while a second browser follows the standings', async () => {
    const desk = await site.open('/competitions/new', PHONE);
    await field(desk, 'Your name').fill('Olga');
    await button(desk, 'Continue').click();
    await field(desk, 'Name').fill('Club night');
    await field(desk, 'Rounds').fill('2');
    await desk.getByText('More options').click();
    await expectAccessible(desk);
    await button(desk, 'Create the competition').click();

    await field(desk, "Guest's name").focus();
    for (const name of ['Ann', 'Bob', 'ann']) {
      await desk.keyboard.type(name);
      await desk.keyboard.press('Tab');
      await desk.keyboard.type('Hull\n');
    }
    await desk.getByText('Paste a list').click();
    await field(desk, 'Guests, one to a line').fill(`Cy; York\n\n${MARKUP}\tYork\n`);
    await button(desk, 'Add them all').click();
    await texts(desk.locator('.entrant-row .entrant')).toEqual(['Ann', 'Bob', 'Cy', MARKUP]);
    await seen(desk, 'ann was not added');
    await expectAccessible(desk);

    const wall = await site.open(desk.url());
    await button(desk, 'Pair round 1').click();
    await button(desk, 'Edit the draft').click();
    await button(desk, MARKUP).click();
    await button(desk, 'Cy').click();
    await texts(desk.locator('li .draft-seat')).toEqual(['Ann', MARKUP, 'Cy', 'Bob', 'Empty', 'Empty']);
    await expectAccessible(desk);
    await button(desk, 'Publish round 1').click();
    await seen(desk, '2 results to come');
    await expectAccessible(desk);

    await button(desk, 'Ann won').click();
    await button(match(desk, 'Cy v Bob'), 'Score…').click();
    await field(desk, "Cy's score").fill('7');
    await field(desk, "Bob's score").fill('2');
    await expectAccessible(desk);
    await send(desk, 'Save the result');
    await standings(wall).toEqual(['Ann', '3', 'Cy', '3', 'Bob', '0', MARKUP, '0']);

    await button(desk, 'Pair round 2').click();
    await button(desk, 'Publish round 2').waitFor();
    await button(match(desk, 'Cy v Bob'), 'Correct').click();
    await field(desk, "Bob's score").fill('9');
    await send(desk, 'Save the result');
    await standings(wall).toEqual(['Ann', '3', 'Bob', '3', 'Cy', '0', MARKUP, '0']);
    await seen(desk, 'The draft of round 2 is out of date');
    await expectAccessible(desk);
    await button(desk, 'Pair round 2 again').click();
    await button(desk, 'Publish round 2').click();
    await seen(desk, '2 results to come');
    await button(desk, 'Bob won').click();
    await button(desk, 'Cy won').click();
    await standings(wall).toEqual(['Bob', '6', 'Ann', '3', 'Cy', '3', MARKUP, '0']);
    await seen(desk, 'That was the last round');
    await expectAccessible(wall);

    await tab(wall, 'Pairings');
    await wall.getByRole('link', { name: 'Round 1' }).click();
    await seen(match(wall, 'Cy v Bob'), '7 – 9');
    await expectAccessible(wall);
    await wall.emulateMedia({ media: 'print' });
    await texts(wall.getByRole('cell')).toEqual([
      'Ann Hull',
      'W – L',
      `${MARKUP} York`,
      'Cy York',
      '7 – 9',
      'Bob Hull',
    ]);
    expect(await wall.locator('a:visible, button:visible').count()).toBe(0);

    await tab(desk, 'History');
    await seen(desk, 'Cy v Bob in round 1');
    await expectAccessible(desk);
  });

  test('a file whose only change is an adjustment shows it, and can be imported', async () => {
    const organiser = await site.service.signUp('Wyn');
    const { page } = await competition(organiser, { name: 'Spring', format: 'league' }, ['Pia']);
    const desk = await site.open(`${page}/files`, { as: organiser });
    await field(desk, 'Results file').setInputFiles({
      name: 'results.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from('home,away,result,points adjustment,adjustment reason\nPia,,,2,Best painted\n'),
    });
    await seen(desk, 'Pia +2: Best painted');
    await button(desk, 'Import the file').click();
    await seen(desk, 'It is imported');
    await tab(desk, 'Standings');
    await standings(desk).toEqual(['Pia', '2']);
  });

  test('a file is previewed and imported as it was saved, and its faults are given by row and column', async () => {
    const organiser = await site.service.signUp('Ivy');
    const { page, path } = await competition(organiser, { name: 'Winter', format: 'league' }, ['Jonathan']);
    const desk = await site.open(`${page}/files`, { as: organiser });
    const choose = (text: string) =>
      field(desk, 'Results file').setInputFiles({
        name: 'results.csv',
        mimeType: 'text/csv',
        buffer: iconv.encode(`Date;Home;Away;Result;Venue\r\n${text}`, 'windows-1252'),
      });

    await choose('1/2/2026;Müller;Jonathan;2-Jan;Hull\r\n');
    await seen(desk, 'Row 2, column "Result"');
    await expectAccessible(desk);
    await choose('1/2/2026;Müller;Jonathan;2-1;Hull\r\n3/2/2026;Jonathon;Müller;0-0;York\r\n');
    await button(desk, 'The day, as in 31/12').click();
    for (const text of ['Is Jonathon a slip for Jonathan?', 'Venue', '2026-02-01', 'Müller won, 2 – 1'])
      await seen(desk, text);
    await expectAccessible(desk);
    expect((await organiser.get(`${path}/matches`)).body.items).toEqual([]);

    await button(desk, 'Import the file').click();
    await seen(desk, 'It is imported');
    const [download] = await Promise.all([desk.waitForEvent('download'), button(desk, 'Results').click()]);
    expect(await readFile(await download.path(), 'utf8')).toMatch(/^\uFEFF\w.*Müller/s);
    await tab(desk, 'Standings');
    await standings(desk).toEqual(['Müller', '4', 'Jonathon', '1', 'Jonathan', '0']);

    await tab(desk, 'Desk');
    await button(desk, 'Add a match').click();
    await field(desk, 'Home').selectOption('Jonathan');
    await field(desk, 'Away').selectOption('Müller');
    await field(desk, 'Müller forfeited').check();
    await expectAccessible(desk);
    await send(desk, 'Add the match');
    await seen(match(desk, 'Jonathan v Müller'), 'F');
    await tab(desk, 'Standings');
    await standings(desk).toEqual(['Müller', '4', 'Jonathan', '3', 'Jonathon', '1']);
  });

  test('players enter, find their game, and report, confirm or dispute a result', async () => {
    const [organiser, pat, quin] = await Promise.all(['Ruth', 'Pat', 'Quin'].map(site.service.signUp));
    const settings = { name: 'By post', format: 'round-robin', legs: 2, scenario: 'orchard-farm' };
    const { page } = await competition(organiser, settings);
    const desk = await site.open(page, { as: organiser });
    const home = await site.open(page, { as: pat, ...PHONE });
    await button(home, 'Enter this competition').click();
    await send(home, 'Enter');
    await desk.getByText('Invite a player').click();
    await field(desk, "Player's name").fill('quin');
    await button(desk, 'Invite').click();
    await seen(desk, 'Invited');
    const away = await site.open('/competitions', { as: quin });
    await seen(away, 'You are invited');
    await expectAccessible(away);
    await away.getByRole('link', { name: 'By post' }).first().click();
    await button(away, 'Accept').click();

    async function reportRound(number: number) {
      await button(desk, `Pair round ${number}`).click();
      await button(desk, `Publish round ${number}`).click();
      await home.getByRole('link', { name: 'Open your game' }).waitFor();
      await button(home, 'Report the result').click();
      await field(home, 'Pat won').check();
      await send(home, 'Report the result');
    }
    await reportRound(1);
    await expectAccessible(home);
    await button(away, 'Confirm').click();
    await standings(home).toEqual(['Pat', '3', 'Quin', '0']);

    await reportRound(2);
    await button(away, 'Dispute').click();
    await seen(desk, 'Settle 1 dispute');
    await expectAccessible(desk);
    await button(desk, 'Rule').click();
    await field(desk, 'Draw').check();
    await send(desk, 'Save the result');
    await standings(away).toEqual(['Pat', '4', 'Quin', '1']);
  });

  test('a tied cut asks who goes through, and the bracket fills in live', async () => {
    const organiser = await site.service.signUp('Kit');
    const guests = ['Ann', 'Bob', 'Cy', 'Dot', 'Eve', 'Flo'];
    const { page, path } = await competition(organiser, { name: 'Open', format: 'league' }, guests);
    const results = 'home,away,result\nAnn,Dot,3-0\nBob,Eve,3-0\nCy,Flo,3-0';
    await organiser.post(`${path}/results`, results, { 'content-type': 'text/csv' });
    const desk = await site.open(page, { as: organiser });
    await button(desk, 'Cut to a knockout').click();
    await button(desk, 'Make the knockout').click();
    await seen(desk, '3 entrants are level for the last 1 place');
    await field(desk, 'Eve').check();
    await expectAccessible(desk);
    await send(desk, 'Make the knockout');

    await button(desk, 'Pair round 1').click();
    const wall = await site.open(desk.url(), PHONE);
    await button(desk, 'Publish round 1').click();
    await button(desk, 'Eve won').click();
    await button(match(desk, 'Bob v Cy'), 'Draw').click();
    await button(desk, 'Replay the match').click();
    await button(desk, 'Cy won').click();
    await button(desk, 'Pair round 2').click();
    await button(desk, 'Publish round 2').click();
    await button(desk, 'Eve won').click();
    await seen(wall, 'Eve is the champion');
    await expectAccessible(wall);
  });

  test('a phone opens a wide bracket at the round in play, and the standings count byes', async () => {
    const guests = Array.from({ length: 9 }, (_, index) => `Guest ${index + 1}`);
    const cup = await organise(await site.service.signUp('Nan'), { format: 'knockout' }, guests);
    for (const number of [1, 2]) {
      for (const tie of await cup.play(number)) if (tie.away) await cup.rule(tie, 'home');
    }
    const page = await site.open(`/competitions/${cup.id}`, PHONE);
    await expectOnScreen(page.getByRole('heading', { name: 'Semi-finals' }));
    await texts(page.locator('.standings small', { hasText: '1 bye' })).toHaveLength(7);
  });

  test('an organiser looks after their entrants, the settings and the other organisers', async () => {
    const [organiser, helper] = await Promise.all(['Lee', 'Mo'].map(site.service.signUp));
    const { page, path } = await competition(organiser, { name: 'Cup', format: 'swiss' }, [
      'Ann',
      'Bob',
      'Cy',
    ]);
    const desk = await site.open(`${page}/entrants`, { as: organiser, ...PHONE });
    const dialog = desk.getByRole('dialog');

    await button(desk, 'Manage Ann').click();
    await dialog.getByText('Sit out a round').click();
    await button(dialog, 'Ask for a bye').click();
    await seen(dialog, 'A bye in round 1');
    await dialog.getByText('Give a penalty').click();
    await field(dialog, 'Points').fill('-0.5');
    await field(dialog, 'Reason').fill('Unpainted army');
    await expectAccessible(desk);
    await send(desk, 'Adjust the points');

    await button(desk, 'Manage Bob').click();
    await button(dialog, 'Drop out').click();
    await button(desk.getByRole('dialog', { name: 'Drop out?' }), 'Drop out').click();
    await button(dialog, 'Return to play').click();
    await button(dialog, 'Drop out').waitFor();
    await dialog.getByText('Tie this guest').click();
    await field(dialog, "Player's name").fill('Mo');
    await send(desk, 'Offer');
    await button(desk, 'Manage Cy').click();
    await button(dialog, 'Erase the name').click();
    await send(desk, 'Erase the name');

    await tab(desk, 'Settings');
    await field(desk, 'Win').fill('2');
    await button(desk, 'Save the settings').click();
    await seen(desk, 'Saved.');
    await field(desk, 'Another organiser').fill('Mo');
    await button(desk, 'Add').click();
    await desk.getByRole('link', { name: 'Mo', exact: true }).waitFor();
    await expectAccessible(desk);

    expect((await organiser.get(path)).body).toMatchObject({ points: { win: 2, draw: 1 } });
    expect((await organiser.get(`${path}/entrants`)).body.items).toMatchObject([
      { name: 'Ann', requestedByes: [1] },
      { name: 'Bob', status: 'active', invitee: { id: helper.id } },
      { name: null },
    ]);
    await tab(desk, 'Standings');
    await seen(desk, 'Ann −0.5: Unpainted army');
  });

  test('a ladder is made with a solo scenario, and an entrant starts an attempt', async () => {
    const desk = await site.open('/competitions/new', { as: await site.service.signUp('Sam') });
    await field(desk, 'Name').fill('Long grass');
    await desk.getByRole('radio', { name: 'Ladder' }).check();
    await button(desk, 'Create the competition').click();
    await seen(desk, 'Add the entrants');
    const climber = await site.open(desk.url(), PHONE);
    await button(climber, 'Enter this competition').click();
    await field(climber, 'Your name').fill('Tam');
    await button(climber, 'Continue').click();
    await send(climber, 'Enter');
    await button(climber, 'Start an attempt').click();
    await climber.waitForURL('**/games/*');
    await climber.goBack();

    await button(desk, 'Correct').click();
    await field(desk, 'Score').fill('12');
    await send(desk, 'Save the score');
    await standings(climber).toEqual(['Tam', '12']);
    await seen(climber, 'Attempts used: 1 of 3');
    await expectAccessible(climber);
    await expectAccessible(desk);
  });

  test("the leaderboard leads to a player's record and a chart of their rating", async () => {
    const [una, vic] = await Promise.all(['Una', 'Vic'].map(site.service.signUp));
    const { path } = await competition(una, { name: 'Rivals', format: 'league', rated: true }, [una, vic]);
    const results = `home,away,result\n${'Una,Vic,1-0\nUna,Vic,0-1\nUna,Vic,1-0\nUna,Vic,1-1\n'.repeat(5)}`;
    await una.post(`${path}/results`, results, { 'content-type': 'text/csv' });
    const profile = async () => (await una.get(`/v1/players/${una.id}`)).body;
    await expect.poll(async () => (await profile()).record.played, { timeout: 20_000 }).toBe(20);
    const { rating, deviation } = await profile();
    const figure = `${Math.round(rating)} ± ${Math.round(deviation)}`;

    const page = await site.open('/leaderboard', PHONE);
    await texts(page.getByRole('rowheader')).toEqual(['Una', 'Vic']);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Una' }).click();
    await texts(page.getByRole('definition')).toEqual([figure, '10', '5', '5']);
    const chart = page.getByRole('img', { name: 'Rating over 20 results' });
    expect(await chart.getAttribute('aria-label')).toContain(`to ${figure}`);
    expect(await chart.locator('circle').count()).toBe(20);
    await seen(page, 'Rivals');
    await expectAccessible(page);
  });
});
