import { z } from 'zod';
import { merge } from '../../../competitions/entrants/merge.ts';
import { mergeGuestNames } from '../../../store/competitions/names.ts';
import { change, under } from '../changes/change.ts';
import { changesEntrant, entrantInput, presentEntrant } from '../views/entrant.ts';

export const mergeEntrants = change({
  ...changesEntrant,
  name: 'mergeEntrants',
  summary: 'Merge a guest into another entrant',
  description:
    "The entrant who stays takes the guest's matches, attempts and adjustments, and a results file may call them by either name. It cannot be undone.",
  by: 'organiser',
  route: under('POST', '/entrants/{entrant}/merge'),
  input: z.strictObject({ ...entrantInput, into: z.string().describe('The entrant who stays.') }),
  decide: (actor, { competitionId, entrant, into }) => ({
    decision: merge(
      actor.competition,
      actor.id,
      actor.managedEntrant(entrant),
      actor.entrantAt(['into'], into),
    ),
    names: (db) => mergeGuestNames(db, competitionId, entrant, into),
  }),
  present: (moment, { into }) => presentEntrant(moment, { entrant: into }),
});
