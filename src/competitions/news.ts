import { sidesOf, type Competition, type Match } from './competition.ts';
import { changedMatches } from './matches/changed-matches.ts';
import { sameScoreline } from './matches/outcome.ts';

/**
 * Something that has happened to a player, and needs nothing of them. It is found by comparing the competition before
 * and after a change, so it does not matter which operation made the change.
 */
export interface News {
  readonly type: 'admitted' | 'place-changed' | 'match-withdrawn' | 'result-changed';
  readonly player: string;
  readonly match: Match | null;
  /** Who was admitted, or who the opponent was in a match that is withdrawn. */
  readonly entrant?: string | undefined;
}

/** Those who got a place from the waiting list are told, and so are the organisers, since nobody chose it. */
export function newsOfAdmissions(
  before: Competition | undefined,
  { entrants, organisers }: Competition,
): News[] {
  return [...entrants.values()]
    .filter(({ id, status }) => status === 'active' && before?.entrants.get(id)?.status === 'waiting')
    .flatMap(({ id, player }) =>
      [...new Set([player ?? [], organisers].flat())].map((told): News => ({
        type: 'admitted',
        player: told,
        match: null,
        entrant: id,
      })),
    );
}

/** Any other place that was given, taken away, dropped or returned to. An invitation has a notice of its own. */
export function newsOfPlaces(before: Competition | undefined, after: Competition): News[] {
  const gone = [...(before?.entrants.values() ?? [])].filter(({ id }) => !after.entrants.has(id));
  const moved = [...after.entrants.values()].filter(({ id, status }) => {
    const was = before?.entrants.get(id)?.status;
    return was !== status && was !== 'waiting' && status !== 'invited';
  });
  return [...gone, ...moved]
    .flatMap(({ player, invitee }) => player ?? invitee ?? [])
    .map((player) => ({ type: 'place-changed', player, match: null }));
}

function hasNewResult(was: Match | undefined, now: Match, entrant: string): boolean {
  const isNewToThem = !was || !sidesOf(was).includes(entrant);
  // A bye that is paired has a notice of its own, and one from a file is as good as a result.
  if (now.bye) return now.origin === 'imported' && (isNewToThem || was.bye !== now.bye);
  // The end of a game has a notice of its own too.
  if (now.result?.source === 'game' && !isNewToThem) return false;
  if (isNewToThem) return now.result !== null;
  return (
    !sameScoreline(was.result, now.result) ||
    (now.result !== null && (was.home === entrant) !== (now.home === entrant))
  );
}

/** The matches that players no longer have, and those whose results are new, corrected or cleared. */
export function newsOfMatches(before: Competition | undefined, after: Competition): News[] {
  const news: News[] = [];
  for (const id of changedMatches(before, after)) {
    const [was, now] = [before?.matches.get(id), after.matches.get(id)];
    if (was === now) continue;
    for (const entrant of new Set([was, now].flatMap((match) => (match ? sidesOf(match) : [])))) {
      const player = after.entrants.get(entrant)?.player;
      if (!player) continue;
      if (now && sidesOf(now).includes(entrant)) {
        if (hasNewResult(was, now, entrant)) news.push({ type: 'result-changed', player, match: now });
      } else if (was) {
        const opponent = sidesOf(was).find((side) => side !== entrant);
        news.push({ type: 'match-withdrawn', player, match: was, entrant: opponent });
      }
    }
  }
  return news;
}
