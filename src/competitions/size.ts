import type { Competition } from './competition.ts';
import type { CompetitionEvent } from './events.ts';
import { foresee } from './evolve.ts';
import { refuse, type Refusal } from './refusal.ts';

/** A whole competition is held in memory, so it may have only this many matches, attempts and adjustments together. */
export const MAX_SIZE = 50_000;

const ENLARGING = new Set<CompetitionEvent['type']>([
  'match-added',
  'round-published',
  'attempt-started',
  'points-adjusted',
]);

export function sizeOf({ matches, attempts, adjustments }: Competition): number {
  return matches.size + attempts.size + adjustments.length;
}

/** Refuses to grow past the limit. One that was stored with more can still be corrected, and made smaller. */
export function overSize(before: Competition, facts: readonly CompetitionEvent[]): Refusal | undefined {
  if (!facts.some(({ type }) => ENLARGING.has(type))) return undefined;
  const size = sizeOf(foresee(before, facts));
  if (size <= Math.max(MAX_SIZE, sizeOf(before))) return undefined;
  const [most, wanted] = [MAX_SIZE, size].map((count) => count.toLocaleString('en'));
  return refuse(
    'too-many-matches',
    `The limit is ${most} matches in a competition, counting attempts and adjustments, and this would make ${wanted}. Start another competition for the rest.`,
  );
}
