import { expect, test } from 'vitest';
import { fold } from '../../../src/engine/game/game.ts';
import { boardSvg } from '../../../src/engine/svg/board.ts';
import { sizeToFit } from '../../../src/engine/svg/lettering.ts';
import { findRuleset } from '../../../src/rulesets/index.ts';
import { golden } from '../../golden/records.ts';

const pictureOf = (gameId, events) => boardSvg(fold(gameId, events, findRuleset), events);

test.each([
  ['countdown-1/concession', 'side wins by concession'],
  ['countdown-1/timeout', 'side wins on time'],
  ['countdown-1/ruling', 'The game is cancelled'],
  ['countdown-1/withdrawn', 'The game is cancelled'],
  ['grasshoppers-1/seeded', 'side wins on points'],
  ['grasshoppers-1/wipe-out', 'The Enemy side wins by wiping out its opponent'],
  ['grasshoppers-1/declined', 'The game is cancelled'],
])('the board of %s shows "%s", and only after the last event', (name, ending) => {
  const { gameId, events } = golden(name);
  expect(pictureOf(gameId, events)).toMatch(new RegExp(`${ending}</(text|tspan)>`));
  expect(pictureOf(gameId, events.slice(0, -1))).not.toMatch(/ wins |cancelled/);
});

test('a long name gives way to the result, is set smaller to fit, and stays text', () => {
  const { gameId, events } = golden('countdown-1/concession');
  for (const side of events[0].data.scenario.sides) side.name = `<${'W'.repeat(199)}`;
  const [, size] = /font-size="([\d.]+)"[^>]*>The &#60;W{18}… side wins by concession</.exec(
    pictureOf(gameId, events),
  );
  expect(Number(size)).toBeLessThan(13);
});

test('words that fit keep their size, and broad letters are set smaller than narrow ones', () => {
  expect([sizeToFit('', 100, 14), sizeToFit('British', 100, 14)]).toEqual([14, 14]);
  expect(sizeToFit('英'.repeat(20), 100, 14)).toBeLessThanOrEqual(100 / 20);
  expect(sizeToFit('W'.repeat(20), 100, 14)).toBeLessThan(sizeToFit('a'.repeat(20), 100, 14));
});
