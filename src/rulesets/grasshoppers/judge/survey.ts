// Measures a position. No fitted number is used here, so the fit measures each of its positions only once.
import { isJoker } from '../../../engine/chance/cards.ts';
import { memoize } from '../../../memoize.ts';
import { targetAmong } from '../rules/enemy.ts';
import { boostOf, cardsFor, worthOf, type Use } from '../rules/hand.ts';
import { countsTo } from '../rules/routes.ts';
import { scorePartsOf } from '../rules/score.ts';
import { sees } from '../rules/sight.ts';
import { defenceCardsOf } from '../rules/volley.ts';
import { distance, SIZE, SQUARES, type Square } from '../scenario/grid.ts';
import { rulesOf } from '../scenario/house-rules.ts';
import { groundIn, profileNamed, type Profile, type Scenario } from '../scenario/scenario.ts';
import { unitsOf, type State } from '../state.ts';
import { ENEMY, freshUnit, menLostBy, SQUAD, type Unit } from '../unit.ts';
import { firepowerOf, meanKills, volleysLeft } from './fire.ts';

/** Steps that stand for no way at all. */
const NO_WAY = 99;

/** A unit of the squad, on the table or in reserve. */
export interface Friend {
  readonly men: number;
  readonly inReserve: boolean;
  /** The men that its volley kills in a typical target, as it is, and with full ammunition. */
  readonly firepower: number;
  readonly reloaded: number;
  readonly range: number;
  readonly defenceCards: number;
  /** The actions that it could still take in this turn, and the steps that they could take it. */
  readonly actions: number;
  readonly stepsNow: number;
  /** The steps to each of the survey's `goals`. */
  readonly steps: readonly number[];
}

/** An enemy unit, or the mean of those that the cards bring on. */
export interface Foe {
  readonly men: number;
  readonly holds: boolean;
  /** The men that its volley kills in a typical target. */
  readonly firepower: number;
  readonly range: number;
  readonly defenceCards: number;
  /** The men that it can expect to lose in the rest of this turn. */
  readonly killsNow: number;
  /** The steps that the squad's units are from firing at it, on average, and that it is from firing at any. */
  readonly ourGap: number;
  readonly itsGap: number;
  /** The place among the survey's `friends` of its target, or -1, and the men that its volley would kill. */
  readonly target: number;
  readonly harm: number;
}

interface Goal {
  readonly points: number;
  /** The place among the survey's `foes` of an enemy that stands on it, or -1. */
  readonly guard: number;
}

export interface Survey {
  /** The score so far for kills and losses, less par. */
  readonly lead: number;
  readonly killPoints: number;
  readonly lossPoints: number;
  readonly deployed: boolean;
  /** The turns after this one. */
  readonly turnsLeft: number;
  readonly friends: readonly Friend[];
  readonly foes: readonly Foe[];
  readonly goals: readonly Goal[];
  readonly contact: Foe;
  /** How many of those `deploy` has yet to flip for. */
  readonly contactsDue: number;
  /** The actions that are left in this turn, and have no target. */
  readonly spareActions: number;
  /** The cards that a hand can expect for each use, and those that this one holds. */
  readonly dealt: Readonly<Record<'order' | 'reinforce' | 'medic', number>>;
  readonly held: Readonly<Record<'reinforce' | 'medic', number>>;
  /** The men that the medic could bring back. */
  readonly wounded: number;
  readonly fireMissions: number;
  /** How likely the best spade in hand is to put a strike on target, and the men that one would kill. */
  readonly aim: number;
  readonly strike: number;
}

function unitOf(profile: Profile): Unit {
  return freshUnit('', ENEMY, profile, 'A1');
}

/** G21: what the contact table brings on, on average. */
function meanContact(scenario: Scenario): Foe {
  const rules = rulesOf(scenario);
  const values = rules.fullDeck.filter((card) => !isJoker(card)).map(worthOf);
  const profiles = values
    .flatMap((value) => scenario.contacts.table.find(({ upTo }) => upTo >= value) ?? [])
    .map((row) => profileNamed(scenario, row.profile));
  const mean = (of: (profile: Profile) => number): number =>
    profiles.reduce((sum, profile) => sum + of(profile), 0) / values.length;
  const ground = groundIn(scenario);
  return {
    men: mean(({ men }) => men),
    holds: false,
    firepower: mean((profile) => firepowerOf(rules, unitOf(profile))),
    range: mean(({ range }) => Math.min(range, SIZE)),
    defenceCards:
      mean(({ defence }) => defence) + ground.reduce((sum, { cover }) => sum + cover, 0) / ground.length,
    killsNow: 0,
    ourGap: 1,
    itsGap: 1,
    target: -1,
    harm: 0,
  };
}

