import type { Bye, Outcome, Scores } from '../../matches/outcome.ts';

export type Seat = 'home' | 'away';
export type Mark = Seat | 'draw';

/** All that can have become of a row's match. */
export type State = Outcome | Bye | 'unplayed';

/** One thing that a cell says about its row's result. A row is read by finding the state that fits them all. */
export interface Claim {
  /** The states in which it would be true. */
  readonly allows: readonly State[];
  readonly scores?: Scores;
  /** The scores only show who won, as a count of sets does, and are not stored. */
  readonly unscored?: true;
  /** A shoot-out, which decides a match only if its score is level. */
  readonly decider?: true;
  /** It only rules something out, as `Tie: no` does, so it does not show that the match was played. */
  readonly denial?: true;
  /** It may not be about the result at all, so it is asked about if it would change one. */
  readonly vague?: true | undefined;
}

export const PLAYED = ['home', 'draw', 'away'] as const;
const FORFEITS = ['home-forfeits', 'away-forfeits', 'both-forfeit'] as const;

export const UNPLAYED: Claim = { allows: ['unplayed'] };
export const FORFEIT: Claim = { allows: FORFEITS };
export const NO_FORFEIT: Claim = { allows: [...PLAYED, 'unplayed'], denial: true };
export const NO_DRAW: Claim = { allows: ['home', 'away', ...FORFEITS, 'unplayed'], denial: true };
/** Someone won, and this cell does not say who. */
export const DECISIVE: Claim = { allows: ['home', 'away'] };

export function exactly(state: State): Claim {
  return { allows: [state] };
}

export function opposite(mark: Mark): Mark {
  return mark === 'draw' ? mark : mark === 'home' ? 'away' : 'home';
}

export function leaderIn({ home, away }: Scores): Mark {
  return home === away ? 'draw' : home > away ? 'home' : 'away';
}

export function wonBy(mark: Mark): Claim {
  return { allows: mark === 'draw' ? [mark] : [mark, mark === 'home' ? 'away-forfeits' : 'home-forfeits'] };
}

/** Programs also write 0-0 for a match that nobody played. */
export function scored(scores: Scores): Claim {
  const isNil = scores.home === 0 && scores.away === 0;
  return { allows: isNil ? ['draw', 'unplayed', ...FORFEITS] : wonBy(leaderIn(scores)).allows, scores };
}

export function vaguely(claim: Claim): Claim {
  return { ...claim, vague: true };
}
