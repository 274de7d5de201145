import { isJoker, suitOf, type Card } from '../../../engine/chance/cards.ts';
import { distance, inBoardOrder, neighboursOf, type Square } from '../scenario/grid.ts';
import type { Ground } from '../scenario/terrain.ts';
import type { Table } from '../shapes.ts';
import { bestCoverAmong, unitsOf, type State } from '../state.ts';
import { ENEMY, SQUAD, type Unit } from '../unit.ts';
import { flip } from './decks.ts';
import { countsTo } from './routes.ts';
import { canFireAt, defenceCardsOf, fire } from './volley.ts';

/** G19: an enemy prefers the nearest unit; then the one with fewest defence cards; then the first in board order. */
export function byPreference(ground: Ground, enemy: Unit, a: Unit, b: Unit): number {
  return (
    distance(enemy.square, a.square) - distance(enemy.square, b.square) ||
    defenceCardsOf(ground, a) - defenceCardsOf(ground, b) ||
    inBoardOrder(a, b)
  );
}

/** G19: its target is the one that it prefers, of those in range and sight. */
export function targetAmong(ground: Ground, enemy: Unit, squad: readonly Unit[]): Unit | undefined {
  return squad
    .filter((unit) => canFireAt(ground, enemy, unit))
    .sort((a, b) => byPreference(ground, enemy, a, b))[0];
}

/** G19: the combat deck controls the enemy. */
export function enemyActs(table: Table, enemy: Unit): void {
  table.emit({ type: 'unit-activated', data: { unit: enemy.id, side: ENEMY } });
  obey(table, enemy, flip(table, 'enemy-action'));
}

function obey(table: Table, enemy: Unit, card: Card): void {
  if (isJoker(card)) return meltAway(table, enemy);
  if (suitOf(card) === 'C')
    return enemy.lowAmmo
      ? table.emit({ type: 'unit-reloaded', data: { unit: enemy.id } })
      : advance(table, enemy);

  const target = targetAmong(table.state.ground, enemy, unitsOf(table.state, SQUAD));
  if (target) return fire(table, enemy, target);
  return suitOf(card) === 'S' ? digIn(table, enemy) : advance(table, enemy);
}

function meltAway(table: Table, { id: unit, square, holds }: Unit): void {
  table.emit(
    holds ? { type: 'unit-stayed', data: { unit } } : { type: 'unit-melted-away', data: { unit, square } },
  );
}

function digIn(table: Table, enemy: Unit): void {
  table.emit({ type: enemy.dugIn ? 'unit-stayed' : 'unit-dug-in', data: { unit: enemy.id } });
}

function advance(table: Table, enemy: Unit): void {
  const square = enemy.holds ? undefined : nextStepOf(table.state, enemy);
  if (!square) return digIn(table, enemy);
  table.emit({ type: 'unit-moved', data: { unit: enemy.id, fromSquare: enemy.square, via: [], square } });
}

/** G19: a free neighbouring square with a lower count, by best cover and then board order. */
function nextStepOf(state: State, enemy: Unit): Square | undefined {
  const squad = unitsOf(state, SQUAD).map(({ square }) => square);
  const countOf = countsTo(state.ground, squad);
  const closer = neighboursOf(enemy.square).filter((square) => countOf(square) < countOf(enemy.square));
  return bestCoverAmong(state, closer);
}
