import { hasResults, isPlayed, type Competition } from './competition.ts';
import { refuse, type EventsOrRefusal } from './refusal.ts';

export function setArchived({ status }: Competition, by: string, archived: boolean): EventsOrRefusal {
  if ((status === 'archived') === archived) return [];
  return [{ type: archived ? 'competition-archived' : 'competition-reopened', data: { by } }];
}

/** A report counts as a result here, since deleting would lose it. */
export function isDeletable(competition: Competition): boolean {
  return !hasResults(competition) && ![...competition.matches.values()].some(isPlayed);
}

export function deleteCompetition(competition: Competition, by: string): EventsOrRefusal {
  if (isDeletable(competition)) return [{ type: 'competition-deleted', data: { by } }];
  return refuse('has-results', 'This competition has results, so it cannot be deleted. Archive it instead.');
}
