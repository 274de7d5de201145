import { memoize } from '../../../memoize.ts';
import type { Dice } from '../dice.ts';
import { lessThan } from '../geometry/point.ts';
import { chargeDice, gapBetween } from '../rules/charge.ts';
import type { Outcome, Test } from '../rules/flip.ts';
import { woundsToKill } from '../rules/shoot.ts';
import type { Field } from '../scenario/field.ts';
import { isGurkha, type Soldier } from '../soldier.ts';
import { atLeast, deckFor, LOWEST, tallyOf, type Tally } from './tally.ts';

/** The ways to flip `cards` cards in order from `count`. */
function ways(count: number, cards: number): number {
  let product = 1;
  for (let drawn = 0; drawn < cards; drawn++) product *= Math.max(count - drawn, 0);
  return product;
}

/** C10 and C20: the chance of each outcome of a test. */
export function chancesOf(tally: Tally, { value, suits, cards }: Test): Record<Outcome, number> {
  const deck = deckFor(tally, cards);
  const suited = deck.size - deck.jokers;
  const all = ways(deck.size, cards);
  const noJoker = ways(suited, cards);
  const allFail = ways(suited - atLeast(deck, value, suits), cards);
  return { success: (noJoker - allFail) / all, failure: allFail / all, joker: (all - noJoker) / all };
}

/**
 * The chance that a test succeeds, and that the next card is one of a kind, which has no joker. `count` counts that
 * kind in a deck, among the cards that would pass a test, since the test may itself have used some of them.
 */
function successThen(tally: Tally, test: Test, count: (deck: Tally, among: Test) => number): number {
  const every: Test = { value: LOWEST, suits: 'any', cards: 1 };
  const deck = deckFor(tally, test.cards);
  if (deck.size === test.cards) {
    const fresh = tallyOf(deck.fullDeck);
    return (chancesOf(deck, test).success * count(fresh, every)) / fresh.size;
  }

  // Every order of the cards is as likely, so set the next card aside, and count the tests that succeed without it.
  const suited = deck.size - deck.jokers;
  const failures = suited - atLeast(deck, test.value, test.suits);
  const successesWith = (failing: number): number => ways(suited - 1, test.cards) - ways(failing, test.cards);
  const passing = count(deck, test);
  const others = count(deck, every) - passing;
  return (
    (passing * successesWith(failures) + others * successesWith(failures - 1)) /
    ways(deck.size, test.cards + 1)
  );
}

function blackCards(deck: Tally, { value, suits }: Test, lowest = LOWEST): number {
  return atLeast(deck, Math.max(value, lowest), suits === 'any' ? 'black' : suits);
}

/** C16 and C25: in the revised edition a hit kills only with a red card, or a black one that is high enough. */
export function shotKills(field: Field, tally: Tally, test: Test, target: Soldier): number {
  if (field.edition === 'original') return chancesOf(tally, test).success;
  return successThen(tally, test, (deck, among) => {
    const red = atLeast(deck, among.value, among.suits) - blackCards(deck, among);
    return red + blackCards(deck, among, woundsToKill(target));
  });
}

/** By total, from 0 to the highest: the chance of rolling at least that. */
const chancesOfAtLeast = memoize(({ count, sides, plus }: Dice): number[] => {
  const sum = (rolls: readonly number[]): number => rolls.reduce((a, b) => a + b, 0);
  // By total: how many rolls of the dice so far make it.
  let rolls = [...new Array<number>(plus).fill(0), 1];
  for (let die = 0; die < count; die++) {
    const before = rolls;
    rolls = Array.from({ length: before.length + sides }, (_, total) =>
      sum(before.slice(Math.max(total - sides, 0), total)),
    );
  }
  const all = sum(rolls);
  return rolls.map((_, total) => sum(rolls.slice(total)) / all);
});

/** The chance that the dice cover a distance. */
export function reaches(dice: Dice, inches: number): number {
  const whole = Math.max(Math.floor(inches), 0);
  return chancesOfAtLeast(dice)[lessThan(whole, inches) ? whole + 1 : whole] ?? 0;
}

/** C21 and C27: the chance that the target dies, and that the charger does. */
export function chargeKills(
  field: Field,
  tally: Tally,
  test: Test,
  charger: Soldier,
  target: Soldier,
): { kill: number; death: number } {
  const { success, failure, joker } = chancesOf(tally, test);
  const contact = reaches(chargeDice(field, charger), gapBetween(charger, target));
  const foiled = isGurkha(target) ? successThen(tally, test, blackCards) : 0;
  return { kill: (success - foiled) * contact, death: failure + joker + foiled * contact };
}
