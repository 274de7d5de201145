import type { Gain } from '../analysis/rollouts.ts';
import type { Mark } from './result.ts';

/** The least cost that earns each mark, the worst first. */
const THRESHOLDS: readonly (readonly [Mark, number])[] = [
  ['blunder', 0.2],
  ['mistake', 0.1],
  ['inaccuracy', 0.05],
];

/** Below this chance of winning, a game is lost, and to give it up is no fault. */
const LOST = 0.25;

/** A cost is marked only if it is two standard errors of sampling above the `noise` of the way that it was measured. */
export function markOf({ gain, error }: Gain, noise: number): Mark | null {
  if (gain - 2 * error < noise) return null;
  return THRESHOLDS.find(([, least]) => gain >= least)?.[0] ?? null;
}

export function markOfConcession(chance: number): Mark | null {
  if (chance < LOST) return null;
  return chance < 0.5 ? 'mistake' : 'blunder';
}
