import type { Bye } from '../matches/outcome.ts';

/** One match of a round, or one entrant's bye. */
export interface Pairing {
  readonly home: string;
  readonly away: string | null;
  readonly bye: Bye | null;
  /** Set where the table matters, as in a bracket. Otherwise tables follow the order of the pairings. */
  readonly table?: number;
}

export function meeting(home: string, away: string): Pairing {
  return { home, away, bye: null };
}

export function sittingOut(home: string, bye: Bye): Pairing {
  return { home, away: null, bye };
}

/** Pairs two places. One empty place makes a bye, and two make nothing. */
export function between(home: string | null, away: string | null): Pairing | undefined {
  if (home !== null && away !== null) return meeting(home, away);
  const alone = home ?? away;
  return alone === null ? undefined : sittingOut(alone, 'bye');
}
