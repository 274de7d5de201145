import type { Mark } from './result.ts';

/** The least cost that earns each mark, the worst first. */
const THRESHOLDS: readonly (readonly [Mark, number])[] = [
  ['blunder', 0.2],
  ['mistake', 0.1],
  ['inaccuracy', 0.05],
];

/** How many standard errors of sampling are taken off a cost before it is marked. */
const DOUBT = 2;

/** Below this chance of winning, a game is lost, and to give it up is no fault. */
const LOST = 0.25;

export function markOf(cost: number, error: number): Mark | null {
  return THRESHOLDS.find(([, least]) => cost - DOUBT * error >= least)?.[0] ?? null;
}

export function markOfConcession(chance: number): Mark | null {
  if (chance < LOST) return null;
  return chance < 0.5 ? 'mistake' : 'blunder';
}
