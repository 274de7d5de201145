import { RANKS, rankSchema, valueOfRank, type Rank } from '../../engine/chance/cards.ts';

export type Phase = Rank;

export const phaseSchema = rankSchema.meta({
  id: 'Phase',
  description: 'One of the 13 phases of a turn, as a rank: `A`, `K`, `Q`, `J`, then `10` down to `2`.',
  examples: ['9'],
});

/** C5: a turn counts down from aces to twos. */
export const PHASES: readonly Phase[] = RANKS.toReversed();

export function isLower(phase: Phase, than: Phase): boolean {
  return valueOfRank(phase) < valueOfRank(than);
}

/** The phases of the turn that are still to come, in order. */
export function phasesAfter(phase: Phase): Phase[] {
  return PHASES.slice(PHASES.indexOf(phase) + 1);
}

const NAMES: Record<Phase, string> = {
  A: 'aces',
  K: 'kings',
  Q: 'queens',
  J: 'jacks',
  10: 'tens',
  9: 'nines',
  8: 'eights',
  7: 'sevens',
  6: 'sixes',
  5: 'fives',
  4: 'fours',
  3: 'threes',
  2: 'twos',
};

export function phaseName(phase: Phase): string {
  return NAMES[phase];
}
