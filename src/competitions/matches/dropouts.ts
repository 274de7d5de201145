import { isPlayed, sidesOf, type Competition, type Match } from '../competition.ts';
import { groupsOf } from '../entrants/groups.ts';
import { Meetings } from '../pairing/meetings.ts';

/** Those of a match's entrants who have dropped out while it is still to be played. */
export function dropoutsIn({ entrants }: Competition, match: Match): string[] {
  if (match.bye || isPlayed(match)) return [];
  return sidesOf(match).filter((id) => entrants.get(id)?.status === 'dropped');
}

/**
 * For each match that one entrant has dropped out of, the latecomers who could take their place: those who are not in
 * its round, and are due to meet the opponent. A bracket takes no substitutes.
 */
export function substitutes(competition: Competition): Map<string, string[]> {
  const { settings, entrants, latecomers } = competition;
  const found = new Map<string, string[]>();
  if (latecomers.size === 0 || (settings.format !== 'swiss' && settings.format !== 'round-robin'))
    return found;

  const matches = [...competition.matches.values()];
  const meetings = new Meetings(competition);
  const groups = groupsOf(competition);
  const placed = new Set(matches.flatMap((match) => sidesOf(match).map((id) => `${match.round} ${id}`)));
  for (const match of matches) {
    const dropouts = dropoutsIn(competition, match);
    const opponent = sidesOf(match).find((id) => !dropouts.includes(id));
    if (dropouts.length === 0 || opponent === undefined || match.round === null) continue;
    const isFree = (id: string): boolean =>
      entrants.get(id)?.status === 'active' && !placed.has(`${match.round} ${id}`);
    found.set(
      match.id,
      [...latecomers].filter(
        (id) => isFree(id) && groups.get(id) === groups.get(opponent) && meetings.areDue(id, opponent),
      ),
    );
  }
  return found;
}
