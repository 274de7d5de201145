// Plays the rest of the game in averages, with fractions of men.
import { USUAL } from './fire.ts';
import type { Foe, Survey } from './survey.ts';
import type { Weights } from './weights.ts';

export interface Attrition {
  /** The enemy men killed in the rest of this turn, and after it. */
  readonly killsNow: number;
  readonly killsLater: number;
  /** The squad's men who are lost, and those whom the medic brings back. */
  readonly losses: number;
  readonly healed: number;
  /** The men that it has to lose, with the reserves that arrive. */
  readonly men: number;
  /** The share of each of the survey's foes that is left at the end. */
  readonly left: readonly number[];
}

interface Force {
  readonly foe: Foe;
  men: number;
  /** In the turn being played: its men who are within the squad's reach, less for their cover. */
  exposed: number;
}

/** What is left of a volley against so many defence cards, where it is 1 against the usual number. */
function against(defenceCards: number, cover: number): number {
  return (1 + cover * USUAL.defenceCards) / (1 + cover * defenceCards);
}

/** Near to the lesser of two amounts, but rising with both. */
function softLeast(a: number, b: number): number {
  return a > 0 && b > 0 ? (a * b) / Math.sqrt(a * a + b * b) : 0;
}

/** What the squad's units on the table, or those in reserve, add up to. */
interface Total {
  units: number;
  men: number;
  fire: number;
  /** The sum of how much each suffers from a volley. */
  exposure: number;
}

function totalOf({ friends }: Survey, weights: Weights, inReserve: boolean): Total {
  const total = { units: 0, men: 0, fire: 0, exposure: 0 };
  for (const friend of friends.filter((each) => each.inReserve === inReserve)) {
    const firepower = (friend.reloaded + weights.reloading * friend.firepower) / (1 + weights.reloading);
    total.units++;
    total.men += friend.men;
    total.fire += (firepower * friend.range) / (friend.range + weights.reach);
    total.exposure += against(friend.defenceCards, weights.ourCover);
  }
  return total;
}

/** The squad's volleys and strike that are left in this turn, and the enemy's answer. */
function thisTurn(survey: Survey, weights: Weights): { forces: Force[]; kills: number; losses: number } {
  const fired = weights.fireNow / (1 + weights.fireNow);
  const forces = survey.foes.map((foe) => ({ foe, men: foe.men - fired * foe.killsNow, exposed: 0 }));
  let [kills, losses, enemyMen] = [0, 0, 0];
  for (const { foe, men } of forces) {
    kills += foe.men - men;
    enemyMen += men;
    const actions = survey.friends[foe.target]?.actions ?? 0;
    losses += (weights.harmNow * foe.harm * (men / foe.men)) / (1 + weights.evasion * actions);
  }
  const strikes = Math.min(survey.fireMissions, survey.aim) / (1 + survey.turnsLeft);
  return { forces, kills: kills + softLeast(weights.strikeNow * strikes * survey.strike, enemyMen), losses };
}

/** Spreads a later turn's fire over the enemy, once the squad has had `turns` to close. Gives the men killed. */
function fireOn(forces: readonly Force[], weights: Weights, fire: number, turns: number): number {
  let inReach = 0;
  for (const force of forces) {
    const { holds, ourGap, defenceCards } = force.foe;
    const delay = (holds ? weights.assault : weights.approach) * ourGap;
    const near = force.men / (1 + (delay / turns) ** 2);
    force.exposed = near * against(defenceCards, weights.theirCover);
    inReach += near;
  }
  let kills = 0;
  for (const force of forces) {
    const killed = softLeast((fire * force.exposed) / (inReach + weights.scarcity), force.men);
    force.men -= killed;
    kills += killed;
  }
  return kills;
}

/** The enemy's firepower that bears on the squad, so many turns from now. */
function fireFrom(forces: readonly Force[], weights: Weights, turn: number): number {
  let fire = 0;
  for (const { foe, men } of forces) {
    const reach = foe.range / (foe.range + weights.theirReach);
    fire += ((men / foe.men) * foe.firepower * reach) / (1 + (weights.theirApproach * foe.itsGap) / turn);
  }
  return fire;
}

export function attritionOf(survey: Survey, weights: Weights): Attrition {
  const { contact, turnsLeft, dealt, held } = survey;
  const [present, reserve] = [totalOf(survey, weights, false), totalOf(survey, weights, true)];
  const now = thisTurn(survey, weights);
  const arrivals: Force = { foe: contact, men: contact.men * survey.contactsDue, exposed: 0 };
  const forces = [...now.forces, arrivals];
  const headStart = (weights.spareAction * survey.spareActions) / present.units;
  const missionsATurn = softLeast(survey.fireMissions, turnsLeft / 2) / Math.max(turnsLeft, 1);
  const strikes = weights.strikeLater * survey.strike * missionsATurn;

  let killsLater = 0;
  let losses = now.losses + (survey.deployed ? weights.shelling * present.exposure : 0);
  let healed = Math.min(held.medic, survey.wounded);
  let arrived = Math.min(held.reinforce, reserve.units);
  let men = present.men;
  for (let turn = 1; turn <= turnsLeft; turn++) {
    if (survey.deployed || turn > 1) arrivals.men += weights.contacts * contact.men;
    arrived += softLeast(weights.reinforcing * dealt.reinforce, reserve.units - arrived);
    healed += softLeast(weights.healing * dealt.medic, survey.wounded + losses - healed);
    const share = arrived / Math.max(reserve.units, 1);
    const units = present.units + arrived;
    men = present.men + share * reserve.men;

    const strength = (men + healed) / (men + losses + losses ** 2 / men);
    const actions = 1 + weights.orders * Math.min(dealt.order / units, 1);
    const volleys = weights.fire * strength * actions * (present.fire + share * reserve.fire);
    killsLater += fireOn(forces, weights, volleys + strikes, turn + headStart);
    const exposure = present.exposure + share * reserve.exposure;
    losses += exposure * ((weights.harm * fireFrom(forces, weights, turn)) / units + weights.shelling);
  }
  const left = now.forces.map((force) => force.men / force.foe.men);
  return { killsNow: now.kills, killsLater, losses, healed, men, left };
}
