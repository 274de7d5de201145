import { isDecided, type Tie } from '../ties.ts';

/** What a slot passes on to one side of a later slot. */
export interface Place {
  /**
   * `empty`: the bracket has nobody for it, so the other side goes on without a match. `known`: its entrant is settled,
   * or it has none since they left. `pending`: it depends on a result.
   */
  readonly state: 'empty' | 'known' | 'pending';
  /** When pending, both entrants of the match that decides it, if that is published. */
  readonly entrants: readonly string[];
  /** The tie that they come from. */
  readonly from?: Tie;
}

export type Outputs = Readonly<Record<'winner' | 'loser', Place>>;

export const EMPTY: Place = { state: 'empty', entrants: [] };
export const VACATED: Place = { state: 'known', entrants: [] };
export const UNPAIRED: Place = { state: 'pending', entrants: [] };

export function entrantsOf({ home, away }: Tie): string[] {
  return [home, away].filter((id) => id !== null);
}

export function occupantOf(place: Place | undefined): string | null {
  return place?.state === 'known' ? (place.entrants[0] ?? null) : null;
}

/** A double forfeit sends nobody on, to either bracket. */
export function outputsOf(tie: Tie): Outputs {
  const both = entrantsOf(tie);
  const place = (state: Place['state'], entrants: string[]): Place => ({ state, entrants, from: tie });
  if (both.length === 0) return { winner: EMPTY, loser: EMPTY };
  if (tie.winner === null) {
    const either = isDecided(tie) ? VACATED : place('pending', both);
    return { winner: either, loser: tie.bye ? EMPTY : either };
  }
  const beaten = both.filter((id) => id !== tie.winner);
  return { winner: place('known', [tie.winner]), loser: tie.bye ? EMPTY : place('known', beaten) };
}
