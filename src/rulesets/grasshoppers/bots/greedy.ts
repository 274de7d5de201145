import { bestOf } from '../../../engine/simulation/best.ts';
import type { Command, CommandOf } from '../commands.ts';
import { legalCommands } from '../options/candidates.ts';
import { meanCasualties, odds } from '../options/odds.ts';
import { boostOf, worthOf } from '../rules/hand.ts';
import { volleysOfStrike } from '../rules/mortar.ts';
import { countsTo } from '../rules/routes.ts';
import { columnOf, referenceOf, SIZE, type Square } from '../scenario/grid.ts';
import { terrainAt } from '../scenario/terrain.ts';
import { unitAt, unitNamed, unitsOf, type State } from '../state.ts';
import type { Sight } from '../types.ts';
import { ENEMY, SQUAD } from '../unit.ts';
import { stateSeenIn } from '../view.ts';

/**
 * Takes what is on offer now, and never asks what the enemy will do: reserves, the medic, the mortar, the best volley,
 * and otherwise a march on the nearest objective.
 */
export function greedy({ scenario, view, decks }: Sight): Command {
  const state = stateSeenIn(scenario, view);
  const legal = legalCommands(state);
  const all = <Type extends Command['type']>(type: Type): CommandOf<Type>[] =>
    legal.filter((command): command is CommandOf<Type> => command.type === type);
  const killsBy = (command: Command): number => {
    const chances = odds({ state, decks }, command);
    return chances ? meanCasualties(chances) : 0;
  };
  const goals = goalsOf(state);
  const stepsFrom = countsTo(state.ground, goals);
  const progressOf = ({ unit, to, boost }: CommandOf<'move'>): number => {
    const { square } = unitNamed(state, unit);
    const gained = stepsFrom(square) - stepsFrom(to);
    if (!(gained > 0) || isObjective(state, square)) return 0;
    return gained + terrainAt(state.ground, to).cover / 10 - boostOf(boost) / 100;
  };

  return (
    all('deploy')[0] ??
    bestOf(all('reinforce'), ({ to }) => -Math.min(SIZE, ...goals.map((goal) => columnsBetween(goal, to)))) ??
    all('medic')[0] ??
    bestOf(all('mortar'), (mortar) => promiseOf(state, mortar), 0) ??
    all('order')[0] ??
    bestOf(all('fire'), killsBy, 0) ??
    all('reload')[0] ??
    bestOf(all('move'), progressOf, 0) ??
    all('dig-in')[0] ?? { type: 'end-turn' }
  );
}

function columnsBetween(a: Square, b: Square): number {
  return Math.abs(columnOf(a) - columnOf(b));
}

function isObjective(state: State, square: Square): boolean {
  return (state.scenario.objectives ?? []).some(
    (objective) => objective.square === square && objective.points > 0,
  );
}

/** The objectives that the squad does not hold, or the enemy once it holds them all. */
function goalsOf(state: State): Square[] {
  const open = (state.scenario.objectives ?? []).filter(
    ({ square, points }) => points > 0 && unitAt(state, square)?.side !== SQUAD,
  );
  return (open.length > 0 ? open : unitsOf(state, ENEMY)).map(({ square }) => square);
}

/** The fire cards that a strike would deal at the enemy, weighed by the spade. One that would catch the squad is worth nothing. */
function promiseOf(state: State, { at, card }: CommandOf<'mortar'>): number {
  const volleys = volleysOfStrike(state, referenceOf(at));
  if (volleys.some(({ target }) => unitNamed(state, target).side === SQUAD)) return 0;
  return worthOf(card) * volleys.reduce((cards, { fireCards }) => cards + fireCards, 0);
}
