import type { Card } from '../../../engine/chance/cards.ts';
import { bestOf } from '../../../engine/simulation/best.ts';
import { BEST_BOOST, boostOf, cardsFor, isOfSuitFor, worthOf, type Use } from '../rules/hand.ts';
import type { Rules } from '../scenario/house-rules.ts';
import { WEIGHTS } from './weights.ts';

/** Cards are discarded at the end of the turn, so one costs only what another unit might have done with it. */
export function costOf(card: Card): number {
  return worthOf(card) / 1000 + (isOfSuitFor(card, 'order') ? WEIGHTS.orderCard : 0);
}

export function cheapestFor(rules: Rules, hand: readonly Card[], use: Use): Card | undefined {
  return bestOf(cardsFor(rules, hand, use), (card) => -costOf(card));
}

export interface Boost {
  readonly card: Card | undefined;
  readonly size: number;
  readonly cost: number;
}

export const NO_BOOST: Boost = { card: undefined, size: 0, cost: 0 };

/** No boost, and then the cheapest card for each size of boost. */
function boostsFrom(rules: Rules, hand: readonly Card[], use: Use): Boost[] {
  const boosts = [NO_BOOST];
  for (let size = 1; size <= BEST_BOOST; size++) {
    const card = cheapestFor(
      rules,
      hand.filter((each) => boostOf(each) === size),
      use,
    );
    if (card) boosts.push({ card, size, cost: costOf(card) });
  }
  return boosts;
}

/** The cards of a hand that a unit would spend. Every unit's plans start from the same few hands. */
export class Spending {
  readonly order: Card | undefined;
  readonly fireBoosts: readonly Boost[];
  readonly moveBoosts: readonly Boost[];
  private readonly rests = new Map<Card, Spending>();

  constructor(
    private readonly rules: Rules,
    private readonly hand: readonly Card[],
  ) {
    this.order = cheapestFor(rules, hand, 'order');
    this.fireBoosts = boostsFrom(rules, hand, 'fire');
    this.moveBoosts = boostsFrom(rules, hand, 'move');
  }

  without(spent: Card | undefined): Spending {
    if (!spent) return this;
    let rest = this.rests.get(spent);
    if (!rest)
      this.rests.set(
        spent,
        (rest = new Spending(
          this.rules,
          this.hand.filter((card) => card !== spent),
        )),
      );
    return rest;
  }
}
