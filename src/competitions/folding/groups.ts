import { groupsOf } from '../entrants/groups.ts';
import type { CompetitionEvent } from '../events.ts';
import type { Draft } from './draft.ts';

/** Groups follow the seeding until someone is moved, or play starts. After that, nobody changes group unasked. */
export function evolveGroups(draft: Draft, { type, data }: CompetitionEvent): void {
  if (!draft.settings.groups) return;
  if (type === 'group-changed') draft.fixedGroups = groupsOf(draft).set(data.entrant, data.group);
  else if (draft.starters !== null || draft.matches.size > 0) draft.fixedGroups = groupsOf(draft);
}
