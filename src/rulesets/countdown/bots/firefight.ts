import { topScorer } from '../../../engine/simulation/best.ts';
import type { Tally } from '../options/tally.ts';
import { phasesAfter, type Phase } from '../phase.ts';
import { isInHoldingRange } from '../rules/score.ts';
import { enemyOf } from '../scenario/field.ts';
import { isReady, type Soldier } from '../soldier.ts';
import { livingOf, type State } from '../state.ts';
import { attacksBy, nearest, type Attack } from './attacks.ts';
import { turnsLeft, usefulness, worthOf } from './worth.ts';

const MOST_TARGETS = 10;
const MOST_TARGETS_IN_A_CROWD = 3;
const CROWD = 30;
/** How much of a soldier's usefulness a pin takes away, and a wound. */
const PIN = 0.04;
const WOUND = 0.6;

/** What has been worked out about one soldier. */
interface Notes {
  /** His worth, with his part in any objective that he stands on as the game closes. */
  readonly stake: number;
  readonly use: number;
  opponents: Soldier[] | undefined;
  attacks: Attack[] | undefined;
  attacksOnHim: Attack[] | undefined;
  readonly threats: Map<Phase, number>;
}

function stakeIn(state: State, soldier: Soldier): number {
  let points = worthOf(state, soldier);
  for (const { at, points: prize } of state.field.objectives) {
    const holds = (man: Soldier): boolean => isInHoldingRange(state.field, man.at, at);
    if (holds(soldier))
      points += prize / livingOf(state, soldier.side).filter(holds).length / (1 + turnsLeft(state));
  }
  return points;
}

/** Who can attack whom in this turn, and what each attack is worth in points. */
export class Firefight {
  private readonly notes = new Map<Soldier, Notes>();

  constructor(
    private readonly state: State,
    private readonly tally: Tally,
  ) {}

  private notesOn(soldier: Soldier): Notes {
    let notes = this.notes.get(soldier);
    if (!notes) {
      notes = {
        stake: stakeIn(this.state, soldier),
        use: usefulness(this.state, soldier),
        opponents: undefined,
        attacks: undefined,
        attacksOnHim: undefined,
        threats: new Map(),
      };
      this.notes.set(soldier, notes);
    }
    return notes;
  }

  private opponentsOf(soldier: Soldier): Soldier[] {
    const { field, soldiers } = this.state;
    const count = soldiers.length > CROWD ? MOST_TARGETS_IN_A_CROWD : MOST_TARGETS;
    return (this.notesOn(soldier).opponents ??= nearest(
      livingOf(this.state, enemyOf(field, soldier.side)),
      soldier.at,
      count,
    ));
  }

  attacksBy(soldier: Soldier): Attack[] {
    if (!isReady(soldier)) return [];
    return (this.notesOn(soldier).attacks ??= attacksBy(
      this.state,
      this.tally,
      soldier,
      this.opponentsOf(soldier),
    ));
  }

  /** What an attack promises by itself. */
  private damage({ soldier, target, prospect }: Attack, phase: Phase): number {
    const { kill, wound, pin, death } = prospect(phase);
    const { stake, use } = this.notesOn(target);
    return kill * stake + wound * use * WOUND + pin * use * PIN - death * this.notesOn(soldier).stake;
  }

  /** The most damage that a soldier could do in a phase. */
  private threat(soldier: Soldier, phase: Phase): number {
    const { threats } = this.notesOn(soldier);
    let most = threats.get(phase);
    if (most === undefined) {
      most = 0;
      for (const attack of this.attacksBy(soldier)) most = Math.max(most, this.damage(attack, phase));
      threats.set(phase, most);
    }
    return most;
  }

  /** The damage, and the target's own attack that it may forestall. */
  gain(attack: Attack, phase: Phase): number {
    const { kill, wound, pin } = attack.prospect(phase);
    return (
      this.damage(attack, phase) + (kill + wound * WOUND + pin * PIN * 2) * this.threat(attack.target, '2')
    );
  }

  /** The best chance that any one enemy has of killing a soldier in a phase. */
  private danger(soldier: Soldier, phase: Phase): number {
    const attacks = (this.notesOn(soldier).attacksOnHim ??= this.opponentsOf(soldier).flatMap((enemy) =>
      this.attacksBy(enemy).filter(({ target }) => target === soldier),
    ));
    return topScorer(attacks, ({ prospect }) => prospect(phase).kill)?.score ?? 0;
  }

  /**
   * When to fire. Waiting improves the odds, but lets the enemy fire first, at odds that are poorer than his
   * best. An attack is due once it promises as much as that would.
   */
  isDue(attack: Attack, phase: Phase): boolean {
    const [next] = phasesAfter(phase);
    if (!next) return true;
    const gain = this.gain(attack, phase);
    if (gain <= 0) return false;
    const { soldier, target } = attack;
    const his = this.state.initiative === soldier.side ? phase : next;
    const waiting =
      (1 - this.danger(soldier, his)) * this.threat(soldier, '2') +
      this.threat(target, '2') -
      this.threat(target, his);
    return gain >= waiting;
  }
}
