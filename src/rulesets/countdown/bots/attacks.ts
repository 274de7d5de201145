import type { CommandOf } from '../commands.ts';
import { distance, type Point } from '../geometry/point.ts';
import { chancesOf, chargeKills, reaches, shotKills } from '../options/chances.ts';
import type { Tally } from '../options/tally.ts';
import type { Phase } from '../phase.ts';
import { chargeDice, checkCharge, gapBetween } from '../rules/charge.ts';
import { testFor } from '../rules/flip.ts';
import { isInRange, shotTest, suitsFor, weaponOf } from '../rules/shoot.ts';
import { coverOf, isClosest } from '../rules/sight.ts';
import type { Soldier } from '../soldier.ts';
import type { State } from '../state.ts';

interface Prospect {
  readonly kill: number;
  /** A hit that does not kill, in the revised edition. */
  readonly wound: number;
  readonly pin: number;
  readonly death: number;
}

/** A legal shot or charge, and what it promises in any phase. */
export interface Attack {
  readonly command: CommandOf<'shoot' | 'charge'>;
  readonly soldier: Soldier;
  readonly target: Soldier;
  prospect(phase: Phase): Prospect;
}

/** The nearest few, nearest first. Looking no further keeps a move quick in the largest game. */
export function nearest(soldiers: readonly Soldier[], to: Point, count: number): Soldier[] {
  const found: Soldier[] = [];
  const inches: number[] = [];
  // An insertion sort, which for so few is several times as fast as `sort`.
  for (const soldier of soldiers) {
    const away = distance(soldier.at, to);
    let place = found.length;
    for (; place > 0 && (inches[place - 1] ?? 0) > away; place--) {
      found[place] = found[place - 1] ?? soldier;
      inches[place] = inches[place - 1] ?? away;
    }
    found[place] = soldier;
    inches[place] = away;
    if (found.length > count) {
      found.pop();
      inches.pop();
    }
  }
  return found;
}

export function attacksBy(
  state: State,
  tally: Tally,
  soldier: Soldier,
  targets: readonly Soldier[],
): Attack[] {
  const { field } = state;
  const attacks: Attack[] = [];
  for (const target of targets) {
    const cover = coverOf(state, soldier, target);
    if (!cover) continue;
    const add = (type: 'shoot' | 'charge', prospect: Attack['prospect']): void => {
      attacks.push({ command: { type, soldier: soldier.id, target: target.id }, soldier, target, prospect });
    };

    if (!soldier.jammed && isInRange(field, soldier, target)) {
      const pins = weaponOf(field, soldier).pins !== 0;
      const suits = suitsFor(cover, isClosest(state, soldier, target));
      add('shoot', (phase) => {
        const test = shotTest(field, soldier, phase, suits);
        const { success, failure } = chancesOf(tally, test);
        const kill = shotKills(field, tally, test, target);
        return { kill, wound: success - kill, pin: pins ? failure : 0, death: 0 };
      });
    }
    if (
      reaches(chargeDice(field, soldier), gapBetween(soldier, target)) > 0 &&
      !checkCharge(field, soldier, target)
    ) {
      add('charge', (phase) => {
        const { kill, death } = chargeKills(field, tally, testFor(soldier, phase), soldier, target);
        return { kill, wound: 0, pin: 0, death };
      });
    }
  }
  return attacks;
}
