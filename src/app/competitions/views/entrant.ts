import { z } from 'zod';
import type { Entrant } from '../../../competitions/competition.ts';
import { playerRefSchema } from '../../players/names.ts';
import { entrantIn } from '../actor.ts';
import { competitionIdInput } from '../change.ts';
import type { Moment } from '../commit.ts';
import { entrantRefSchema, rosterOf, type Roster } from '../roster.ts';

export const entrantStatusSchema = z
  .enum(['invited', 'active', 'dropped'])
  .meta({ id: 'EntrantStatus', description: 'Only an active entrant is paired.' });

export const entrantSchema = z
  .strictObject({
    ...entrantRefSchema.shape,
    seed: z.int().describe('Their place in the order of entry, from 1.'),
    status: entrantStatusSchema,
    club: z.string().nullable(),
    player: playerRefSchema.nullable().describe('Null for a guest, and until an invitation is accepted.'),
    invitee: playerRefSchema.nullable().describe('The player who may accept this place.'),
    requestedByes: z.array(z.int()).describe('The rounds that they have asked to sit out.'),
  })
  .meta({ id: 'Entrant', description: 'A guest or a player in a competition.' });

type EntrantView = z.infer<typeof entrantSchema>;

export function viewEntrant(roster: Roster, entrant: Entrant, index: number): EntrantView {
  const { id, status, club, player, invitee, requestedByes } = entrant;
  return {
    ...roster.entrant(id),
    seed: index + 1,
    status,
    club,
    player: player === null ? null : roster.player(player),
    invitee: invitee === null ? null : roster.player(invitee),
    requestedByes: requestedByes.toSorted((a, b) => a - b),
  };
}

export async function presentEntrant(
  { app, competition }: Moment,
  { entrant: id }: { entrant: string },
): Promise<EntrantView> {
  const index = [...competition.entrants.keys()].indexOf(id);
  return viewEntrant(await rosterOf(app, competition), entrantIn(competition, id), index);
}

export const entrantInput = { ...competitionIdInput, entrant: z.string() };

/** What the operations that change one entrant have in common. */
export const changesEntrant = { tag: 'Entrants', output: entrantSchema, present: presentEntrant } as const;
