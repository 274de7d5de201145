import { bestOf } from '../../../engine/simulation/best.ts';
import { meanWorth } from '../options/odds.ts';
import { byPreference, targetAmong } from '../rules/enemy.ts';
import { sees } from '../rules/sight.ts';
import { canFireAt, defenceCardsOf, volleyOf } from '../rules/volley.ts';
import { distance, indexOf } from '../scenario/grid.ts';
import type { Unit } from '../unit.ts';
import type { Goal, Outlook } from './outlook.ts';
import { WEIGHTS } from './weights.ts';

/** An enemy, with the target that it would have if one unit were not there, and the harm that it would do. */
interface Menace {
  readonly enemy: Unit;
  readonly otherTarget: Unit | undefined;
  readonly otherHarm: number;
}

/** Weighs where one unit might stand and what it might fire at, while the rest of the squad stays as it is. */
export class Stances {
  private readonly menaces: readonly Menace[];
  /** Each goal, with the most that it is worth to the other units. */
  private readonly claims = new Map<Goal, number>();
  private readonly weighed = new Map<number, number>();

  constructor(
    private readonly outlook: Outlook,
    id: string,
  ) {
    const others = outlook.squad.filter((unit) => unit.id !== id);
    this.menaces = outlook.enemies.map((enemy) => {
      const otherTarget = targetAmong(outlook.state.ground, enemy, others);
      return { enemy, otherTarget, otherHarm: outlook.harmBy(enemy, otherTarget) };
    });
    this.shareOutGoals(others);
  }

  /** What it is worth to end the turn like this. */
  worthOf(unit: Unit): number {
    const key = indexOf(unit.square) * 4 + Number(unit.dugIn) * 2 + Number(unit.lowAmmo);
    let worth = this.weighed.get(key);
    if (worth === undefined) this.weighed.set(key, (worth = this.weigh(unit)));
    return worth;
  }

  /** The best volley that the unit has, less the fire that may come back (G18). */
  bestVolley(unit: Unit, boost: number): { target: string; gain: number } | undefined {
    const { outlook } = this;
    const { ground, rules } = outlook.state;
    const volleys = this.menaces
      .filter(({ enemy }) => canFireAt(ground, unit, enemy))
      .map((menace) => {
        const { enemy } = menace;
        const volley = volleyOf(ground, unit, enemy, boost);
        const reply = canFireAt(ground, enemy, unit) ? outlook.harmBy(enemy, unit) : 0;
        const replies = Math.min(1, (rules.jokers * volley.defenceCards) / rules.fullDeck.length);
        const gain = outlook.gainBy(outlook.deck, volley, enemy, this.harmBy(menace, unit));
        return { target: enemy.id, gain: gain - replies * reply };
      });
    return bestOf(volleys, ({ gain }) => gain);
  }

  /** Each of the other units claims one goal, the best pairs first. */
  private shareOutGoals(others: readonly Unit[]): void {
    const { outlook } = this;
    const pairs = outlook.goals
      .flatMap((goal) => others.map((unit) => ({ goal, unit, worth: outlook.promiseOf(goal, unit.square) })))
      .sort((a, b) => b.worth - a.worth);
    const busy = new Set<Unit>();
    for (const { goal, unit, worth } of pairs) {
      if (busy.has(unit) || this.claims.has(goal)) continue;
      busy.add(unit);
      this.claims.set(goal, worth);
    }
  }

  private harmBy({ enemy, otherTarget, otherHarm }: Menace, unit: Unit): number {
    const { ground } = this.outlook.state;
    const preferred = !otherTarget || byPreference(ground, enemy, unit, otherTarget) < 0;
    return preferred && canFireAt(ground, enemy, unit) ? this.outlook.harmBy(enemy, unit) : otherHarm;
  }

  private weigh(unit: Unit): number {
    const { state, future } = this.outlook;
    const danger = this.menaces.reduce(
      (sum, menace) => sum + this.harmBy(menace, unit) - menace.otherHarm,
      0,
    );
    const readiness =
      WEIGHTS.defenceCard * defenceCardsOf(state.ground, unit) - (unit.lowAmmo ? WEIGHTS.lowAmmo : 0);
    return this.progressOf(unit) + future * (readiness + WEIGHTS.nextVolley * this.prospectOf(unit)) - danger;
  }

  /** What the unit adds to the squad's expected points from objectives. In the last turn that is what it stands on. */
  private progressOf({ square }: Unit): number {
    const { outlook } = this;
    if (outlook.turnsLeft === 0) return outlook.pointsAt(square);
    const gains = outlook.goals.map((goal) => outlook.promiseOf(goal, square) - (this.claims.get(goal) ?? 0));
    return Math.max(0, ...gains);
  }

  /** The points that it could hope for from kills next turn. */
  private prospectOf(unit: Unit): number {
    const { ground, rules } = this.outlook.state;
    const kills = this.menaces.map(({ enemy }) => {
      const beyond = Math.max(0, distance(unit.square, enemy.square) - unit.profile.range);
      const hidden = sees(ground, unit.square, enemy.square) ? 0 : 1;
      const men = meanWorth(rules, rules.fullDeck, volleyOf(ground, unit, enemy), (hits) =>
        Math.min(hits, enemy.men),
      );
      return rules.killPoints * men * WEIGHTS.outOfReach ** (beyond + hidden);
    });
    return Math.max(0, ...kills);
  }
}
