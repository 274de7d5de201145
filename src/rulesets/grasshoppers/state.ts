import type { Card } from '../../engine/chance/cards.ts';
import type { Volley } from './events.ts';
import type { Square } from './scenario/grid.ts';
import { rulesOf, type Rules } from './scenario/house-rules.ts';
import { groundIn, profileNamed, type Reserve, type Scenario } from './scenario/scenario.ts';
import { terrainAt, type Ground } from './scenario/terrain.ts';
import { ENEMY, freshUnit, SQUAD, type Unit } from './unit.ts';

export interface State {
  readonly scenario: Scenario;
  readonly rules: Rules;
  readonly ground: Ground;
  /** 0 until `deploy`. */
  readonly turn: number;
  readonly hand: readonly Card[];
  /** Those on the table: the scenario's, then the rest as they arrived. G19 depends on this order. */
  readonly units: readonly Unit[];
  readonly reserves: readonly Reserve[];
  readonly fireMissions: number;
  readonly contactsArrived: number;
  readonly enemyKilled: number;
  readonly menLost: number;
  /** The latest volley, which gives its meaning to each fire card as it is flipped. */
  readonly volley: Volley | null;
}

export function begin(scenario: Scenario): State {
  const squad = scenario.squad.map(({ id, profile, square }) =>
    freshUnit(id, SQUAD, profileNamed(scenario, profile), square),
  );
  const enemy = (scenario.enemy ?? []).map(({ id, profile, square, holds }) =>
    freshUnit(id, ENEMY, profileNamed(scenario, profile), square, holds),
  );
  return {
    scenario,
    rules: rulesOf(scenario),
    ground: groundIn(scenario),
    turn: 0,
    hand: [],
    units: [...squad, ...enemy],
    reserves: scenario.reserves ?? [],
    fireMissions: scenario.fireMissions ?? 0,
    contactsArrived: 0,
    enemyKilled: 0,
    menLost: 0,
    volley: null,
  };
}

/** A changed copy, with its fields named for the same reason as in `unitWith`. */
export function stateWith(before: State, change: Partial<State>): State {
  const copy = {
    scenario: before.scenario,
    rules: before.rules,
    ground: before.ground,
    turn: before.turn,
    hand: before.hand,
    units: before.units,
    reserves: before.reserves,
    fireMissions: before.fireMissions,
    contactsArrived: before.contactsArrived,
    enemyKilled: before.enemyKilled,
    menLost: before.menLost,
    volley: before.volley,
  };
  return Object.assign(copy, change);
}

export function findUnit(state: State, id: string): Unit | undefined {
  return state.units.find((unit) => unit.id === id);
}

/** A unit that is known to be on the table. */
export function unitNamed(state: State, id: string): Unit {
  const unit = findUnit(state, id);
  if (!unit) throw new Error(`No unit called ${id} is on the table.`);
  return unit;
}

export function unitsOf(state: State, side: string): Unit[] {
  return state.units.filter((unit) => unit.side === side);
}

export function unitAt(state: State, square: Square): Unit | undefined {
  return state.units.find((unit) => unit.square === square);
}

/** G1, G2: a square holds one unit, and a river none. */
export function isFree(state: State, square: Square): boolean {
  return terrainAt(state.ground, square).passable && !unitAt(state, square);
}

/** G19, G21: the free square with the best cover, and the first of them if several are equal. */
export function bestCoverAmong(state: State, squares: readonly Square[]): Square | undefined {
  const coverAt = (square: Square): number => terrainAt(state.ground, square).cover;
  return squares.filter((square) => isFree(state, square)).sort((a, b) => coverAt(b) - coverAt(a))[0];
}
