import type { Card } from '../../engine/chance/cards.ts';
import type { Command } from './commands.ts';
import type { Point } from './geometry/point.ts';
import type { Phase } from './phase.ts';
import { fieldOf, firstSide, type Field } from './scenario/field.ts';
import type { Scenario } from './scenario/scenario.ts';
import { isReady, type Soldier } from './soldier.ts';

export const DECK = 'main';

/** C14: a runner whom `side` must place on the line between two points. */
export interface Placement {
  readonly side: string;
  readonly soldier: string;
  readonly from: Point;
  readonly to: Point;
}

/** C9: the only secret of the game. */
export interface StandingPass {
  readonly side: string;
  readonly until: Phase;
}

export interface State {
  readonly field: Field;
  /** 0 while deploying. */
  readonly turn: number;
  readonly phase: Phase;
  /** C6: who declares first in this turn. */
  readonly initiative: string | null;
  /** Whose move it is. */
  readonly declarer: string;
  /** C7: how many passes in a row this phase has had. */
  readonly passes: number;
  readonly standingPasses: readonly StandingPass[];
  readonly placement: Placement | null;
  readonly soldiers: readonly Soldier[];
  /** The latest command, with its cards and dice so far, which the commentary needs in order to describe the next event. */
  readonly command: Command | null;
  readonly cards: readonly Card[];
  readonly dice: readonly number[];
}

export function begin(scenario: Scenario): State {
  const field = fieldOf(scenario);
  return {
    field,
    turn: 0,
    phase: 'A',
    initiative: null,
    declarer: firstSide(field),
    passes: 0,
    standingPasses: [],
    placement: null,
    soldiers: field.roster,
    command: null,
    cards: [],
    dice: [],
  };
}

/** A changed copy, with its fields named for the same reason as in `soldierWith`. */
export function stateWith(before: State, change: Partial<State>): State {
  const copy = {
    field: before.field,
    turn: before.turn,
    phase: before.phase,
    initiative: before.initiative,
    declarer: before.declarer,
    passes: before.passes,
    standingPasses: before.standingPasses,
    placement: before.placement,
    soldiers: before.soldiers,
    command: before.command,
    cards: before.cards,
    dice: before.dice,
  };
  return Object.assign(copy, change);
}

export function findSoldier(state: State, id: string): Soldier | undefined {
  const place = state.field.places.get(id);
  return place === undefined ? undefined : state.soldiers[place];
}

/** For an id that the rules have already accepted. */
export function soldierOf(state: State, id: string): Soldier {
  const soldier = findSoldier(state, id);
  if (!soldier) throw new Error(`There is no soldier called ${id}.`);
  return soldier;
}

export function livingOf(state: State, side: string): Soldier[] {
  return state.soldiers.filter((soldier) => soldier.alive && soldier.side === side);
}

export function readyOf(state: State, side: string): Soldier[] {
  return state.soldiers.filter((soldier) => soldier.side === side && isReady(soldier));
}
