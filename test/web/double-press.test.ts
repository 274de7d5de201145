import { beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { eventsOf, gameOf, ok, playToEnd, SOLO } from '../support/games.ts';
import { PHONE, webSite } from '../support/web.ts';
import { startedPatrol } from './patrol.ts';
import { button, moving, shownSeq } from './table.ts';

const ENTER = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13 };

/**
 * Each gives the two halves of a double press on a control. They carry their own times, 150 ms apart, so a test can
 * wait for the page to change between them, as it does under a real hand, however slow the machine is.
 */
async function halvesOf(way, control) {
  await control.scrollIntoViewIfNeeded();
  if (way.endsWith('Enter')) await control.focus();
  const box = await control.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const browser = await control.page().context().newCDPSession(control.page());
  const start = Date.now() / 1000;
  return [0, 1].map((half) => async () => {
    const send = (device, event) =>
      browser.send(`Input.dispatch${device}Event`, { ...event, timestamp: start + 0.15 * half });
    if (way === 'double click') {
      for (const type of ['mousePressed', 'mouseReleased'])
        await send('Mouse', { type, x, y, button: 'left', clickCount: half + 1 });
    } else if (way === 'double tap') {
      await send('Touch', { type: 'touchStart', touchPoints: [{ x: x + 8 * half, y }] });
      await send('Touch', { type: 'touchEnd', touchPoints: [] });
    } else {
      const held = way === 'held Enter';
      await send('Key', { type: 'keyDown', ...ENTER, text: '\r', autoRepeat: held && half === 1 });
      if (!held || half === 1) await send('Key', { type: 'keyUp', ...ENTER });
    }
  });
}

describe.skipIf(!CHROMIUM)('one press, one act', () => {
  const site = webSite();
  let ann;
  beforeAll(async () => {
    ann = await site.service.signUp('Ann');
  });

  const commands = async ({ path }) =>
    (await eventsOf(ann, path))
      .filter(({ type }) => type === 'declared')
      .map(({ data }) => data.command.type);

  async function duel() {
    const game = await gameOf(ann, { chance: 'reported' });
    await ok(game.send('red', { type: 'deploy' }));
    await ok(game.send('blue', { type: 'deploy' }, { dice: [1] }));
    return game;
  }

  /** Presses twice, with `between` in between, and says how many clicks reached the page. */
  async function pressTwice(way, control, between) {
    const page = control.page();
    await page.evaluate(`clicks = 0; document.addEventListener('click', () => clicks++, true)`);
    const [first, second] = await halvesOf(way, control);
    await between(first);
    await second();
    return page.evaluate('new Promise(requestAnimationFrame).then(() => clicks)');
  }

  describe.each(['double click', 'double tap', 'held Enter', 'repeated Enter'])('a %s', (way) => {
    const open = ({ id }) => site.open(`/games/${id}`, { as: ann, ...(way === 'double tap' && PHONE) });

    test('passes once in Countdown, and a deliberate second press passes again', async () => {
      const game = await duel();
      const page = await open(game);
      const pass = button(page, 'Pass');
      const clicks = await pressTwice(way, pass, async (first) => {
        await moving(page, first);
        await pass.and(page.locator(':enabled')).waitFor();
      });
      expect(clicks).toBe(1);
      await moving(page, () => pass.click());
      expect(await commands(game)).toEqual(['deploy', 'deploy', 'pass', 'pass']);
    });

    test("on Dig in leaves the next unit's action unspent", async () => {
      const game = await startedPatrol(ann);
      const page = await open(game);
      const dig = button(page, 'Dig in');
      expect(await pressTwice(way, dig, (first) => moving(page, first).then(() => dig.waitFor()))).toBe(1);
      expect(await commands(game)).toEqual(['deploy', 'dig-in']);
    });
  });

  test('a double click on a soldier in the roster only chooses him', async () => {
    const page = await site.open(`/games/${(await duel()).id}`, { as: ann });
    const soldier = page.getByRole('group', { name: 'Ready to act' }).getByRole('button').first();
    const shot = button(page, /^Shoot b1/);
    expect(await pressTwice('double click', soldier, (first) => first().then(() => shot.waitFor()))).toBe(1);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test.each(['double click', 'repeated Enter'])('a %s leaves the dialog that it opens alone', async (way) => {
    const page = await site.open(`/games/${(await duel()).id}`, { as: ann });
    const dialog = page.getByRole('dialog');
    const opened = (first) => first().then(() => dialog.waitFor());
    expect(await pressTwice(way, button(page, 'Concede'), opened)).toBe(1);
    expect(await dialog.count()).toBe(1);
  });

  test('a double click on End the turn ends one turn', async () => {
    const game = await gameOf(ann, SOLO);
    await ok(game.send('squad', { type: 'deploy' }));
    const page = await site.open(`/games/${game.id}`, { as: ann });
    expect(
      await pressTwice('double click', button(page, 'End the turn'), (first) => moving(page, first)),
    ).toBe(1);
    expect(await commands(game)).toEqual(['deploy', 'end-turn']);
  });

  test('a double tap on the last card of an order presses nothing that takes its place', async () => {
    const page = await site.open(`/games/${(await duel()).id}`, { as: ann, ...PHONE });
    await button(page, /^r1 at/).tap();
    await button(page, /^Shoot b1/).tap();
    const send = button(page, 'Send');
    const entered = (first) => first().then(() => send.waitFor());
    expect(await pressTwice('double tap', button(page, 'Red joker'), entered)).toBe(1);
    expect(await send.count()).toBe(1);
  });

  test('the steps of a replay can be pressed as fast as one likes', async () => {
    const game = await gameOf(ann);
    await playToEnd(ann, game.path);
    const page = await site.open(`/games/${game.id}?at=1`);
    expect(await pressTwice('double click', button(page, 'Step forward'), (first) => first())).toBe(2);
    expect(await shownSeq(page)).toBeGreaterThan(2);
  });
});
