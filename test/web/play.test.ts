import { beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { DUEL, eventsOf, gameOf, ok, SOLO } from '../support/games.ts';
import { expectAccessible, expectOnScreen, PHONE, webSite } from '../support/web.ts';
import { button, fightOut, gameIdOf, heading, moving, pixelOf, playOut, report, tabTo } from './table.ts';

describe.skipIf(!CHROMIUM)('playing in a browser', () => {
  const site = webSite();
  let ann;
  beforeAll(async () => {
    ann = await site.service.signUp('Ann');
  });

  const declared = async (path) =>
    (await eventsOf(ann, path)).filter(({ type }) => type === 'declared').map(({ data }) => data);

  /** A duel on a real table, where red is to act in the aces. */
  async function realDuel() {
    const game = await gameOf(ann, { chance: 'reported' });
    await ok(game.send('red', { type: 'deploy' }));
    await ok(game.send('blue', { type: 'deploy' }, { dice: [1] }));
    return game;
  }

  test('a newcomer types a name, and with two clicks has deployed against a bot, with entropy', async () => {
    const page = await site.open('/');
    await page.getByLabel('Your name').fill('Newcomer');
    await button(page, 'Play Countdown').click();
    await button(page, 'Deploy').click();
    // If the bot runs first and flips a joker, the first order is to place its runner.
    await button(page, /^(Pass|Place him.*)$/).waitFor();
    const path = `/v1/games/${gameIdOf(page)}`;
    expect((await ok(ann.get(path))).seats).toMatchObject([
      { player: { name: 'Newcomer' } },
      { bot: 'greedy' },
    ]);
    expect((await declared(path))[0].entropy).toMatch(/^[0-9a-f]{32,}$/);
    await expectAccessible(page);
  });

  test('two browsers meet by an invitation link, play Countdown to the end, and agree a rematch', async () => {
    const { id } = await ok(ann.post('/v1/scenarios', DUEL));
    const red = await site.open(`/games/new?scenario=${id}`, { as: ann });
    await red.getByRole('radio', { name: /^Anyone/ }).check();
    await button(red, 'Start the game').click();
    const link = await red.getByLabel('Invitation link').inputValue();
    const path = `/v1/games/${gameIdOf(red)}`;

    const blue = await site.open(link, PHONE);
    await blue.getByLabel('Your name').fill('Guest');
    await button(blue, 'Continue').click();
    await button(blue, 'Play Blue').click();
    await button(red, 'Deploy').click();
    await button(blue, 'Deploy').click();
    await Promise.all([fightOut(red), fightOut(blue)]);

    const { result } = await ok(ann.get(path));
    const expected = {
      red: ['You win', 'You lose'],
      blue: ['You lose', 'You win'],
      null: ['A draw', 'A draw'],
    };
    expect(await Promise.all([red, blue].map((page) => page.locator('.prompt h2').textContent()))).toEqual(
      expected[result.winner],
    );
    expect((await declared(path)).map(({ command }) => command.type)).toContain('shoot');

    await button(red, /^Rematch/).click();
    await blue.getByRole('link', { name: 'Your opponent offers a rematch' }).click();
    await button(blue, 'Accept').click();
    await heading(red, 'Red to move').waitFor();
  });

  test('a soldier is deployed by dragging, and a refusal links to its rule', async () => {
    const game = await gameOf(ann);
    const page = await site.open(`/games/${game.id}`, { as: ann });
    async function drag(to) {
      await button(page, /^r1 at/).hover();
      await page.mouse.down();
      await page.mouse.move(...(await pixelOf(page, 24, to)), { steps: 3 });
      await page.mouse.up();
    }
    await drag({ x: 6, y: 12 });
    const [rules] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByRole('alert').getByRole('link', { name: 'Rule C4' }).click(),
    ]);
    expect(await rules.locator('.cited').textContent()).toMatch(/^\s*C4/);
    await rules.close();

    await drag({ x: 6, y: 5 });
    await moving(page, () => button(page, 'Deploy').click());
    expect((await declared(game.path))[0].command.positions).toEqual([{ soldier: 'r1', at: { x: 6, y: 5 } }]);
  });

  test('the keyboard alone deploys a soldier, and runs him to a counter', async () => {
    const game = await gameOf(ann, {
      scenario: {
        ...DUEL,
        sides: DUEL.sides.map((side) => ({ ...side, soldiers: [{ ...side.soldiers[1], name: 'Scout' }] })),
      },
    });
    const page = await site.open(`/games/${game.id}`, { as: ann });
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const choose = (name) => tabTo(page, name).then(() => press('Enter'));
    await button(page, 'Deploy').waitFor();
    await tabTo(page, 'Red Scout');
    await press('Shift+ArrowUp', 'ArrowUp', 'ArrowDown');
    await moving(page, () => choose('Deploy'));
    await button(page, 'Deploy').waitFor();
    await moving(page, () => choose('Deploy'));
    await button(page, 'Pass').waitFor();
    await choose('Sc Scout');
    await choose('Run…');
    await page.locator('.counter:focus').waitFor();
    await press('Shift+ArrowLeft');
    await moving(page, () => choose('Run '));

    const [first, , run] = await declared(game.path);
    expect(first.command.positions).toEqual([{ soldier: 'r2', at: { x: 12, y: 5 } }]);
    expect(run.command).toMatchObject({ type: 'run', to: { x: 9, y: run.side === 'red' ? 11 : 14 } });
  });

  test('choosing a soldier shows his targets, the card that he needs and the odds', async () => {
    const page = await site.open(`/games/${(await realDuel()).id}`, { as: ann });
    await button(page, /^r1 at/).click();
    const shots = await button(page, /^Shoot /).allInnerTexts();
    // Four aces in 54 cards, or two black ones.
    expect(shots.map((text) => text.replace(/\s+/g, ' '))).toEqual([
      'Shoot b1 7% to kill Needs an ace · in the open',
      'Shoot b2 4% to kill Needs an ace, black · in the open, not closest',
    ]);
    await expectAccessible(page);
  });

  test('a small phone shows the table together with the commentary and the order to confirm', async () => {
    const seats = ['british', 'german'].map((side) => ({ side, player: 'me' }));
    const game = await gameOf(ann, { scenario: 'orchard-farm', seats, chance: 'reported' });
    await ok(game.send('british', { type: 'deploy' }));
    await ok(game.send('german', { type: 'deploy' }, { dice: [1] }));
    const viewport = { width: 375, height: 667 };
    const page = await site.open(`/games/${game.id}`, { as: ann, ...PHONE, viewport });
    const [table, commentary] = [page.locator('.surface'), page.getByRole('log')];

    await button(page, /^Rifleman 6/).tap();
    await expectOnScreen(table);
    await page.touchscreen.tap(...(await pixelOf(page, 36, { x: 32, y: 13 })));
    await expectOnScreen(table, commentary, button(page, /^Run \d/));
    await button(page, /^German Rifleman 1 at/).tap();
    await expectOnScreen(table, commentary, button(page, /^Shoot /));
    await expectAccessible(page);

    const volley = { type: 'shoot', soldier: 'b2', target: 'g2' };
    await moving(page, () => ok(game.send('british', volley, { cards: ['2H', '3H', '4H'] })));
    const [box, newest] = await Promise.all(
      [commentary, commentary.locator('p').first()].map((part) => part.boundingBox()),
    );
    expect(newest.y + newest.height, 'the end of the newest passage').toBeLessThan(box.y + box.height + 2);
  });

  test('at a real table a phone asks for each card and die, and stores nothing until they are checked', async () => {
    const game = await realDuel();
    const page = await site.open(`/games/${game.id}`, { as: ann, ...PHONE });
    await button(page, /^r1 at/).tap();
    await page.touchscreen.tap(...(await pixelOf(page, 24, { x: 2, y: 14 })));
    await button(page, /^Run \d/).tap();
    await page.getByText('Flip a card from the main deck').waitFor();
    await expectAccessible(page);
    await report(page, '2', 'clubs');
    await page.getByText('Roll a D6').waitFor();
    await button(page, 'Undo the last').tap();
    await report(page, 'A', 'hearts', '1', '2', '3');

    await button(page, 'Send').waitFor();
    expect(await page.getByRole('dialog').getByRole('img').count()).toBe(4);
    expect(await declared(game.path)).toHaveLength(2);

    await moving(page, () => button(page, 'Send').tap());
    expect((await ok(ann.get(game.path))).state.soldiers[0].at.y).toBeCloseTo(8, 1);
  });

  test('after a joker the opponent places the runner, and a card that has gone is refused', async () => {
    const game = await realDuel();
    await ok(game.send('red', { type: 'run', soldier: 'r1', to: { x: 2, y: 12 } }, { cards: ['XR'] }));
    const page = await site.open(`/games/${game.id}`, { as: ann });
    await page.getByLabel('Distance along his line').fill('7.5');
    await moving(page, () => button(page, 'Place him at 7.5″').click());
    expect((await ok(ann.get(game.path))).state.soldiers[0].at).toEqual({ x: 2, y: 9.5 });

    await button(page, /^b1 at/).click();
    await button(page, /^Shoot r1/).click();
    await button(page, 'Red joker').click();
    expect(await page.getByRole('alert').textContent()).toContain('already left');
  });

  test('a whole game of Grasshoppers is played on a phone', async () => {
    const page = await site.open('/', { as: ann, ...PHONE });
    await button(page, 'Play Grasshoppers and Elephants').tap();
    await moving(page, () => button(page, 'Move out').tap());
    await button(page, 'End the turn').waitFor();
    await expectAccessible(page);
    await playOut(page, 'End the turn', async () => {
      const orders = [button(page, /^Fire at/), button(page, /^Move alpha/), button(page, 'End the turn')];
      for (const order of orders) if (await order.count()) return order.first().tap();
    });
    const { status, result } = await ok(ann.get(`/v1/games/${gameIdOf(page)}`));
    expect(status).toBe('finished');
    expect(['points', 'wiped-out']).toContain(result.reason);
    expect(await page.locator('.seats strong').textContent()).toBe(`${result.scores[0].points} points`);
  });

  test("cards from the hand boost a move and pay for the commander's actions, by keyboard too", async () => {
    const game = await gameOf(ann, { ...SOLO, chance: 'reported' });
    await ok(game.send('squad', { type: 'deploy' }, { cards: ['XR', 'XB', 'KC', '9H', '2D', '3D', '4D'] }));
    const page = await site.open(`/games/${game.id}`, { as: ann });
    await button(page, /^king of clubs move/).click();
    await moving(page, () => button(page, /^Move alpha to D4/).click());
    await button(page, /^nine of hearts.* reinforce/).click();
    await button(page, 'Bring on gun').click();
    await moving(page, () => button(page, /^Bring gun on at A1/).click());
    await button(page, /^two of diamonds.* order/).click();
    await moving(page, () => button(page, 'Order alpha to act again').click());
    await button(page, 'End the turn').waitFor();
    await tabTo(page, 'D4');
    await page.keyboard.press('ArrowUp');
    await moving(page, () => page.keyboard.press('Enter'));

    expect((await declared(game.path)).slice(1).map(({ command }) => command)).toEqual([
      { type: 'move', unit: 'alpha', to: 'D4', boost: 'KC' },
      { type: 'reinforce', reserve: 'gun', to: 'A1', card: '9H' },
      { type: 'order', unit: 'alpha', card: '2D' },
      { type: 'move', unit: 'alpha', to: 'D5' },
    ]);
  });

  test("the enemy's turn is shown card by card", async () => {
    const game = await gameOf(ann, { ...SOLO, chance: 'reported' });
    await ok(game.send('squad', { type: 'deploy' }, { cards: ['XR', 'XB', '2C', '3C', '4C', '5C', '6C'] }));
    const page = await site.open(`/games/${game.id}`, { reducedMotion: 'no-preference' });
    await page.getByRole('img', { name: 'black joker' }).waitFor();
    const seen = [];
    await page.exposeFunction('see', (cards) => cards !== seen.at(-1) && seen.push(cards));
    await page.evaluate(`new MutationObserver(() => see([...document.querySelectorAll('.spread .card')].map((card) => card.ariaLabel).join()))
      .observe(document.querySelector('.spread'), { childList: true, subtree: true })`);
    await ok(
      game.send('squad', { type: 'end-turn' }, { cards: ['2S', '3S', '4H', '2D', '3D', '4D', '5D', '6D'] }),
    );
    await page.getByText('Turn 2 of 11,').waitFor();
    expect(seen).toEqual(['two of spades', 'three of spades', 'three of spades,four of hearts']);
    expect(await page.getByRole('img', { name: 'a card, face down' }).count()).toBe(5);
  });
});
