import type { Card } from '../../../engine/chance/cards.ts';
import type { Command, Form } from '../commands.ts';
import { check } from '../rules/check.ts';
import { boostOf, cardsFor } from '../rules/hand.ts';
import { isSpotted } from '../rules/mortar.ts';
import { routesOf } from '../rules/routes.ts';
import { canFireAt } from '../rules/volley.ts';
import { SIZE, SQUARES } from '../scenario/grid.ts';
import { isFree, unitsOf, type State } from '../state.ts';
import { ENEMY, SQUAD, type Unit } from '../unit.ts';

export function candidates(state: State): Command[] {
  if (state.turn === 0) return [{ type: 'deploy' }];
  const squad = unitsOf(state, SQUAD);
  return [
    ...squad.flatMap((unit) => (unit.acted ? [] : actionsOf(state, unit))),
    ...squad.flatMap((unit) => helpFor(state, unit)),
    ...reinforcements(state),
    ...fireMissions(state),
    { type: 'end-turn' },
  ];
}

export function legalCommands(state: State): Command[] {
  return candidates(state).filter((command) => !check(state, SQUAD, command));
}

export function forms(state: State): Form[] {
  return state.turn === 0 ? [{ type: 'deploy' }] : [];
}

function boostsFor(state: State, use: 'move' | 'fire'): { boost?: Card }[] {
  return [{}, ...cardsFor(state.rules, state.hand, use).map((boost) => ({ boost }))];
}

function actionsOf(state: State, unit: Unit): Command[] {
  const actions: Command[] = [];
  const targets = unitsOf(state, ENEMY).filter((enemy) => canFireAt(state.ground, unit, enemy));
  for (const boosted of boostsFor(state, 'fire'))
    for (const { id } of targets) actions.push({ type: 'fire', unit: unit.id, target: id, ...boosted });
  for (const boosted of boostsFor(state, 'move')) {
    const extra = boostOf(boosted.boost);
    for (const [to, via] of routesOf(state, unit))
      if (via.length <= extra) actions.push({ type: 'move', unit: unit.id, to, ...boosted });
  }
  return [...actions, { type: 'dig-in', unit: unit.id }, { type: 'reload', unit: unit.id }];
}

function helpFor(state: State, { id: unit }: Unit): Command[] {
  return (['order', 'medic'] as const).flatMap((type) =>
    cardsFor(state.rules, state.hand, type).map((card) => ({ type, unit, card })),
  );
}

function reinforcements(state: State): Command[] {
  const edge = SQUARES.slice(0, SIZE).filter((square) => isFree(state, square));
  return cardsFor(state.rules, state.hand, 'reinforce').flatMap((card) =>
    state.reserves.flatMap(({ id }) =>
      edge.map((to): Command => ({ type: 'reinforce', reserve: id, to, card })),
    ),
  );
}

function fireMissions(state: State): Command[] {
  const spades = state.fireMissions > 0 ? cardsFor(state.rules, state.hand, 'mortar') : [];
  if (spades.length === 0) return [];
  const spotted = SQUARES.filter((square) => isSpotted(state, square));
  return spades.flatMap((card) => spotted.map((at): Command => ({ type: 'mortar', at, card })));
}
