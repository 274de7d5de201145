import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../../support/browser.ts';
import { ok } from '../../support/games.ts';
import { expectAccessible, PHONE, webSite } from '../../support/web.ts';
import { button } from '../table.ts';

/** Where a point of the blank table, which is 48" by 36", is on the screen. */
async function spot(page, x, y) {
  const box = await page.getByRole('application', { name: 'The table' }).boundingBox();
  return { x: box.x + (x / 48) * box.width, y: box.y + (1 - y / 36) * box.height };
}

async function click(page, x, y) {
  const at = await spot(page, x, y);
  await page.mouse.click(at.x, at.y);
}

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

async function draftOf(page) {
  const key = `umpire:workshop:${page.url().split('/').at(-1)}`;
  return JSON.parse(await page.evaluate((name) => localStorage.getItem(name), key)).document;
}

describe.skipIf(!CHROMIUM)('the workshop', () => {
  const site = webSite();

  test('a table is drawn with a mouse and keys, survives a reload, and is played as drawn', async () => {
    const ann = await site.service.signUp('Ann');
    const page = await site.open('/workshop', { as: ann });
    await button(page, 'New table for Countdown').click();
    await button(page, 'House').click();
    await click(page, 10, 12);
    await drag(page, await spot(page, 10, 12), await spot(page, 18, 3));
    await page.locator('.map-label').getByText('“Leader” of “Blue” is inside “House”.').waitFor();
    await page.keyboard.press('Control+z');
    await page.getByText('Ready to play').waitFor();

    const handle = await page.locator('.handle-side').first().boundingBox();
    const inch = (await spot(page, 1, 0)).x - (await spot(page, 0, 0)).x;
    const grip = { x: handle.x + 5, y: handle.y + 5 };
    await drag(page, grip, { ...grip, x: grip.x + 2 * inch });
    await page.keyboard.press('Shift+ArrowUp');
    expect((await draftOf(page)).terrain[0].outline).toEqual([
      { x: 7.5, y: 13 },
      { x: 14.5, y: 13 },
      { x: 14.5, y: 17 },
      { x: 7.5, y: 17 },
    ]);

    await button(page, 'Outline').press('Enter');
    await page.mouse.move(0, 0);
    for (const key of [
      'Shift+ArrowDown',
      'Enter',
      'Shift+ArrowDown',
      'Enter',
      'Shift+ArrowRight',
      'Enter',
      'Enter',
    ])
      await page.keyboard.press(key);
    expect((await draftOf(page)).terrain[1]).toMatchObject({ id: 'building', outline: { length: 3 } });

    await button(page, 'Wood').click();
    await click(page, 36, 11);
    await button(page, 'Reshape').click();
    await button(page, 'Mirror').click();
    await button(page, 'Mirror it').click();
    await button(page, 'Measure').click();
    await drag(page, await spot(page, 20, 20), await spot(page, 26, 28));
    await page.getByText('10.0″').waitFor();
    await button(page, 'Sight').click();
    await click(page, 18, 9);
    await page.locator('.map-layer .shade-hidden').waitFor();

    await page.reload();
    await button(page, 'House').waitFor();
    await expectAccessible(page);
    const drawn = await draftOf(page);
    expect(drawn.terrain).toHaveLength(6);
    await button(page, 'Play it').click();
    await button(page, 'Start the game').click();
    await page.waitForURL(/\/games\//);
    expect((await ok(ann.get(`/v1${new URL(page.url()).pathname}`))).scenario).toEqual(drawn);
    await page.goBack();
    await page.getByRole('img', { name: /house-2: solid/ }).waitFor();
  });

  test('a finger places and drags a squad over a photograph, which is never sent', async () => {
    const page = await site.open('/workshop', PHONE);
    await button(page, 'New table for Countdown').tap();
    await button(page, 'Photo').waitFor();
    const buffer = await page.screenshot();
    const sent = [];
    page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
    await button(page, 'Photo').tap();
    await page
      .getByLabel('Choose a photograph')
      .setInputFiles({ name: 'table.png', mimeType: 'image/png', buffer });
    await button(page, 'Far left').press('Shift+ArrowLeft');
    await button(page, 'Square it up').tap();
    await page.getByRole('img', { name: 'Your photograph, squared up' }).waitFor();
    await page.reload();
    await page.getByRole('img', { name: 'Your photograph, squared up' }).waitFor();

    await button(page, 'Squad').tap();
    const [from, to] = [await spot(page, 12, 14), await spot(page, 12, 24)];
    await page.touchscreen.tap(from.x, from.y);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    await touch('touchMove', { ...from, y: from.y - 30 });
    await touch('touchMove', to);
    await touch('touchEnd');
    const places = async () => (await draftOf(page)).sides[0].soldiers.slice(5).map(({ at }) => at.y);
    await expect.poll(places).toEqual([24, 24, 24, 24, 24]);
    await expectAccessible(page);
    expect(sent).toEqual([]);
  });
});
