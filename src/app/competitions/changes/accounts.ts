import { entrantOf, type Competition } from '../../../competitions/competition.ts';
import { holdUnerased } from '../../../store/competitions/organisers.ts';
import { conflict } from '../../operations/problem.ts';
import { requireUnerased } from '../../players/unerased.ts';
import type { Write } from './listing.ts';

function mayLoseOrganisers(before: Competition, after: Competition): boolean {
  if (after.status !== 'open') return false;
  return before.status !== 'open' || before.organisers.some((id) => !after.organisers.includes(id));
}

/**
 * The checks, for a change's own commit, that the accounts which it relies on are not erased. They lock those accounts,
 * so an erasure either comes first and is seen here, or comes second and sees the change.
 */
export function accountChecks(
  before: Competition | undefined,
  after: Competition,
  by: string | null,
): Write[] {
  const checks: Write[] = [];
  if (by !== null && (!before || (!entrantOf(before, by) && entrantOf(after, by))))
    checks.push((db) => requireUnerased(db, by));
  if (before && by !== null && mayLoseOrganisers(before, after))
    checks.push(async (db) => {
      if ((await holdUnerased(db, after.organisers)) === 0)
        throw conflict(
          'last-organiser',
          'A competition needs an organiser whose account is not erased. Add another first.',
        );
    });
  return checks;
}
