// What volleys do on average, from a fresh deck.
import { meanWorth } from '../options/odds.ts';
import type { Deal } from '../options/volley-odds.ts';
import { boostOf, cardsFor } from '../rules/hand.ts';
import { canFireAt, fireCardsOf, volleyOf } from '../rules/volley.ts';
import type { Rules } from '../scenario/house-rules.ts';
import type { State } from '../state.ts';
import type { Unit } from '../unit.ts';

/** A typical target, against which units are compared. */
export const USUAL = { men: 3, defenceCards: 2 };

export function meanKills({ rules, ground }: State, firer: Unit, target: Unit, boost = 0): number {
  const volley = volleyOf(ground, firer, target, boost);
  return meanWorth(rules, rules.fullDeck, volley, (hits) => Math.min(hits, target.men));
}

/** The men that a unit's volley kills in a typical target. */
export function firepowerOf(rules: Rules, unit: Unit): number {
  const { defenceCards, men } = USUAL;
  const deal: Deal = {
    attack: 'fire',
    fireCards: fireCardsOf(unit),
    hitOn: unit.profile.hitOn,
    defenceCards,
  };
  return meanWorth(rules, rules.fullDeck, deal, (hits) => Math.min(hits, men));
}

/** What the squad could still do in this turn, if every action that has a target were a volley. */
export interface Volleys {
  /** The men that each enemy can expect to lose. */
  readonly kills: ReadonlyMap<Unit, number>;
  /** The actions that are left over, with the orders that can be paid for. */
  readonly spareActions: number;
}

export function volleysLeft(state: State, squad: readonly Unit[], enemies: readonly Unit[]): Volleys {
  const kills = new Map<Unit, number>();
  const bestVolley = (firer: Unit, boost: number): { firer: Unit; target?: Unit; men: number } => {
    let best: ReturnType<typeof bestVolley> = { firer, men: 0 };
    for (const target of enemies) {
      if (!canFireAt(state.ground, firer, target)) continue;
      // Volleys at one target get in each other's way, since hits beyond its last man are wasted.
      const men = meanKills(state, firer, target, boost) * (1 - ((kills.get(target) ?? 0) / target.men) ** 2);
      if (men > best.men) best = { firer, target, men: Math.min(men, target.men - (kills.get(target) ?? 0)) };
    }
    return best;
  };

  const strongestFirst = squad
    .map((unit) => bestVolley(unit, 0))
    .sort((a, b) => b.men - a.men)
    .map(({ firer }) => firer);
  const diamonds = cardsFor(state.rules, state.hand, 'order').sort((a, b) => boostOf(a) - boostOf(b));
  const ordered = strongestFirst.filter((unit) => !unit.ordered).slice(0, diamonds.length);
  const spent = diamonds.slice(0, ordered.length);
  const boosts = cardsFor(state.rules, state.hand, 'fire')
    .filter((card) => !spent.includes(card))
    .map(boostOf)
    .sort((a, b) => a - b);

  let spareActions = 0;
  for (const firer of [...strongestFirst.filter((unit) => !unit.acted), ...ordered]) {
    const { target, men } = bestVolley(firer, boosts.at(-1) ?? 0);
    if (target) {
      kills.set(target, (kills.get(target) ?? 0) + men);
      boosts.pop();
    } else spareActions++;
  }
  return { kills, spareActions };
}
