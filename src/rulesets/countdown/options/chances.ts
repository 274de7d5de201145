import { lessThan } from '../geometry/point.ts';
import { chargeDice, gapBetween } from '../rules/charge.ts';
import type { Outcome, Test } from '../rules/flip.ts';
import { woundsToKill } from '../rules/shoot.ts';
import type { Field } from '../scenario/field.ts';
import { isGurkha, type Soldier } from '../soldier.ts';
import { atLeast, deckFor, FRESH_DECK, LOWEST, type Tally } from './tally.ts';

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
 * The chance that a one-card test succeeds, and that the next card is one of a kind. `count` counts that kind in a
 * deck, among the cards that would pass a test, since the first card may itself be one of them.
 */
function successThen(tally: Tally, test: Test, count: (deck: Tally, among: Test) => number): number {
  const every: Test = { value: LOWEST, suits: 'any', cards: 1 };
  const deck = deckFor(tally, 1);
  const successes = atLeast(deck, test.value, test.suits);
  if (deck.size === 1) return (successes * count(FRESH_DECK, every)) / FRESH_DECK.size;
  return (successes * count(deck, every) - count(deck, test)) / ways(deck.size, 2);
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

function totalsOf(dice: number): number[] {
  return dice === 0
    ? [0]
    : totalsOf(dice - 1).flatMap((total) => [1, 2, 3, 4, 5, 6].map((face) => total + face));
}

/** For none to three D6, by inches: the chance of rolling at least that. */
const ROLLS_AT_LEAST = [0, 1, 2, 3]
  .map(totalsOf)
  .map((totals, dice) =>
    Array.from(
      { length: 6 * dice + 1 },
      (_, inches) => totals.filter((total) => total >= inches).length / totals.length,
    ),
  );

/** The chance that so many D6 cover a distance. */
export function reaches(dice: number, inches: number): number {
  const whole = Math.max(Math.floor(inches), 0);
  return ROLLS_AT_LEAST[dice]?.[lessThan(whole, inches) ? whole + 1 : whole] ?? 0;
}

/** C21 and C27: the chance that the target dies, and that the charger does. */
export function chargeKills(
  tally: Tally,
  test: Test,
  charger: Soldier,
  target: Soldier,
): { kill: number; death: number } {
  const { success, failure, joker } = chancesOf(tally, test);
  const contact = reaches(chargeDice(charger), gapBetween(charger, target));
  const foiled = isGurkha(target) ? successThen(tally, test, blackCards) : 0;
  return { kill: (success - foiled) * contact, death: failure + joker + foiled * contact };
}
