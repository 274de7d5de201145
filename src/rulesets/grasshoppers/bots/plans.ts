import type { Card } from '../../../engine/chance/cards.ts';
import { bestOf } from '../../../engine/simulation/best.ts';
import type { Command } from '../commands.ts';
import { BEST_BOOST, boostOf, cardsFor, isOfSuitFor, worthOf, type Use } from '../rules/hand.ts';
import { routesOf } from '../rules/routes.ts';
import type { Rules } from '../scenario/house-rules.ts';
import type { Unit } from '../unit.ts';
import type { Outlook } from './outlook.ts';
import { Stances } from './stance.ts';
import { WEIGHTS } from './weights.ts';

/** The first command of a plan, and what the whole plan gains. */
export interface Plan {
  readonly command: Command;
  readonly gain: number;
}

/** One action: what it gains at once, the unit that it leaves, and the card that it spends. */
interface Deed extends Plan {
  readonly after: Unit;
  readonly boost?: Card;
}

/** Cards are discarded at the end of the turn, so one costs only what another unit might have done with it. */
export function costOf(card: Card | undefined): number {
  if (card === undefined) return 0;
  return worthOf(card) / 1000 + (isOfSuitFor(card, 'order') ? WEIGHTS.orderCard : 0);
}

export function cheapestFor(rules: Rules, hand: readonly Card[], use: Use): Card | undefined {
  return bestOf(cardsFor(rules, hand, use), (card) => -costOf(card));
}

function without(hand: readonly Card[], spent: Card | undefined): readonly Card[] {
  return hand.filter((card) => card !== spent);
}

/** No boost, and the cheapest card for each size of boost. */
function boostsFrom(rules: Rules, hand: readonly Card[], use: Use): { boost?: Card }[] {
  const boosts = [1, BEST_BOOST].map((size) =>
    cheapestFor(
      rules,
      hand.filter((card) => boostOf(card) === size),
      use,
    ),
  );
  return [{}, ...boosts.flatMap((boost) => (boost ? [{ boost }] : []))];
}

/** How many first actions are followed up with a second, best first. */
const FOLLOWED_UP = 12;

/** Searches what one unit can do with the rest of its turn: an action, and a second if an order can be paid for. */
export class Planner {
  private readonly stances: Stances;

  constructor(
    private readonly outlook: Outlook,
    id: string,
  ) {
    this.stances = new Stances(outlook, id);
  }

  /** The best that the unit can do, against leaving it as it is. */
  planFor(unit: Unit, hand: readonly Card[]): Plan | undefined {
    const plan = unit.acted ? this.order(unit, hand) : this.action(unit, hand);
    return plan && { command: plan.command, gain: plan.gain - this.stances.worthOf(unit) };
  }

  /** What a unit that has just arrived is worth, once it has acted. */
  worthOfArrival(unit: Unit, hand: readonly Card[]): number {
    const deeds = this.deedsOf(unit, hand).map((deed) => this.outcomeOf(deed));
    return Math.max(this.stances.worthOf(unit), ...deeds);
  }

  private outcomeOf({ gain, after }: Deed): number {
    return gain + this.stances.worthOf(after);
  }

  private action(unit: Unit, hand: readonly Card[]): Plan | undefined {
    const deeds = this.deedsOf(unit, hand).sort((a, b) => this.outcomeOf(b) - this.outcomeOf(a));
    const plans = deeds.slice(0, FOLLOWED_UP).map((deed) => {
      const second = this.order(deed.after, without(hand, deed.boost));
      const gain = Math.max(this.outcomeOf(deed), deed.gain + (second?.gain ?? -Infinity));
      return { command: deed.command, gain };
    });
    return bestOf(plans, ({ gain }) => gain);
  }

  private order(unit: Unit, hand: readonly Card[]): Plan | undefined {
    const card = unit.ordered ? undefined : cheapestFor(this.outlook.state.rules, hand, 'order');
    if (!card) return undefined;
    const outcomes = this.deedsOf(unit, without(hand, card)).map((deed) => this.outcomeOf(deed));
    return { command: { type: 'order', unit: unit.id, card }, gain: Math.max(...outcomes) };
  }

  private deedsOf(unit: Unit, hand: readonly Card[]): Deed[] {
    const deeds = [...this.volleysOf(unit, hand), ...this.movesOf(unit, hand)];
    if (!unit.dugIn)
      deeds.push({ command: { type: 'dig-in', unit: unit.id }, gain: 0, after: { ...unit, dugIn: true } });
    if (unit.lowAmmo)
      deeds.push({ command: { type: 'reload', unit: unit.id }, gain: 0, after: { ...unit, lowAmmo: false } });
    return deeds;
  }

  private volleysOf(unit: Unit, hand: readonly Card[]): Deed[] {
    return boostsFrom(this.outlook.state.rules, hand, 'fire').flatMap((boosted) => {
      const volley = this.stances.bestVolley(unit, boostOf(boosted.boost));
      if (!volley) return [];
      const command: Command = { type: 'fire', unit: unit.id, target: volley.target, ...boosted };
      return { command, gain: volley.gain - costOf(boosted.boost), after: unit, ...boosted };
    });
  }

  private movesOf(unit: Unit, hand: readonly Card[]): Deed[] {
    const boosts = boostsFrom(this.outlook.state.rules, hand, 'move');
    const moves: Deed[] = [];
    for (const [to, via] of routesOf(this.outlook.state, unit)) {
      const boosted = boosts.find(({ boost }) => boostOf(boost) >= via.length);
      if (!boosted) break;
      const { boost } = boosted;
      const command: Command = boost
        ? { type: 'move', unit: unit.id, to, boost }
        : { type: 'move', unit: unit.id, to };
      moves.push({ command, gain: -costOf(boost), after: { ...unit, square: to, dugIn: false }, boost });
    }
    return moves;
  }
}
