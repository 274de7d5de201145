// Plays the rest of the game in averages, with fractions of men.
import type { Foe, Friend, Survey } from './survey.ts';
import type { Weights } from './weights.ts';

/** The defence cards of the typical target, by which firepower is measured. */
const USUAL_DEFENCE = 2;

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
  return (1 + cover * USUAL_DEFENCE) / (1 + cover * defenceCards);
}

/** Near to the lesser of two amounts, but rising with both. */
function softLeast(a: number, b: number): number {
  return a > 0 && b > 0 ? (a * b) / Math.sqrt(a * a + b * b) : 0;
}

/** What some of the squad's units add up to. `exposure` is the sum of how much each suffers from a volley. */
function totalOf(
  friends: readonly Friend[],
  weights: Weights,
): Record<'units' | 'men' | 'fire' | 'exposure', number> {
  const total = { units: friends.length, men: 0, fire: 0, exposure: 0 };
  for (const { men, firepower, reloaded, range, defenceCards } of friends) {
    total.men += men;
    total.fire +=
      ((reloaded + weights.reloading * firepower) / (1 + weights.reloading)) *
      (range / (range + weights.reach));
    total.exposure += against(defenceCards, weights.ourCover);
  }
  return total;
}

export function attritionOf(survey: Survey, weights: Weights): Attrition {
  const { friends, contact, turnsLeft, dealt, held } = survey;
  const present = totalOf(
    friends.filter(({ inReserve }) => !inReserve),
    weights,
  );
  const reserve = totalOf(
    friends.filter(({ inReserve }) => inReserve),
    weights,
  );
  const fired = weights.fireNow / (1 + weights.fireNow);
  const forces: Force[] = survey.foes.map((foe) => ({
    foe,
    men: foe.men - fired * foe.killsNow,
    exposed: 0,
  }));

  let [killsNow, killsLater, losses, enemyMen] = [
    0,
    0,
    survey.deployed ? weights.shelling * present.exposure : 0,
    0,
  ];
  for (const { foe, men } of forces) {
    killsNow += foe.men - men;
    enemyMen += men;
    const actions = friends[foe.target]?.actions ?? 0;
    losses += (weights.harmNow * foe.harm * (men / foe.men)) / (1 + weights.evasion * actions);
  }
  const strikesNow = Math.min(survey.fireMissions, survey.aim) / (1 + turnsLeft);
  killsNow += softLeast(weights.strikeNow * strikesNow * survey.strike, enemyMen);
  const strikes =
    weights.strikeLater *
    survey.strike *
    (softLeast(survey.fireMissions, turnsLeft / 2) / Math.max(turnsLeft, 1));

  const arrivals: Force = { foe: contact, men: contact.men * survey.contactsDue, exposed: 0 };
  const all = [...forces, arrivals];
  const headStart = (weights.spareAction * survey.spareActions) / present.units;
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
    const capacity =
      weights.fire *
        strength *
        (present.fire + share * reserve.fire) *
        (1 + weights.orders * Math.min(dealt.order / units, 1)) +
      strikes;

    let [exposed, inReach] = [0, 0];
    for (const force of all) {
      const { holds, ourGap, defenceCards } = force.foe;
      const delay = (holds ? weights.assault : weights.approach) * ourGap;
      const near = force.men / (1 + (delay / (turn + headStart)) ** 2);
      force.exposed = near * against(defenceCards, weights.theirCover);
      exposed += force.exposed;
      inReach += near;
    }
    // Each exposed man is killed at this rate, which falls as the fire is spread over more of them.
    const rate = capacity / (inReach + weights.scarcity);
    let harm = 0;
    for (const force of exposed > 0 ? all : []) {
      const { foe } = force;
      const killed = softLeast(rate * force.exposed, force.men);
      force.men -= killed;
      killsLater += killed;
      harm +=
        ((force.men / foe.men) * foe.firepower * foe.range) /
        (foe.range + weights.theirReach) /
        (1 + (weights.theirApproach * foe.itsGap) / turn);
    }
    const exposure = present.exposure + share * reserve.exposure;
    losses += (weights.harm * harm * exposure) / units + weights.shelling * exposure;
  }
  return {
    killsNow,
    killsLater,
    losses,
    healed,
    men,
    left: forces.map((force) => force.men / force.foe.men),
  };
}
