// A large game is read in pages, and its options are listed on a thread. Each answer must be what the engine gives.
import { expect, test } from 'vitest';
import { EVENTS_A_READ } from '../../../src/app/streams/event-store.ts';
import { stepsByCommand } from '../../../src/engine/commentary/history.ts';
import { fold } from '../../../src/engine/game/game.ts';
import { choicesOf } from '../../../src/engine/game/options.ts';
import { boardSvg } from '../../../src/engine/svg/board.ts';
import { findRuleset } from '../../../src/rulesets/index.ts';
import { largestScenario } from '../../rulesets/countdown/generated.ts';
import { largest } from '../../rulesets/grasshoppers/generated.ts';
import { DATABASES } from '../../support/database.ts';
import { DUEL, eventsOf, gameOf, ok, sharedService, SOLO } from '../../support/games.ts';

const shared = sharedService(DATABASES.at(-1));

test('the largest Countdown scenario lists every option', async () => {
  const { id, path, send } = await gameOf(shared.ann, { scenario: largestScenario() });
  for (const side of ['red', 'blue']) await ok(send(side, { type: 'deploy' }));
  const { side, options, forms } = await ok(shared.ann.get(`${path}/options`));
  const game = fold(id, await eventsOf(shared.ann, path), findRuleset);
  expect(options.length).toBeGreaterThan(5000);
  expect(JSON.stringify({ options, forms })).toBe(JSON.stringify(choicesOf(game, side)));
});

test('luck and the board take in the whole of a command of many hundred events', async () => {
  const { id, path, send } = await gameOf(shared.ann, { ...SOLO, scenario: largest(8, 56) });
  await ok(send('squad', { type: 'deploy' }));
  const turn = await ok(send('squad', { type: 'end-turn' }));
  await ok(send('squad', { type: 'concede' }));
  const events = await eventsOf(shared.ann, path);
  const gameAt = (seq) => fold(id, events.slice(0, seq), findRuleset);
  expect(turn.events.length).toBeGreaterThan(500);

  expect(await ok(shared.ann.get(`${path}/board.svg?at=${turn.seq}`))).toBe(
    boardSvg(gameAt(turn.seq), events.slice(0, turn.seq)),
  );
  const start = gameAt(1);
  const { trials, circumstances } = await ok(shared.ann.get(`${path}/luck`));
  expect([...trials, ...circumstances].sort((a, b) => a.seq - b.seq)).toEqual(
    stepsByCommand(start, events.slice(1)).flatMap((steps) => start.ruleset.trials(steps)),
  );
});

test('a game of more events than one read holds gives its whole record, and every moment', async () => {
  const scenario = { ...DUEL, turns: 50 };
  const { id, path, send } = await gameOf(shared.ann, { scenario });
  let game;
  for (const side of ['red', 'blue']) game = await ok(send(side, { type: 'deploy' }));
  while (game.seq <= EVENTS_A_READ + 1) game = await ok(send(game.toAct[0], { type: 'pass' }));

  const events = await eventsOf(shared.ann, path);
  expect(events.map(({ seq }) => seq)).toEqual(Array.from({ length: game.seq }, (_, index) => index + 1));
  for (const at of [EVENTS_A_READ - 1, EVENTS_A_READ, EVENTS_A_READ + 1]) {
    const then = fold(id, events.slice(0, at), findRuleset);
    expect(await ok(shared.ann.get(`${path}?at=${at}`))).toMatchObject({
      hash: then.head.hash,
      state: then.ruleset.view(then, ['red', 'blue']),
    });
  }
});
