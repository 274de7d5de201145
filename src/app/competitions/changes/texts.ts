import { textIn, withText } from '../../../competitions/entrants/texts.ts';
import type { CompetitionEvent } from '../../../competitions/events.ts';
import { deleteTexts, saveTexts } from '../../../store/competitions/texts.ts';
import type { Write } from './listing.ts';

/**
 * Takes the clubs and the reasons out of events that will follow `seq`, and gives the writes that keep them beside
 * the events instead. Those of an entrant who is removed are erased, since nobody could ask for that later.
 */
export function partedFromTexts(
  competitionId: string,
  seq: number,
  events: readonly CompetitionEvent[],
): { facts: CompetitionEvent[]; writes: Write[] } {
  const texts = events.flatMap((event, index) => {
    const found = textIn(event);
    return found ? { ...found, seq: seq + index + 1 } : [];
  });
  const removed = events.flatMap(({ type, data }) => (type === 'entrant-removed' ? data.entrant : []));
  const writes: Write[] = [];
  if (texts.length > 0) writes.push((db) => saveTexts(db, competitionId, texts));
  if (removed.length > 0) writes.push((db) => deleteTexts(db, competitionId, removed));
  return { facts: events.map((event) => withText(event, '')), writes };
}
