import type { Card } from '../../../engine/chance/cards.ts';
import type { Volley } from '../events.ts';
import { meanWorth } from '../options/odds.ts';
import { targetAmong } from '../rules/enemy.ts';
import { countsTo, routesFrom, type Route } from '../rules/routes.ts';
import { fireCardsOf, volleyOf } from '../rules/volley.ts';
import { indexOf, SQUARES, type Square } from '../scenario/grid.ts';
import { unitsOf, type State } from '../state.ts';
import { ENEMY, SQUAD, type Unit } from '../unit.ts';
import { WEIGHTS } from './weights.ts';

/** G19: an enemy with a target fires on three suits of the four. */
const FIRING_CARDS = 39;

/** More objectives than these are beyond a squad's reach, or its planning. */
const MOST_GOALS = 8;

export interface Goal {
  readonly points: number;
  readonly stepsFrom: (square: Square) => number;
  /** What it is worth from each number of steps away, once that has been worked out. */
  readonly bySteps: (number | undefined)[];
}

/** What the tactician makes of the whole table, in points. */
export class Outlook {
  readonly squad: readonly Unit[];
  readonly enemies: readonly Unit[];
  readonly goals: readonly Goal[];
  /** What each goal is worth to each squad unit where it stands, best first. */
  readonly promises: readonly { goal: Goal; unit: Unit; worth: number }[];
  /** The turns after this one. */
  readonly turnsLeft: number;
  /** From 1 while the game is young, down to 0 in its last turn. */
  readonly future: number;
  private readonly routes = new Map<number, readonly Route[]>();

  constructor(
    readonly state: State,
    readonly deck: readonly Card[],
  ) {
    this.squad = unitsOf(state, SQUAD);
    this.enemies = unitsOf(state, ENEMY);
    this.turnsLeft = state.rules.lastTurn - state.turn;
    this.future = Math.min(1, this.turnsLeft / 2);
    this.goals = (state.scenario.objectives ?? [])
      .filter(({ points }) => points > 0)
      .sort((a, b) => b.points - a.points)
      .slice(0, MOST_GOALS)
      .map(({ square, points }) => ({
        points,
        stepsFrom: countsTo(state.ground, [square]),
        bySteps: [points],
      }));
    this.promises = this.goals
      .flatMap((goal) => this.squad.map((unit) => ({ goal, unit, worth: this.promiseOf(goal, unit.square) })))
      .sort((a, b) => b.worth - a.worth);
  }

  /** Units that stand near each other plan their second moves from many of the same squares. */
  routesFrom(square: Square, boost: number): readonly Route[] {
    const key = boost * SQUARES.length + indexOf(square);
    let routes = this.routes.get(key);
    if (!routes) this.routes.set(key, (routes = routesFrom(this.state, square, boost)));
    return routes;
  }

  pointsAt(square: Square): number {
    return this.state.scenario.objectives?.find((objective) => objective.square === square)?.points ?? 0;
  }

  /** What a goal is worth to a unit that stands on `square` at the end of this turn. */
  promiseOf({ points, stepsFrom, bySteps }: Goal, square: Square): number {
    const steps = stepsFrom(square);
    if (steps === Infinity || (steps > 0 && this.turnsLeft === 0)) return 0;
    const lateness = steps / (this.turnsLeft * WEIGHTS.pace);
    return (bySteps[steps] ??= (points * (1 - WEIGHTS.step) ** steps) / (1 + lateness ** 3));
  }

  /** What a volley at a squad unit costs. */
  lossBy(deck: readonly Card[], volley: Volley, { men, square }: Unit): number {
    const { rules } = this.state;
    const perMan = rules.lossPoints + WEIGHTS.manPerTurn * this.turnsLeft;
    const ruin = Math.max(0, this.pointsAt(square)) + (this.squad.length === 1 ? WEIGHTS.lastUnit : 0);
    return meanWorth(rules, deck, volley, (hits) => (hits < men ? hits * perMan : men * perMan + ruin));
  }

  /** What an enemy's turn costs, if `target` is its target. */
  harmBy(enemy: Unit, target: Unit | undefined): number {
    if (!target) return 0;
    const { ground, rules } = this.state;
    const fires = FIRING_CARDS / rules.fullDeck.length;
    return fires * this.lossBy(rules.fullDeck, volleyOf(ground, enemy, target), target);
  }

  /** The points that a volley would score, from a full deck, wherever the two stood. */
  killsBy(unit: Unit, enemy: Unit): number {
    const { ground, rules } = this.state;
    const volley = volleyOf(ground, unit, enemy);
    return rules.killPoints * meanWorth(rules, rules.fullDeck, volley, (hits) => Math.min(hits, enemy.men));
  }

  threatOf(enemy: Unit): number {
    return this.harmBy(enemy, targetAmong(this.state.ground, enemy, this.squad));
  }

  /** What a volley at an enemy gains: its men, the harm that they would have done, and the square that they hold. */
  gainBy(deck: readonly Card[], volley: Volley, enemy: Unit, threat: number): number {
    const { rules } = this.state;
    const cards = fireCardsOf(enemy);
    const relief =
      threat * (1 + WEIGHTS.lastingThreat * this.future) + WEIGHTS.latentThreat * cards * this.future;
    const prize = WEIGHTS.clearing * Math.max(0, this.pointsAt(enemy.square));
    return meanWorth(rules, deck, volley, (hits) =>
      hits < enemy.men
        ? rules.killPoints * hits +
          (relief * Math.min(hits, cards - 1)) / cards +
          (prize * hits) / (2 * enemy.men)
        : rules.killPoints * enemy.men + relief + prize,
    );
  }
}
