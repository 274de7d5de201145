import { isJoker, isRed, suitOf, valueOf, type Card } from '../../../engine/chance/cards.ts';
import { memoize } from '../../../memoize.ts';
import type { Suits } from '../rules/flip.ts';

export const LOWEST = 2;
const HIGHEST = 14;

/** The cards that remain, counted once so that any odds are a few sums. */
export interface Tally {
  readonly size: number;
  readonly jokers: number;
  /** What a shuffle would make it. */
  readonly fullDeck: readonly Card[];
  /** By value: how many cards of those suits are at least that high. */
  readonly ladders: Readonly<Record<Suits, readonly number[]>>;
}

const tallies = memoize((fullDeck: readonly Card[]) =>
  memoize((cards: readonly Card[]) => count(fullDeck, cards)),
);

/** With no `cards`, it counts the deck just after a shuffle. */
export function tallyOf(fullDeck: readonly Card[], cards = fullDeck): Tally {
  return tallies(fullDeck)(cards);
}

function count(fullDeck: readonly Card[], cards: readonly Card[]): Tally {
  const suited = cards.filter((card) => !isJoker(card));
  const ladder = (some: typeof suited): number[] => {
    const rungs = new Array<number>(HIGHEST + 1).fill(0);
    for (const value of some.map(valueOf)) rungs[value] = (rungs[value] ?? 0) + 1;
    for (let value = HIGHEST - 1; value >= LOWEST; value--)
      rungs[value] = (rungs[value] ?? 0) + (rungs[value + 1] ?? 0);
    return rungs;
  };
  return {
    size: cards.length,
    jokers: cards.length - suited.length,
    fullDeck,
    ladders: {
      any: ladder(suited),
      black: ladder(suited.filter((card) => !isRed(card))),
      spades: ladder(suited.filter((card) => suitOf(card) === 'S')),
    },
  };
}

export function atLeast(tally: Tally, value: number, suits: Suits): number {
  return tally.ladders[suits][Math.max(value, LOWEST)] ?? 0;
}

/** C3: the deck that a flip of so many cards really comes from. */
export function deckFor(tally: Tally, cards: number): Tally {
  return tally.size < cards ? tallyOf(tally.fullDeck) : tally;
}
