import type { Competition } from '../../../competitions/competition.ts';
import { admissions, hasPlaceToGive } from '../../../competitions/entrants/places.ts';
import type { CompetitionEvent } from '../../../competitions/events.ts';
import { findCut } from '../../../store/competitions/listings.ts';
import type { App } from '../../app.ts';
import { rosterOf } from './roster.ts';

/** Fills free places from the waiting list. It follows every change, whatever freed the place, until the cut. */
export async function admissionsTo(
  app: Pick<App, 'database'>,
  competition: Competition,
): Promise<CompetitionEvent[]> {
  if (!hasPlaceToGive(competition) || (await findCut(app.database.prisma, competition.id))) return [];
  const roster = await rosterOf(app, competition);
  return admissions(competition, (id) => roster.isSuspended(id));
}
