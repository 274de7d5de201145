import { isBlack, isJoker, suitOf, valueOf, valueOfRank, type Card } from '../../../engine/chance/cards.ts';
import { remainingIn } from '../../../engine/game/ruleset.ts';
import type { Phase } from '../phase.ts';
import type { Table } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import { DECK } from '../state.ts';

export type Suits = 'any' | 'black' | 'spades';
export type Outcome = 'success' | 'failure' | 'joker';

/** What an action needs from the deck. */
export interface Test {
  /** The lowest value that succeeds. It has no ceiling or floor. */
  readonly value: number;
  readonly suits: Suits;
  readonly cards: number;
}

/** C10 and C25: card + leeway − pins − wounds must reach the phase's value. */
export function testFor(soldier: Soldier, phase: Phase): Test {
  return {
    value: valueOfRank(phase) - soldier.leeway + soldier.pins + soldier.wounds,
    suits: 'any',
    cards: 1,
  };
}

function succeeds(card: Card, { value, suits }: Test): boolean {
  if (isJoker(card) || valueOf(card) < value) return false;
  return suits === 'any' || (suits === 'black' ? isBlack(card) : suitOf(card) === 'S');
}

/** C10 and C20: any joker is the joker result, and otherwise one success is enough. */
export function outcomeOf(cards: readonly Card[], test: Test): Outcome {
  if (cards.some(isJoker)) return 'joker';
  return cards.some((card) => succeeds(card, test)) ? 'success' : 'failure';
}

/** C3: the deck is shuffled before any flip that needs more cards than remain. */
function ensureCards(table: Table, count: number): void {
  if (remainingIn(table.decks, DECK).length < count) table.shuffle(DECK);
}

export function flipCard(table: Table, purpose: 'wound' | 'gurkha'): Card {
  ensureCards(table, 1);
  return table.flip(DECK, purpose);
}

export function takeTest(table: Table, test: Test): Outcome {
  ensureCards(table, test.cards);
  const cards = Array.from({ length: test.cards }, () => table.flip(DECK, 'test'));
  return outcomeOf(cards, test);
}
