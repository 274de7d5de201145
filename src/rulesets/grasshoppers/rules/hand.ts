import { isJoker, suitOf, valueOf, type Card, type Suit } from '../../../engine/chance/cards.ts';
import type { Command } from '../commands.ts';
import { cardOfAtLeast, type Rules } from '../scenario/house-rules.ts';

interface Price {
  readonly suits: readonly Suit[];
  /** The house rule that holds the least value that pays. With none, any value does. */
  readonly least?: 'reinforceOn' | 'medicOn';
  readonly rule: string;
  readonly words: (rules: Rules) => string;
}

/** G10, G11: the cards that each command takes. */
export const PRICES = {
  move: { suits: ['C', 'S'], rule: 'G10', words: () => 'Only a black card boosts a move' },
  fire: { suits: ['D', 'H'], rule: 'G10', words: () => 'Only a red card boosts a volley' },
  reinforce: {
    suits: ['H'],
    least: 'reinforceOn',
    rule: 'G11',
    words: ({ reinforceOn }) => `A reserve takes ${cardOfAtLeast(reinforceOn, 'heart')}`,
  },
  order: { suits: ['D'], rule: 'G11', words: () => 'An order takes a diamond' },
  medic: {
    suits: ['C'],
    least: 'medicOn',
    rule: 'G11',
    words: ({ medicOn }) => `The medic takes ${cardOfAtLeast(medicOn, 'club')}`,
  },
  mortar: { suits: ['S'], rule: 'G11', words: () => 'The mortar takes a spade' },
} satisfies Record<string, Price>;

export type Use = keyof typeof PRICES;

/** G10: in the hand, a joker is worth 14. */
export function worthOf(card: Card): number {
  return isJoker(card) ? 14 : valueOf(card);
}

/** G10: in the hand, a joker is any suit. */
export function isOfSuitFor(card: Card, use: Use): boolean {
  const { suits }: Price = PRICES[use];
  return isJoker(card) || suits.includes(suitOf(card));
}

export function paysFor(rules: Rules, card: Card, use: Use): boolean {
  const { least }: Price = PRICES[use];
  return isOfSuitFor(card, use) && (least === undefined || worthOf(card) >= rules[least]);
}

export function cardsFor(rules: Rules, hand: readonly Card[], use: Use): Card[] {
  return hand.filter((card) => paysFor(rules, card, use));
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
