import type { Card } from '../../../engine/chance/cards.ts';
import { topScorer } from '../../../engine/simulation/best.ts';
import type { Command } from '../commands.ts';
import type { Square } from '../scenario/grid.ts';
import type { Unit } from '../unit.ts';
import type { Outlook } from './outlook.ts';
import { NO_BOOST, type Spending } from './spending.ts';
import { Stances, type Stance } from './stance.ts';

/** The first command of a plan, and what the whole plan gains. */
export interface Plan {
  readonly command: Command;
  readonly gain: number;
}

/** One action: what it gains at once, the stance that it leaves, and the card that it spends. */
interface Deed {
  readonly type: 'fire' | 'move' | 'dig-in' | 'reload';
  readonly target: string;
  readonly boost: Card | undefined;
  readonly gain: number;
  readonly after: Stance;
}

function outcomeOf({ gain, after }: Deed): number {
  return gain + after.worth;
}

function commandFor({ type, target, boost, after }: Deed): Command {
  const { id: unit, square: to } = after.unit;
  if (type === 'fire') return { type, unit, target, ...(boost && { boost }) };
  return type === 'move' ? { type, unit, to, ...(boost && { boost }) } : { type, unit };
}

/** How many first actions are followed up with a second, best first. */
const FOLLOWED_UP = 12;

/** Searches what one unit can do with the rest of its turn: an action, and a second if an order can be paid for. */
export class Planner {
  private readonly stances: Stances;

  constructor(
    private readonly outlook: Outlook,
    private readonly unit: Unit,
  ) {
    this.stances = new Stances(outlook, unit);
  }

  /** The best that the unit can do, against leaving it as it is. */
  plan(spending: Spending): Plan | undefined {
    const { acted, square, dugIn, lowAmmo } = this.unit;
    const now = this.stances.of(square, dugIn, lowAmmo);
    const plan = acted ? this.order(now, spending) : this.action(now, spending);
    return plan && { command: plan.command, gain: plan.gain - now.worth };
  }

  /** What the unit is worth if it arrives on `square`, once it has acted. */
  worthOfArrival(square: Square, spending: Spending): number {
    const stance = this.stances.of(square, false, false);
    return Math.max(stance.worth, this.bestOutcome(stance, spending));
  }

  private action(stance: Stance, spending: Spending): Plan | undefined {
    const deeds = this.deedsFrom(stance, spending).sort((a, b) => outcomeOf(b) - outcomeOf(a));
    const best = topScorer(deeds.slice(0, FOLLOWED_UP), (deed) => {
      const second = this.order(deed.after, spending.without(deed.boost));
      return Math.max(outcomeOf(deed), deed.gain + (second?.gain ?? -Infinity));
    });
    return best && { command: commandFor(best.item), gain: best.score };
  }

  private order(stance: Stance, spending: Spending): Plan | undefined {
    const card = spending.order;
    if (!card || this.unit.ordered) return undefined;
    return {
      command: { type: 'order', unit: this.unit.id, card },
      gain: this.bestOutcome(stance, spending.without(card)),
    };
  }

  private bestOutcome(stance: Stance, spending: Spending): number {
    return this.deedsFrom(stance, spending).reduce(
      (best, deed) => Math.max(best, outcomeOf(deed)),
      -Infinity,
    );
  }

  private deedsFrom(stance: Stance, { fireBoosts, moveBoosts }: Spending): Deed[] {
    const { stances } = this;
    const { square, dugIn, lowAmmo } = stance.unit;
    const deeds: Deed[] = [];
    for (const { card, size, cost } of fireBoosts) {
      const volley = stances.bestVolley(stance.unit, size);
      if (volley)
        deeds.push({
          type: 'fire',
          target: volley.target,
          boost: card,
          gain: volley.gain - cost,
          after: stance,
        });
    }
    for (const { to, via } of this.outlook.routesFrom(square, moveBoosts.at(-1)?.size ?? 0)) {
      const { card, cost } = moveBoosts.find(({ size }) => size >= via.length) ?? NO_BOOST;
      deeds.push({
        type: 'move',
        target: '',
        boost: card,
        gain: -cost,
        after: stances.of(to, false, lowAmmo),
      });
    }
    if (!dugIn)
      deeds.push({
        type: 'dig-in',
        target: '',
        boost: undefined,
        gain: 0,
        after: stances.of(square, true, lowAmmo),
      });
    if (lowAmmo)
      deeds.push({
        type: 'reload',
        target: '',
        boost: undefined,
        gain: 0,
        after: stances.of(square, dugIn, false),
      });
    return deeds;
  }
}
