import { carriedForward } from './brackets/rules.ts';
import type { Competition } from './competition.ts';
import { isRefusal, refuse, type EventsOrRefusal } from './refusal.ts';
import { acrossGroups } from './entrants/groups.ts';
import type { CompetitionEvent } from './events.ts';
import { foresee } from './evolve.ts';
import { hasBracket } from './settings.ts';
import { atOldTables, displacedByes } from './rounds/seating.ts';
import { overSize } from './size.ts';

const ALLOWED_IN_ARCHIVE = new Set<CompetitionEvent['type']>([
  'competition-reopened',
  'competition-deleted',
  'name-erased',
  'organiser-appointed',
]);

export const ARCHIVED = refuse('archived', 'This competition is archived. An organiser can reopen it.');

/**
 * Adds what must follow from a decision, or refuses it for what would follow. Every change passes through here, so
 * these rules hold alike for a ruling, a report, a file and a game's own result.
 */
export function withConsequences(
  before: Competition,
  decision: EventsOrRefusal,
  newId: () => string,
): EventsOrRefusal {
  if (isRefusal(decision) || decision.length === 0) return decision;
  const by = decision[0]?.data.by ?? null;
  if (
    before.status === 'archived' &&
    by !== null &&
    decision.some(({ type }) => !ALLOWED_IN_ARCHIVE.has(type))
  )
    return ARCHIVED;
  const tooMany = overSize(before, decision);
  if (tooMany) return tooMany;
  const { format, groups } = before.settings;
  if (format === 'league' || format === 'ladder') return decision;

  let facts = decision;
  if (facts.some(({ type }) => type === 'match-added' || type === 'match-amended')) {
    const after = foresee(before, facts);
    const byes = displacedByes(before, after, by);
    if (isRefusal(byes)) return byes;
    facts = atOldTables(foresee(after, byes), [...facts, ...byes]);
  }
  if (groups) {
    const after = foresee(before, facts);
    return acrossGroups(after, after.matches.values()) ?? facts;
  }
  if (!hasBracket(format) || !facts.some(({ data }) => 'match' in data)) return facts;
  const carried = carriedForward({ before, by, newId }, foresee(before, facts));
  return isRefusal(carried) ? carried : [...facts, ...carried];
}
