import { isJoker, suitOf, valueOf, type Card, type Suit } from '../../../engine/chance/cards.ts';
import type { Command } from '../commands.ts';

interface Price {
  readonly suits: readonly Suit[];
  readonly least: number;
  readonly rule: string;
  readonly words: string;
}

/** G10, G11: the cards that each command takes. */
export const PRICES = {
  move: { suits: ['C', 'S'], least: 2, rule: 'G10', words: 'Only a black card boosts a move' },
  fire: { suits: ['D', 'H'], least: 2, rule: 'G10', words: 'Only a red card boosts a volley' },
  reinforce: { suits: ['H'], least: 7, rule: 'G11', words: 'A reserve takes a heart of 7 or more' },
  order: { suits: ['D'], least: 2, rule: 'G11', words: 'An order takes a diamond' },
  medic: { suits: ['C'], least: 10, rule: 'G11', words: 'The medic takes a club of 10 or more' },
  mortar: { suits: ['S'], least: 2, rule: 'G11', words: 'The mortar takes a spade' },
} satisfies Record<string, Price>;

export type Use = keyof typeof PRICES;

/** G10: in the hand, a joker is worth 14. */
export function worthOf(card: Card): number {
  return isJoker(card) ? 14 : valueOf(card);
}

/** G10: in the hand, a joker is any suit. */
export function paysFor(card: Card, use: Use): boolean {
  const { suits, least }: Price = PRICES[use];
  return isJoker(card) || (suits.includes(suitOf(card)) && valueOf(card) >= least);
}

export function cardsFor(hand: readonly Card[], use: Use): Card[] {
  return hand.filter((card) => paysFor(card, use));
}

export const BEST_BOOST = 2;

/** G10: a 2 to 10 adds one, and anything higher adds two. */
export function boostOf(card: Card | undefined): number {
  if (card === undefined) return 0;
  return worthOf(card) <= 10 ? 1 : BEST_BOOST;
}

/** The card that a command spends, if any, and what for. */
export function paymentFor(command: Command): { card: Card; use: Use } | undefined {
  if ('card' in command) return { card: command.card, use: command.type };
  return 'boost' in command && command.boost ? { card: command.boost, use: command.type } : undefined;
}
