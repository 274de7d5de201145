import type { Card } from '../../../engine/chance/cards.ts';
import { remainingIn } from '../../../engine/game/ruleset.ts';
import type { Table } from '../shapes.ts';

/** G5: the game's clock and the player's orders. It is never reshuffled. */
export const COMMAND_DECK = 'command';
/** G5: shooting and the enemy. */
export const COMBAT_DECK = 'combat';

/** Why a combat card is flipped. */
type Purpose =
  'fire' | 'defence' | 'enemy-action' | 'event' | 'contact' | 'contact-place' | 'mortar-aim' | 'strike-place';

/** G5: all the combat cards are shuffled whenever fewer remain than are needed. */
export function shuffleIfShort(table: Table, needed: number): void {
  if (remainingIn(table.decks, COMBAT_DECK).length < needed) table.shuffle(COMBAT_DECK);
}

export function flip(table: Table, purpose: Purpose): Card {
  shuffleIfShort(table, 1);
  return table.flip(COMBAT_DECK, purpose);
}

export function flipMany(table: Table, count: number, purpose: Purpose): Card[] {
  return Array.from({ length: count }, () => flip(table, purpose));
}
