import { z } from 'zod';

export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Joker = 'XR' | 'XB';
export type SuitedCard = `${Rank}${Suit}`;
export type Card = SuitedCard | Joker;

/** All 54 cards, in the order that the fair deal counts them. */
export const FULL_DECK: readonly Card[] = [
  ...SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`)),
  'XR',
  'XB',
];

export const SUITED_CARDS = SUITS.length * RANKS.length;

const SHORT_DECKS = [0, 1].map((jokers) => FULL_DECK.slice(0, SUITED_CARDS + jokers));

/** A whole deck with up to two jokers. It is always the same array, so what is worked out from it can be cached. */
export function deckWith(jokers: number): readonly Card[] {
  return SHORT_DECKS[jokers] ?? FULL_DECK;
}

const VALUES = Object.fromEntries(RANKS.map((rank, index) => [rank, index + 2])) as Record<Rank, number>;

export function isJoker(card: Card): card is Joker {
  return card === 'XR' || card === 'XB';
}

export function rankOf(card: SuitedCard): Rank {
  return card.slice(0, -1) as Rank;
}

export function suitOf(card: SuitedCard): Suit {
  return card.charAt(card.length - 1) as Suit;
}

/** Jack is 11, queen 12, king 13 and ace 14. */
export function valueOfRank(rank: Rank): number {
  return VALUES[rank];
}

const CARD_VALUES = new Map(SUITS.flatMap((suit) => RANKS.map((rank) => [`${rank}${suit}`, VALUES[rank]])));

export function valueOf(card: SuitedCard): number {
  return CARD_VALUES.get(card) ?? NaN;
}

/** A joker is neither red nor black. */
export function isRed(card: Card): boolean {
  return !isJoker(card) && (suitOf(card) === 'D' || suitOf(card) === 'H');
}

export function isBlack(card: Card): boolean {
  return !isJoker(card) && (suitOf(card) === 'C' || suitOf(card) === 'S');
}

const COURT_NAMES: Partial<Record<Rank, string>> = { J: 'jack', Q: 'queen', K: 'king', A: 'ace' };
const SUIT_NAMES: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

export function rankName(rank: Rank): string {
  return COURT_NAMES[rank] ?? rank;
}

/** As a player says it: "king of hearts", "7 of clubs", "red joker". */
export function cardName(card: Card): string {
  if (isJoker(card)) return card === 'XR' ? 'red joker' : 'black joker';
  return `${rankName(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`;
}

/** Phones follow a suit symbol with a variation selector, which is dropped. */
function canonical(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/^T/, '10')
    .replace(/[\uFE0E\uFE0F]$/, '')
    .replace(/[♣♧]$/, 'C')
    .replace(/[♦♢]$/, 'D')
    .replace(/[♥♡]$/, 'H')
    .replace(/[♠♤]$/, 'S');
}

const CARDS = new Set<string>(FULL_DECK);

export const cardSchema = z
  .string()
  .overwrite(canonical)
  .refine((text): text is Card => CARDS.has(text), 'must be a card, such as 2C, 10D, QH, AS, XR or XB')
  .meta({
    id: 'Card',
    description:
      'Rank then suit, or `XR` and `XB` for the jokers. Input also takes lower case, `T` for ten and suit symbols.',
    examples: ['QH'],
  });

export const rankSchema = z
  .string()
  .overwrite(canonical)
  .refine((text): text is Rank => Object.hasOwn(VALUES, text), 'must be a rank: A, K, Q, J, or 10 down to 2');
