import { isBlack, isJoker, suitOf } from '../../../engine/chance/cards.ts';
import { remainingIn } from '../../../engine/game/ruleset.ts';
import type { Table } from '../shapes.ts';
import { unitsOf } from '../state.ts';
import { ENEMY, SQUAD } from '../unit.ts';
import { bringContact } from './contact.ts';
import { COMMAND_DECK, flip } from './decks.ts';
import { enemyActs } from './enemy.ts';
import { incomingMortar } from './mortar.ts';
import { finishIfWipedOut, finishOnPoints } from './score.ts';

/** G7: flip for each contact at the start. Then turn 1 begins. */
export function deploy(table: Table): void {
  const { atStart = 0 } = table.state.scenario.contacts;
  for (let flipped = 0; flipped < atStart; flipped++) bringContact(table, flip(table, 'contact'));
  dealTurn(table);
}

/** G12: the hand is discarded, the enemy acts, one event follows, and the next turn is dealt. */
export function endTurn(table: Table): void {
  table.emit({ type: 'hand-discarded', data: { discarded: table.state.hand.length } });
  // An enemy unit can be hurt only by fire returned at its own volley, so this list cannot go stale.
  for (const enemy of unitsOf(table.state, ENEMY)) {
    enemyActs(table, enemy);
    finishIfWipedOut(table);
    if (table.over) return;
  }
  drawEvent(table);
  finishIfWipedOut(table);
  if (table.over) return;
  if (table.state.turn === table.state.rules.lastTurn) finishOnPoints(table);
  else dealTurn(table);
}

/** G20: black brings a contact, a diamond an incoming mortar, and a heart or a joker is quiet. */
function drawEvent(table: Table): void {
  const card = flip(table, 'event');
  if (isBlack(card)) {
    table.emit({ type: 'event-drawn', data: { incident: 'contact' } });
    bringContact(table, card);
  } else if (!isJoker(card) && suitOf(card) === 'D') {
    table.emit({ type: 'event-drawn', data: { incident: 'mortar' } });
    incomingMortar(table);
  } else {
    table.emit({ type: 'event-drawn', data: { incident: 'quiet' } });
  }
}

/** G8: a hand of command cards, or those that are left. */
function dealTurn(table: Table): void {
  table.startTurn(table.state.turn + 1);
  const cards = Math.min(table.state.rules.hand, remainingIn(table.decks, COMMAND_DECK).length);
  for (let dealt = 0; dealt < cards; dealt++) table.deal(COMMAND_DECK, 'hand', SQUAD);
}
