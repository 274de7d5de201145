import type { DataOf } from '../events.ts';
import { type Draft } from './draft.ts';

/** Puts `into` wherever `entrant` was. A draft is not rewritten, since the merge makes it stale. */
export function foldMerge(draft: Draft, { entrant, into }: DataOf<'entrants-merged'>): void {
  const swap = (id: string): string => (id === entrant ? into : id);
  const moved = <Item extends { entrant: string }>(item: Item): Item => ({
    ...item,
    entrant: swap(item.entrant),
  });
  for (const match of draft.matches.values()) {
    const { id, home, away, report, claim, version } = match;
    if (home !== entrant && away !== entrant) continue;
    const sides = { home: swap(home), away: away && swap(away) };
    draft.matches.set(id, {
      ...match,
      ...sides,
      report: report && moved(report),
      claim: claim && moved(claim),
      version: version + 1,
    });
  }
  for (const attempt of draft.attempts.values()) draft.attempts.set(attempt.id, moved(attempt));
  draft.removed = draft.removed.map((match) => ({
    ...match,
    home: swap(match.home),
    away: match.away && swap(match.away),
  }));
  draft.adjustments = draft.adjustments.map(moved);
  // The places of a table or a bracket are fixed, so one who was in it already leaves the other's place empty.
  if (draft.starters?.includes(entrant) && !draft.starters.includes(into)) {
    draft.starters = draft.starters.map(swap);
    draft.latecomers.delete(into);
  }
  draft.latecomers.delete(entrant);
  draft.entrants.delete(entrant);
}
