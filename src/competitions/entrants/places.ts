import { activeEntrants, publishedRounds, type Competition, type Entrant } from '../competition.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { CompetitionEvent } from '../events.ts';

export function bracketClosed(competition: Competition): Refusal | undefined {
  if (competition.settings.format !== 'knockout' || publishedRounds(competition).size === 0) return undefined;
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

/** Gives each free place to the first on the waiting list. It follows every change, whatever freed the place. */
export function admissions(competition: Competition): CompetitionEvent[] {
  const waiting = waitingList(competition);
  if (waiting.length === 0 || bracketClosed(competition)) return [];
  return waiting
    .slice(0, placesLeft(competition) ?? waiting.length)
    .map(({ id }) => ({ type: 'entrant-admitted', data: { by: null, entrant: id } }));
}
