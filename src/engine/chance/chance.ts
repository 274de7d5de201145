import seedrandom from 'seedrandom';
import type { Refusal } from '../game/refusal.ts';
import { hmac, jcs } from '../record/digest.ts';
import { cardName, type Card } from './cards.ts';

/** What a source of chance may know of the game that draws from it. */
export interface Dealt {
  readonly id: string;
  readonly entropy: readonly string[];
  /** How many times each deck, and `dice`, has been drawn from. */
  readonly draws: Readonly<Record<string, number>>;
  /** The cards that each deck starts with, and has again after a shuffle. */
  readonly fullDeck: readonly Card[];
}

export interface Chance {
  /** What the game's last event reveals. */
  readonly seed: string | null;
  card(game: Dealt, deck: string, remaining: readonly Card[], purpose: string): Card;
  die(game: Dealt, sides: number, purpose: string): number;
  /** Asked once the command is resolved. */
  leftover?(): Refusal | undefined;
}

/** Thrown through a ruleset's `resolve` when a reported card or die is missing or invalid. */
export class ChanceRefused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.detail);
  }
}

/** A uniform number from 0 up to, but not including, 1. */
export type Random = () => number;

export function pick<Item>(items: readonly Item[], x: number): Item {
  const item = items[Math.floor(x * items.length)];
  if (item === undefined) throw new Error('There is nothing to pick from.');
  return item;
}

function drawnBy(seed: string | null, next: (game: Dealt, source: string) => number): Chance {
  return {
    seed,
    card: (game, deck, remaining) => pick(remaining, next(game, deck)),
    die: (game, sides) => 1 + Math.floor(next(game, 'dice') * sides),
  };
}

export function dealKey(seed: string, gameId: string, entropy: readonly string[]): string {
  return hmac(seed, jcs([gameId, ...entropy]));
}

export function draw(key: string, source: string, n: number): number {
  return seedrandom(hmac(key, `${source}:${n}`))();
}

/** The fair deal: every card and die follows from the seed, the players' entropy and its own number. */
export function fairDeal(seed: string): Chance {
  let known: { id: string; entropy: readonly string[]; key: string } | undefined;
  return drawnBy(seed, ({ id, entropy, draws }, source) => {
    if (known?.id !== id || known.entropy !== entropy)
      known = { id, entropy, key: dealKey(seed, id, entropy) };
    return draw(known.key, source, draws[source] ?? 0);
  });
}

/** A fast generator for bots and simulation. Its results cannot be verified. */
export function quickRandom(seed: string): Random {
  return seedrandom.alea(seed);
}

export function quickChance(random: Random): Chance {
  return drawnBy(null, random);
}

/** Cards and dice from a real table, for one command, in the rulebook's order of chance. */
export function reported(cards: readonly Card[], dice: readonly number[]): Chance {
  let cardsUsed = 0;
  let diceUsed = 0;
  return {
    seed: null,
    card({ fullDeck }, deck, remaining, purpose) {
      const card = cards[cardsUsed++];
      if (card === undefined) {
        const detail = `Flip a card from the ${deck} deck (${purpose}), and send it as card ${cardsUsed}.`;
        throw new ChanceRefused({ code: 'chance-needed', detail, needs: { kind: 'card', deck }, purpose });
      }
      if (!remaining.includes(card)) {
        const detail = fullDeck.includes(card)
          ? `The ${cardName(card)} has already left the ${deck} deck.`
          : `By this game's house rules, the ${deck} deck has no ${cardName(card)}.`;
        throw new ChanceRefused({ code: 'card-not-in-deck', detail });
      }
      return card;
    },
    die(_game, sides, purpose) {
      const face = dice[diceUsed++];
      if (face === undefined) {
        const detail = `Roll a D${sides} (${purpose}), and send it as die ${diceUsed}.`;
        throw new ChanceRefused({ code: 'chance-needed', detail, needs: { kind: 'die', sides }, purpose });
      }
      if (!Number.isInteger(face) || face < 1 || face > sides) {
        throw new ChanceRefused({ code: 'die-out-of-range', detail: `A D${sides} cannot show ${face}.` });
      }
      return face;
    },
    leftover() {
      if (cardsUsed === cards.length && diceUsed === dice.length) return undefined;
      const detail = `This command uses ${cardsUsed} of the ${cards.length} cards and ${diceUsed} of the ${dice.length} dice that were sent.`;
      return { code: 'chance-unused', detail };
    },
  };
}
