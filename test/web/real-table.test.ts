import { beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { BOTH_SEATS, eventsOf, gameOf, ok, playToEnd, SOLO } from '../support/games.ts';
import { expectAccessible, expectOnScreen, PHONE, webSite } from '../support/web.ts';
import { startedPatrol } from './patrol.ts';
import { button, gameIdOf, heading, moving, report, shownSeq } from './table.ts';

describe.skipIf(!CHROMIUM)('a real table, in a browser', () => {
  const site = webSite();
  let ann, bob;
  beforeAll(async () => {
    ann = await site.service.signUp('Ann');
    bob = await site.service.signUp('Bob');
  });

  const inDialog = (page, name) => page.getByRole('dialog').getByRole('button', { name, exact: true });
  const entered = (page) => page.getByRole('list', { name: 'Entered so far' });
  const expectEntered = (page, names) =>
    expect
      .poll(
        () =>
          entered(page)
            .getByRole('img')
            .evaluateAll((all) => all.map((each) => each.ariaLabel)),
        { timeout: 20_000 },
      )
      .toEqual(names);
  const choose = (page, name) => entered(page).getByRole('img', { name }).tap();

  async function takeBack(page) {
    await button(page, 'Take back').tap();
    await moving(page, () => inDialog(page, 'Take back').tap());
  }

  /** Red has shot b1 dead with the ace of spades, and blue is to act. */
  async function afterAShot(blue) {
    const game = await gameOf(ann, {
      chance: 'reported',
      seats: [BOTH_SEATS[0], { side: 'blue', player: blue.id }],
    });
    if (blue !== ann) await ok(blue.post(`${game.path}/seats/blue`));
    await ok(game.send('red', { type: 'deploy' }));
    await ok(game.send('blue', { type: 'deploy' }, { dice: [1] }, blue));
    await ok(game.send('red', { type: 'shoot', soldier: 'r1', target: 'b1' }, { cards: ['AS'] }));
    return game;
  }

  test('a wrong card is taken back by agreement, and mended', async () => {
    const game = await afterAShot(bob);
    const [red, blue] = await Promise.all(
      [ann, bob].map((as) => site.open(`/games/${game.id}`, { as, ...PHONE })),
    );
    await takeBack(red);
    await moving(blue, () => button(blue, 'Decline').tap());
    await takeBack(red);
    await blue.getByText('Your opponent asks to take this back').waitFor();
    await expectAccessible(blue);
    await button(blue, 'Agree').tap();

    await button(red, 'Mend what came up').tap();
    await choose(red, 'ace of spades');
    await red.getByRole('dialog').getByText('r1 fires at b1').waitFor();
    await report(red, '2', 'spades');
    await moving(red, () => button(red, 'Send').tap());
    expect((await ok(ann.get(game.path))).state.soldiers[2]).toMatchObject({ alive: true, pins: 1 });
    expect(await red.getByRole('log').locator('s').innerText()).toContain('spades');
  });

  test('a request to take back reaches a phone, even through the card dialog, and so does its answer', async () => {
    const game = await afterAShot(bob);
    const small = { ...PHONE, viewport: { width: 375, height: 667 } };
    const [red, blue] = await Promise.all(
      [ann, bob].map((as) => site.open(`/games/${game.id}`, { as, ...small })),
    );
    await ok(ann.post(`${game.path}/undo`));
    await expectOnScreen(button(blue, 'Agree'), button(blue, 'Decline'), button(red, 'Withdraw the request'));
    await button(blue, 'Decline').tap();
    await expectOnScreen(red.getByText('Your opponent declined your request'));
    await button(red, 'OK').tap();

    await button(blue, /^b2 at/).tap();
    await button(blue, /^Shoot r2/).tap();
    await report(blue, '2', 'clubs');
    await button(blue, 'Send').waitFor();
    await ok(ann.post(`${game.path}/undo`));
    await expectOnScreen(inDialog(blue, 'Agree'), inDialog(blue, 'Send'));
    await expectAccessible(blue);
    await button(blue, 'Send').tap();
    await expectOnScreen(red.getByText('Your request to take back has lapsed'));
    await red.getByRole('log').getByText('Play goes on, so the request lapses.').waitFor();
  });

  test('every card is in view for checking, and a mended hand card is spent by the commands after it', async () => {
    const game = await startedPatrol(ann);
    const volley = { type: 'fire', unit: 'bravo', target: 'lookout', boost: 'QH' };
    const cards = ['7H', '3C', '4C', '5C', '6C', '7C', 'KS', 'QS'];
    await ok(game.send('squad', { type: 'move', unit: 'alpha', to: 'D2', boost: 'KS' }));
    await ok(game.send('squad', volley, { cards }));
    await ok(game.send('squad', { type: 'order', unit: 'alpha', card: '10D' }));
    for (let taken = 0; taken < 4; taken++) await ok(ann.post(`${game.path}/undo`));

    const page = await site.open(`/games/${game.id}`, { as: ann, ...PHONE });
    await button(page, 'Mend what came up').tap();
    await choose(page, 'king of spades');
    await report(page, 'K', 'hearts');
    await choose(page, 'queen of hearts');
    await report(page, 'Q', 'diamonds');
    await moving(page, () => button(page, 'Send').tap());
    // A red card cannot lengthen the move, so that command alone is lost.
    await button(page, 'Make it again').tap();
    await page.getByRole('alert').getByText('Only a black card').waitFor();
    await moving(page, () => ok(game.send('squad', { type: 'dig-in', unit: 'alpha' })));
    await button(page, 'Leave it out').tap();

    await page.getByText('this now spends the queen of diamonds').waitFor();
    await button(page, 'Mend what came up').tap();
    await button(page, 'Send').waitFor();
    const faces = await entered(page).getByRole('img').all();
    expect(faces).toHaveLength(cards.length);
    expect(await entered(page).evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
    await expectOnScreen(...faces, button(page, 'Send'));
    await moving(page, () => button(page, 'Send').tap());
    await moving(page, () => button(page, 'Make it again').tap());
    expect((await ok(ann.get(game.path))).state.hand).toEqual(['KH', 'JH', 'KC']);
  });

  test('a fork says how to make up the deck, and a last pass asks before it ends the game', async () => {
    const parent = await afterAShot(ann);
    const { seq } = await ok(parent.send('blue', { type: 'pass', until: '2' }));
    const fork = await ok(
      ann.post(`${parent.path}/forks`, { at: seq, seats: BOTH_SEATS, chance: 'reported' }),
    );
    const page = await site.open(`/games/${fork.id}`, { as: ann });
    const deck = page.getByRole('table', { name: 'Main deck: 53 cards left' });
    const spades = deck.getByRole('row').filter({ has: page.getByRole('rowheader', { name: 'spades' }) });
    await spades.waitFor();
    expect(await spades.getByRole('cell').allInnerTexts()).toEqual(['A', 'K Q J 10 9 8 7 6 5 4 3 2']);
    await expectAccessible(page);

    const path = `/v1/games/${fork.id}`;
    const pass = (side, more = {}) => ({ side, command: { type: 'pass', ...more } });
    await moving(page, async () => {
      const { toAct } = await ok(ann.post(`${path}/commands`, pass('red', { until: '2' })));
      await ok(ann.post(`${path}/commands`, pass(toAct[0])));
    });
    await page.getByText(`Event ${(await ok(ann.get(path))).seq} of`).waitFor();
    await button(page, 'Pass').click();
    await inDialog(page, 'End the game').waitFor();
    expect((await ok(ann.get(path))).status).toBe('active');
    await inDialog(page, 'End the game').click();
    await heading(page, 'Red victory').waitFor();
  });

  test('commands that were taken back are offered again in order', async () => {
    const game = await afterAShot(ann);
    await ok(game.send('blue', { type: 'pass', until: '9' }));
    const before = await ok(ann.get(game.path));
    const page = await site.open(`/games/${game.id}`, { as: ann, ...PHONE });
    for (let taken = 0; taken < 3; taken++) await takeBack(page);
    await button(page, 'Mend what came up').tap();
    await choose(page, 'a D2 showing 1');
    await page.getByText('Shuffle now: all the cards go back into the main deck.').waitFor();
    await report(page, 'Keep it');
    await moving(page, () => button(page, 'Send').tap());
    await button(page, 'Mend what came up').tap();
    await moving(page, () => button(page, 'Send').tap());
    await moving(page, () => button(page, 'Make it again').tap());
    expect((await ok(ann.get(game.path))).state).toEqual(before.state);
  });

  test('any card of a solo turn can be changed, removed or added, and they outlast a reload and a stray Cancel', async () => {
    const base = (await ok(ann.get(`/v1/scenarios/${SOLO.scenario}`))).scenario;
    const scenario = { ...base, contacts: { ...base.contacts, atStart: 1 } };
    const game = await gameOf(ann, { ...SOLO, scenario, chance: 'reported' });
    const page = await site.open(`/games/${game.id}`, { as: ann, ...PHONE });
    await button(page, /^(Deploy|Move out)/).tap();
    await page.getByText('Which enemy unit arrives.').waitFor();
    await report(page, 'Red joker', '2', 'clubs', '3', 'clubs', '4', 'clubs');
    const hand = ['two of clubs', 'three of clubs', 'four of clubs'];
    await expectEntered(page, ['red joker', ...hand]);

    await page.reload();
    await report(page, 'Cancel', 'Go back');
    await page.keyboard.press('Escape');
    await report(page, 'Go back');
    await expectEntered(page, ['red joker', ...hand]);

    // A contact that is no joker needs a second combat card, and the hand waits for it.
    await choose(page, 'red joker');
    await report(page, '8', 'hearts');
    await page.getByText('Where the new enemy unit arrives.').waitFor();
    await expectAccessible(page);
    await report(page, '9', 'hearts');
    const contact = ['eight of hearts', 'nine of hearts'];
    await expectEntered(page, [...contact, ...hand]);

    await choose(page, 'three of clubs');
    await report(page, 'Remove it');
    await expectEntered(page, [...contact, 'two of clubs', 'four of clubs']);
    await choose(page, 'two of clubs');
    await report(page, 'Add one before it', '4', 'clubs');
    expect(await page.getByRole('alert').textContent()).toContain('4 of clubs has already left');
    await report(page, '5', 'clubs', '6', 'clubs', '7', 'clubs');
    await expectOnScreen(button(page, 'Send'));
    await moving(page, () => button(page, 'Send').tap());
    const cards = (await eventsOf(ann, game.path)).flatMap(
      ({ data, secret }) => data.card ?? secret?.card ?? [],
    );
    expect(cards).toEqual(['8H', '9H', '4C', '2C', '5C', '6C', '7C']);

    await takeBack(page);
    await button(page, 'Mend what came up').waitFor();
    await button(page, 'Mend what came up').tap();
    await button(page, 'Send').waitFor();
    expect(await entered(page).getByRole('img').count()).toBe(7);
    await report(page, 'Cancel', 'Discard them');
    await page.reload();
    await button(page, 'Mend what came up').waitFor();
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test("a fork offers the choice of cards, and starts with its parent's", async () => {
    const game = await afterAShot(ann);
    for (const chance of ['reported', 'seeded']) {
      const page = await site.open(`/games/${game.id}`, { as: ann });
      await button(page, 'Fork from here').click();
      if (chance === 'seeded') await page.getByLabel('The umpire deals').check();
      await button(page, 'Start the fork').click();
      await page.waitForURL(({ pathname }) => !pathname.endsWith(game.id));
      expect(await ok(ann.get(`/v1/games/${gameIdOf(page)}`))).toMatchObject({ chance, status: 'active' });
    }
  });

  test("a fork from inside the enemy's turn goes back to the last decision, and shows it first", async () => {
    const game = await gameOf(ann, SOLO);
    await playToEnd(ann, game.path);
    const events = await eventsOf(ann, game.path);
    const inside = events.find(({ type }) => type === 'hand-discarded').seq + 1;
    const { seq } = events.findLast((event) => event.type === 'to-act' && event.seq < inside);
    const page = await site.open(`/games/${game.id}?at=${inside}`, { as: ann, ...PHONE });
    await button(page, 'Fork from here').tap();
    await page
      .getByRole('dialog', { name: `Play on from event ${seq}` })
      .getByRole('img')
      .waitFor();
    expect(await shownSeq(page)).toBe(seq);
    await button(page, 'Start the fork').tap();
    await page.waitForURL(({ pathname }) => !pathname.endsWith(game.id));
    const fork = await ok(ann.get(`/v1/games/${gameIdOf(page)}`));
    expect(fork.state).toEqual((await ok(ann.get(`${game.path}?at=${seq}`))).state);
  });
});