/** All that depends on the scenario alone. */
const settingOf = memoize((scenario: Scenario) => {
  const rules = rulesOf(scenario);
  const ground = groundIn(scenario);
  const dealt = (use: Use): number =>
    (rules.hand * cardsFor(rules, rules.fullDeck, use).length) / rules.fullDeck.length;
  const goals = (scenario.objectives ?? []).map(({ square, points }) => {
    const stepsFrom = countsTo(ground, [square]);
    return { square, points, stepsFrom, fromEdge: Math.min(...SQUARES.slice(0, SIZE).map(stepsFrom)) };
  });
  const { cards, hitOn } = rules.mortar;
  const mortar = unitOf({ id: '', men: 1, fireRate: cards, hitOn, range: 1, defence: 0 });
  return {
    goals,
    contact: meanContact(scenario),
    dealt: { order: dealt('order'), reinforce: dealt('reinforce'), medic: dealt('medic') },
    strike: firepowerOf(rules, mortar),
  };
});

/** The steps until `firer` could fire at a square, with one more if the line is blocked. */
function gapTo({ ground }: State, firer: Unit, square: Square): number {
  return (
    Math.max(distance(firer.square, square) - firer.profile.range, 0) +
    Number(!sees(ground, firer.square, square))
  );
}

function friendsOf(state: State, squad: readonly Unit[]): Friend[] {
  const { rules, scenario, hand } = state;
  const { goals } = settingOf(scenario);
  const canOrder = cardsFor(rules, hand, 'order').length > 0;
  const boost = Math.max(0, ...cardsFor(rules, hand, 'move').map(boostOf));
  const friend = (unit: Unit, inReserve: boolean): Friend => {
    const actions =
      inReserve || state.turn === 0 ? 0 : Number(!unit.acted) + Number(canOrder && !unit.ordered);
    return {
      men: unit.men,
      inReserve,
      firepower: firepowerOf(rules, unit),
      reloaded: firepowerOf(rules, { ...unit, lowAmmo: false }),
      range: Math.min(unit.profile.range, SIZE),
      defenceCards: inReserve ? unit.profile.defence : defenceCardsOf(state.ground, unit),
      actions,
      stepsNow: actions > 0 ? actions + boost : 0,
      steps: goals.map((goal) =>
        Math.min(inReserve ? goal.fromEdge + 1 : goal.stepsFrom(unit.square), NO_WAY),
      ),
    };
  };
  return [
    ...squad.map((unit) => friend(unit, false)),
    ...state.reserves.map(({ profile }) => friend(unitOf(profileNamed(scenario, profile)), true)),
  ];
}

export function surveyOf(state: State): Survey {
  const { rules, scenario, ground, hand } = state;
  const { goals, contact, dealt, strike } = settingOf(scenario);
  const [squad, enemies] = [unitsOf(state, SQUAD), unitsOf(state, ENEMY)];
  const deployed = state.turn > 0;
  const { kills, spareActions } = volleysLeft(state, deployed ? squad : [], enemies);
  const score = scorePartsOf(state);

  const foes = enemies.map((enemy): Foe => {
    const target = deployed ? targetAmong(ground, enemy, squad) : undefined;
    return {
      men: enemy.men,
      holds: enemy.holds,
      firepower: firepowerOf(rules, enemy),
      range: Math.min(enemy.profile.range, SIZE),
      defenceCards: defenceCardsOf(ground, enemy),
      killsNow: kills.get(enemy) ?? 0,
      ourGap: squad.reduce((sum, unit) => sum + gapTo(state, unit, enemy.square), 0) / squad.length,
      itsGap: squad.reduce((least, unit) => Math.min(least, gapTo(state, enemy, unit.square)), SIZE),
      target: target ? squad.indexOf(target) : -1,
      harm: target ? meanKills(state, enemy, target) : 0,
    };
  });

  return {
    lead: score.kills + score.losses - scenario.par,
    killPoints: rules.killPoints,
    lossPoints: rules.lossPoints,
    deployed,
    turnsLeft: rules.lastTurn - state.turn,
    friends: friendsOf(state, squad),
    foes,
    goals: goals.map(({ square, points }) => ({
      points,
      guard: enemies.findIndex((enemy) => enemy.square === square),
    })),
    contact,
    contactsDue: deployed ? 0 : (scenario.contacts.atStart ?? 0),
    spareActions,
    dealt,
    held: {
      reinforce: cardsFor(rules, hand, 'reinforce').length,
      medic: cardsFor(rules, hand, 'medic').length,
    },
    wounded: squad.reduce((sum, unit) => sum + menLostBy(unit), 0),
    fireMissions: state.fireMissions,
    aim: Math.max(0, ...cardsFor(rules, hand, 'mortar').map(worthOf)) / 14,
    strike,
  };
}
