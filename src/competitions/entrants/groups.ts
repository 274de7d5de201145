import { counted } from '../../text/words.ts';
import { entrantsIn, isAdmitted, type Competition, type Entrant, type Match } from '../competition.ts';
import { refuse, type EventsOrRefusal, type Refusal } from '../refusal.ts';

/**
 * Each entrant's group, from 1. It is empty without groups. Whoever has none fixed joins the smallest, taking the groups
 * forwards and then backwards, so that the seeds are spread evenly: 1, 2, 3, 3, 2, 1.
 */
export function groupsOf({ settings, entrants, fixedGroups }: Competition): Map<string, number> {
  const groups = new Map<string, number>();
  if (!settings.groups) return groups;
  const sizes = Array<number>(settings.groups).fill(0);
  // Those who have dropped come last, so that they leave no gap in a group.
  const turn = ({ id, status }: Entrant): number => (fixedGroups.has(id) ? 0 : status === 'active' ? 1 : 2);
  for (const { id, status } of [...entrants.values()].filter(isAdmitted).sort((a, b) => turn(a) - turn(b))) {
    const least = Math.min(...sizes);
    const group =
      fixedGroups.get(id) ?? (least % 2 === 0 ? sizes.indexOf(least) : sizes.lastIndexOf(least)) + 1;
    groups.set(id, group);
    if (status === 'active') sizes[group - 1] = (sizes[group - 1] ?? 0) + 1;
  }
  return groups;
}

/** These entrants, a list for each group. Without groups, they are all in one. */
export function byGroup(competition: Competition, ids: readonly string[]): string[][] {
  const groups = groupsOf(competition);
  return Array.from({ length: competition.settings.groups ?? 1 }, (_, index) =>
    ids.filter((id) => (groups.get(id) ?? 1) === index + 1),
  );
}

/** Refuses any of these matches that is between two groups. */
export function acrossGroups(
  competition: Competition,
  matches: Iterable<Pick<Match, 'home' | 'away'>>,
): Refusal | undefined {
  const groups = groupsOf(competition);
  for (const { home, away } of matches)
    if (away !== null && groups.get(home) !== groups.get(away))
      return refuse('invalid-pairing', 'Entrants of different groups cannot have a match.', [home, away]);
  return undefined;
}

/** The entrants who can no longer change group: all who were there for the first round, and anyone with a match. */
export function settledInGroups({ starters, matches }: Competition): Set<string | null> {
  return new Set([...(starters ?? []), ...entrantsIn(matches.values())]);
}

export function moveToGroup(
  competition: Competition,
  by: string,
  entrant: Entrant,
  group: number,
): EventsOrRefusal {
  const { groups } = competition.settings;
  if (!groups) return refuse('wrong-format', 'This competition has no groups.');
  if (group > groups)
    return refuse(
      'wrong-format',
      `There is no group ${group}: the competition has ${counted(groups, 'group')}.`,
    );
  if (!isAdmitted(entrant))
    return refuse('wrong-status', 'An entrant who is only invited, or waiting, has no group yet.');
  if (groupsOf(competition).get(entrant.id) === group) return [];
  if (settledInGroups(competition).has(entrant.id))
    return refuse('wrong-status', 'A round is published, so it is too late to move that entrant.');
  return [{ type: 'group-changed', data: { by, entrant: entrant.id, group } }];
}
