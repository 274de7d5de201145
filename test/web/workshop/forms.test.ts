import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../../support/browser.ts';
import { ok } from '../../support/games.ts';
import { expectAccessible, PHONE, webSite } from '../../support/web.ts';
import { button } from '../table.ts';

const builtIn = (id) => JSON.parse(readFileSync(`scenarios/${id}.json`, 'utf8'));
const square = (page, name) => page.locator(`.patrol-squares [value=${name}]`);
const draftOf = (page) =>
  page.evaluate(
    () => JSON.parse(localStorage.getItem(`umpire:workshop:${location.pathname.split('/').at(-1)}`)).document,
  );

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function pagesPrinted(page, format) {
  const pdf = await page.pdf({ format });
  return pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;
}

describe.skipIf(!CHROMIUM)('the workshop', () => {
  const site = webSite();

  test('a patrol is drawn with a mouse and a keyboard, given a house rule, and shared by its link', async () => {
    const ann = await site.service.signUp('Ann');
    const page = await site.open('/workshop', { as: ann });
    await page.getByRole('button', { name: /New table for Grasshoppers/ }).click();
    await button(page, 'River').click();
    await square(page, 'B1').dragTo(square(page, 'E1'));
    expect(await square(page, 'D1').locator('.square-fault').textContent()).toBe(
      '“Alpha” is in the river on D1.',
    );
    await button(page, 'Move').click();
    await square(page, 'D1').dragTo(square(page, 'D2'));
    await page.getByText('Ready to play').waitFor();

    await button(page, 'Enemy unit').click();
    await square(page, 'F7').press('Enter');
    await page.keyboard.press('Shift+ArrowUp');
    await page.getByRole('group', { name: 'The selected piece' }).getByLabel('Holds its square').check();
    await page.locator('summary', { hasText: 'Profiles' }).click();
    const name = page.getByRole('group', { name: 'guerrillas', exact: true }).getByLabel('Name');
    await name.selectText();
    // On the way it spells the name of another profile.
    await page.keyboard.type('regulars-b');
    await expectAccessible(page);

    await button(page, 'House rules').click();
    await page.getByLabel('Hand', { exact: true }).fill('40');
    await page.getByText('Give a whole number from 2 to 12.').waitFor();
    await page.getByLabel('Jungle', { exact: true }).fill('2');
    await expectAccessible(page);

    await button(page, 'Publish').click();
    await page.getByLabel('List it for everyone').uncheck();
    await button(page, 'Publish as my own').click();
    await page.waitForURL(/\/scenarios\//);
    const { listed, scenario } = await ok(site.service.get(`/v1${new URL(page.url()).pathname}`));
    expect(listed).toBe(false);
    expect(scenario.houseRules).toEqual({ cover: { jungle: 2 } });
    expect(scenario).toMatchObject({
      terrain: [{ kind: 'river', squares: ['B1', 'C1', 'D1', 'E1'] }],
      squad: [{ id: 'alpha', square: 'D2' }],
      enemy: [{ profile: 'regulars-b', square: 'F8', holds: true }],
      contacts: { table: [{ profile: 'regulars-b' }, { profile: 'regulars' }] },
    });
    await button(page, 'Print').waitFor();
    expect(await pagesPrinted(page, 'Letter')).toBe(1);
    await page.goto('/games/new');
    await page
      .getByLabel('Scenario')
      .selectOption({ label: 'My patrol (Grasshoppers and Elephants), by Ann' });
  });

  test('looking changes nothing, and a finger paints a stroke that one undo takes back', async () => {
    const page = await site.open('/workshop?from=hamlet-sweep', PHONE);
    await square(page, 'F7').tap();
    await page.locator('summary', { hasText: 'Profiles' }).tap();
    await expectAccessible(page);
    await button(page, 'Jungle').tap();
    await square(page, 'A3').tap();
    expect(await button(page, 'Undo').isDisabled()).toBe(true);

    const touch = await page.context().newCDPSession(page);
    for (const [type, name] of [
      ['touchStart', 'H3'],
      ['touchMove', 'H2'],
      ['touchMove', 'H1'],
    ])
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [await centreOf(square(page, name))],
      });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => square(page, 'H1').getAttribute('title')).toBe('H1, jungle');
    await button(page, 'Undo').tap();
    await expect.poll(() => draftOf(page)).toEqual(builtIn('hamlet-sweep'));
  });

  test('a new weapon keeps its soldiers when renamed, and taking every rule back gives the scenario as it was', async () => {
    const scenario = builtIn('orchard-farm');
    const armed = structuredClone(scenario);
    armed.houseRules = { weapons: [{ id: 'bren', cards: 2 }] };
    armed.sides[0].soldiers[0].weapon = 'bren';
    const { id } = await ok((await site.service.signUp('Bob')).post('/v1/scenarios', armed));
    const page = await site.open(`/workshop?from=${id}`, PHONE);
    await button(page, 'House rules').tap();
    await page.getByLabel('Run', { exact: true }).fill('2D6');
    await page.getByRole('group', { name: 'bren' }).getByLabel('Name').fill('lewis');
    await page.getByRole('group', { name: 'lewis' }).getByLabel('Pins').fill('D3');
    const draft = await draftOf(page);
    expect(draft.houseRules).toEqual({ run: '2D6', weapons: [{ id: 'lewis', cards: 2, pins: 'D3' }] });
    expect(draft.sides[0].soldiers[0].weapon).toBe('lewis');
    await expectAccessible(page);

    await button(page, 'Print').tap();
    await button(page, 'Print the sheet').waitFor();
    await expectAccessible(page);
    expect(await pagesPrinted(page, 'A4')).toBe(1);

    await button(page, 'House rules').tap();
    await page.getByLabel('Run', { exact: true }).fill('');
    await button(page, 'Remove this weapon').tap();
    delete scenario.sides[0].soldiers[0].weapon;
    await expect.poll(() => draftOf(page)).toEqual(scenario);
  });

  test('a scenario prints on one sheet, however large its forces', async () => {
    const crowded = { ...builtIn('battery-raid'), terrain: [], description: 'Hold on. '.repeat(200) };
    crowded.sides.forEach((side, row) => {
      side.soldiers = Array.from({ length: 100 }, (_, n) => ({
        id: `${row}-${n}`,
        at: { x: 1 + (n % 25) * 1.5, y: 1 + 20 * row + Math.floor(n / 25) * 1.5 },
      }));
    });
    const stored = await ok((await site.service.signUp('Eve')).post('/v1/scenarios', crowded));
    for (const id of ['battery-raid', 'firebase-kestrel', stored.id]) {
      const page = await site.open(`/scenarios/${id}`);
      await button(page, 'Print').waitFor();
      expect([await pagesPrinted(page, 'A4'), await pagesPrinted(page, 'Letter')], id).toEqual([1, 1]);
    }
  });
});
