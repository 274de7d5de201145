import { refuse, type Refusal } from '../../../engine/game/refusal.ts';
import type { CommandOf } from '../commands.ts';
import { BASE, distance, lessThan, pointText, rounded, within, type Point } from '../geometry/point.ts';
import { isWithin } from '../geometry/polygon.ts';
import { firstSide, isOnTable, sideOf, solidAt, type Field, type Piece } from '../scenario/field.ts';
import type { Table } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import { findSoldier, soldierOf, type State } from '../state.ts';
import { startTurn } from './turn.ts';

/** C26: a commando may also deploy in any water that touches the table's edge. */
export function landingsOf({ terrain, width, depth }: Field): Piece[] {
  const onEdge = ({ x, y }: Point): boolean => within(Math.min(x, y, width - x, depth - y), 0);
  return terrain.filter(({ kind, corners }) => kind === 'water' && corners.some(onEdge));
}

export function mayLand(soldier: Soldier): boolean {
  return soldier.traits.includes('commando');
}

/** C4: in the zone, outside solid terrain, and at least 1" from everyone once all are set. */
export function checkDeploy(state: State, side: string, command: CommandOf<'deploy'>): Refusal | undefined {
  const set = new Map<string, Point>();
  for (const { soldier: id, at } of command.positions ?? []) {
    const soldier = findSoldier(state, id);
    if (!soldier) return refuse('unknown-soldier', 'C4', `There is no soldier with the id "${id}".`);
    if (soldier.side !== side) return refuse('not-your-soldier', 'C4', `${soldier.label} is an enemy.`);
    if (set.has(id)) return refuse('deployed-twice', 'C4', `${soldier.label} is named twice.`);
    const refusal = checkGround(state.field, soldier, rounded(at));
    if (refusal) return refusal;
    set.set(id, rounded(at));
  }

  for (const [id, at] of set) {
    const neighbour = state.soldiers.find(
      (other) => other.id !== id && lessThan(distance(at, set.get(other.id) ?? other.at), BASE),
    );
    if (neighbour)
      return refuse(
        'too-close',
        'C4',
        `${soldierOf(state, id).label} would be less than 1" from ${neighbour.label}.`,
      );
  }
  return undefined;
}

export function checkGround(field: Field, soldier: Soldier, at: Point): Refusal | undefined {
  const { zone, name } = sideOf(field, soldier.side);
  const cannot = (): string => `${soldier.label} cannot deploy at ${pointText(at)}`;
  if (!isOnTable(field, at))
    return refuse('off-table', 'C4', `${soldier.label} cannot deploy off the table.`);
  if (!isWithin(zone, at, 0)) {
    if (!mayLand(soldier))
      return refuse('outside-zone', 'C4', `${cannot()}, which is outside the ${name} zone.`);
    if (!landingsOf(field).some((water) => isWithin(water, at, 0))) {
      const detail = `${cannot()}, which is in neither the ${name} zone nor water that touches the table's edge.`;
      return refuse('outside-zone', 'C26', detail);
    }
  }
  const solid = solidAt(field, at);
  return solid && refuse('inside-solid', 'C4', `${cannot()}, which is inside solid terrain (${solid.id}).`);
}

/** C4: the second deployment starts turn 1. */
export function deploy(table: Table, side: string, command: CommandOf<'deploy'>): void {
  for (const { soldier, at } of command.positions ?? [])
    table.emit({ type: 'soldier-deployed', data: { soldier, position: rounded(at) } });
  table.emit({ type: 'side-deployed', data: { side } });
  if (side !== firstSide(table.state.field)) startTurn(table);
}
