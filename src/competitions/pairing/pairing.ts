import type { Bye } from '../outcome.ts';

/** One line of a round: two entrants, or one with a bye. */
export interface Pairing {
  readonly home: string;
  readonly away: string | null;
  readonly bye: Bye | null;
  /** Set where the place matters, as in a bracket. Otherwise tables follow the order of the lines. */
  readonly table?: number;
}

export function meeting(home: string, away: string): Pairing {
  return { home, away, bye: null };
}

export function sittingOut(home: string, bye: Bye): Pairing {
  return { home, away: null, bye };
}

/** The line for two places, either of which may be empty. */
export function between(home: string | null, away: string | null): Pairing | undefined {
  if (home !== null && away !== null) return meeting(home, away);
  const alone = home ?? away;
  return alone === null ? undefined : sittingOut(alone, 'bye');
}
