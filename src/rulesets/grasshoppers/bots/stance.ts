import { byPreference, targetAmong } from '../rules/enemy.ts';
import { sees } from '../rules/sight.ts';
import { canFireAt, defenceCardsOf, volleyOf } from '../rules/volley.ts';
import { distance, indexOf, SIZE, SQUARES, type Square } from '../scenario/grid.ts';
import { unitWith, type Unit } from '../unit.ts';
import type { Goal, Outlook } from './outlook.ts';
import { WEIGHTS } from './weights.ts';

/** An enemy, with the target that it would have if one unit were not there, and the harm that it would do. */
interface Menace {
  readonly enemy: Unit;
  readonly otherTarget: Unit | undefined;
  readonly otherHarm: number;
  /** The points that the unit could hope for from a volley at it, with ammunition and when low on it. */
  readonly kills: number;
  readonly killsWhenLow: number;
}

/** One way for a unit to end the turn, and what that is worth. */
export interface Stance {
  readonly unit: Unit;
  readonly worth: number;
}

/** By how many squares a target is out of reach: the share of a volley that still counts. */
const IN_PROSPECT = Array.from({ length: SIZE + 1 }, (_, squares) => WEIGHTS.outOfReach ** squares);

/** Weighs where one unit might stand and what it might fire at, while the rest of the squad stays as it is. */
export class Stances {
  private readonly menaces: readonly Menace[];
  /** Each goal, with the most that it is worth to the other units. */
  private readonly claims = new Map<Goal, number>();
  private readonly weighed = new Array<Stance | undefined>(4 * SQUARES.length);

  constructor(
    private readonly outlook: Outlook,
    private readonly unit: Unit,
  ) {
    const others = outlook.squad.filter(({ id }) => id !== unit.id);
    const [loaded, low] = [unitWith(unit, { lowAmmo: false }), unitWith(unit, { lowAmmo: true })];
    this.menaces = outlook.enemies.map((enemy) => {
      const otherTarget = targetAmong(outlook.state.ground, enemy, others);
      return {
        enemy,
        otherTarget,
        otherHarm: outlook.harmBy(enemy, otherTarget),
        kills: outlook.killsBy(loaded, enemy),
        killsWhenLow: outlook.killsBy(low, enemy),
      };
    });
    this.shareOutGoals();
  }

  of(square: Square, dugIn: boolean, lowAmmo: boolean): Stance {
    const key = indexOf(square) * 4 + (dugIn ? 2 : 0) + (lowAmmo ? 1 : 0);
    return (this.weighed[key] ??= this.weigh(unitWith(this.unit, { square, dugIn, lowAmmo })));
  }

  /** The best volley that the unit has, less the fire that may come back (G18). */
  bestVolley(unit: Unit, boost: number): { target: string; gain: number } | undefined {
    const { outlook } = this;
    const { ground, rules } = outlook.state;
    let best: { target: string; gain: number } | undefined;
    for (const menace of this.menaces) {
      const { enemy } = menace;
      if (!canFireAt(ground, unit, enemy)) continue;
      const volley = volleyOf(ground, unit, enemy, boost);
      const reply = canFireAt(ground, enemy, unit) ? outlook.harmBy(enemy, unit) : 0;
      const replies = Math.min(1, (rules.jokers * volley.defenceCards) / rules.fullDeck.length);
      const gain = outlook.gainBy(outlook.deck, volley, enemy, this.harmBy(menace, unit)) - replies * reply;
      if (!best || gain > best.gain) best = { target: enemy.id, gain };
    }
    return best;
  }

  /** Each of the other units claims one goal, the best pairs first. */
  private shareOutGoals(): void {
    const busy = new Set<Unit>();
    for (const { goal, unit, worth } of this.outlook.promises) {
      if (unit.id === this.unit.id || busy.has(unit) || this.claims.has(goal)) continue;
      busy.add(unit);
      this.claims.set(goal, worth);
    }
  }

  private harmBy({ enemy, otherTarget, otherHarm }: Menace, unit: Unit): number {
    const { ground } = this.outlook.state;
    const isTarget =
      canFireAt(ground, enemy, unit) && (!otherTarget || byPreference(ground, enemy, unit, otherTarget) < 0);
    return isTarget ? this.outlook.harmBy(enemy, unit) : otherHarm;
  }

  private weigh(unit: Unit): Stance {
    const { state, future } = this.outlook;
    const danger = this.menaces.reduce(
      (sum, menace) => sum + this.harmBy(menace, unit) - menace.otherHarm,
      0,
    );
    const readiness =
      WEIGHTS.defenceCard * defenceCardsOf(state.ground, unit) - (unit.lowAmmo ? WEIGHTS.lowAmmo : 0);
    const worth =
      this.progressOf(unit) + future * (readiness + WEIGHTS.nextVolley * this.prospectOf(unit)) - danger;
    return { unit, worth };
  }

  /** What the unit adds to the squad's expected points from objectives. In the last turn that is what it stands on. */
  private progressOf({ square }: Unit): number {
    const { outlook } = this;
    if (outlook.turnsLeft === 0) return outlook.pointsAt(square);
    return outlook.goals.reduce(
      (best, goal) => Math.max(best, outlook.promiseOf(goal, square) - (this.claims.get(goal) ?? 0)),
      0,
    );
  }

  /** The points that it could hope for from kills next turn. */
  private prospectOf({ square, profile, lowAmmo }: Unit): number {
    const { ground } = this.outlook.state;
    let best = 0;
    for (const { enemy, kills, killsWhenLow } of this.menaces) {
      const beyond = Math.max(0, distance(square, enemy.square) - profile.range);
      const hidden = sees(ground, square, enemy.square) ? 0 : 1;
      best = Math.max(best, (lowAmmo ? killsWhenLow : kills) * (IN_PROSPECT[beyond + hidden] ?? 0));
    }
    return best;
  }
}
