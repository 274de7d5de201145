import { activeEntrants, publishedRounds, type Competition, type Entrant } from '../competition.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { CompetitionEvent } from '../events.ts';
import { isLastRoundPublished } from '../rounds/planned.ts';
import { hasBracket } from '../settings.ts';

export function bracketClosed(competition: Competition): Refusal | undefined {
  if (!hasBracket(competition.settings.format) || publishedRounds(competition).size === 0) return undefined;
  return refuse('entry-closed', 'The bracket is published, and has no place for anyone else.');
}

/** Null with no cap. Only an entrant who is playing holds a place: an invitation reserves none. */
export function placesLeft(competition: Competition): number | null {
  const { maxEntrants = null } = competition.settings;
  return maxEntrants === null ? null : Math.max(0, maxEntrants - activeEntrants(competition).length);
}

export function isFull(competition: Competition): boolean {
  return placesLeft(competition) === 0;
}

/** First come, first listed. */
export function waitingList({ entrants }: Competition): Entrant[] {
  return [...entrants.values()]
    .filter(({ status }) => status === 'waiting')
    .sort((a, b) => (a.waitingSince ?? 0) - (b.waitingSince ?? 0));
}

/** True while someone waits for a place that is free, and there is still a round that they could play in it. */
export function hasPlaceToGive(competition: Competition): boolean {
  if (competition.status !== 'open' || waitingList(competition).length === 0 || isFull(competition))
    return false;
  return !bracketClosed(competition) && !isLastRoundPublished(competition);
}

/** Gives each free place to the first on the waiting list. One who is suspended is passed over, and keeps their turn. */
export function admissions(
  competition: Competition,
  isSuspended: (entrant: string) => boolean,
): CompetitionEvent[] {
  return waitingList(competition)
    .filter(({ id }) => !isSuspended(id))
    .slice(0, placesLeft(competition) ?? Infinity)
    .map(({ id }) => ({ type: 'entrant-admitted', data: { by: null, entrant: id } }));
}
