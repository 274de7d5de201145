import { z } from 'zod';
import type { Competition, Entrant } from '../../../competitions/competition.ts';
import { entrantsWithRecord } from '../../../competitions/entrants/entry.ts';
import { settledInGroups } from '../../../competitions/entrants/groups.ts';
import { waitingList } from '../../../competitions/entrants/places.ts';
import { clubOf, type Texts } from '../../../competitions/entrants/texts.ts';
import { memoize } from '../../../memoize.ts';
import { readTexts } from '../../../store/competitions/texts.ts';
import { playerRefSchema } from '../../players/names.ts';
import { entrantIn } from '../changes/actor.ts';
import { competitionIdInput } from '../changes/change.ts';
import type { Moment } from '../changes/commit.ts';
import { entrantRefSchema, rosterOf, type Roster } from '../players/roster.ts';
import { groupsIn } from '../table.ts';

export const entrantStatusSchema = z.enum(['invited', 'active', 'dropped', 'waiting']).meta({
  id: 'EntrantStatus',
  description: 'Only an active entrant is paired. One who is `waiting` is on the waiting list.',
});

export const entrantSchema = z
  .strictObject({
    ...entrantRefSchema.shape,
    seed: z.int().describe('Their place in the order of entry, from 1.'),
    status: entrantStatusSchema,
    group: z.int().nullable().describe('From 1. Null without groups, and while invited or waiting.'),
    movable: z.boolean().describe('True while an organiser can change their `group`.'),
    club: z.string().nullable(),
    player: playerRefSchema.nullable().describe('Null for a guest, and until an invitation is accepted.'),
    invitee: playerRefSchema.nullable().describe('The player who may accept this place.'),
    requestedByes: z.array(z.int()).describe('The rounds that they have asked to sit out.'),
    waitingPosition: z.int().nullable().describe('Their place on the waiting list, from 1.'),
    droppedByOrganiser: z.boolean().describe('If so, only an organiser can bring them back.'),
    suspended: z.boolean().describe('True while an operator has suspended their account.'),
    removable: z.boolean().describe('False once they have a match, an attempt or an adjustment.'),
  })
  .meta({ id: 'Entrant', description: 'A guest or a player in a competition.' });

type EntrantView = z.infer<typeof entrantSchema>;

const recordsOf = memoize(entrantsWithRecord);
const settledIn = memoize(settledInGroups);
const positionsOf = memoize(
  (competition: Competition) => new Map(waitingList(competition).map(({ id }, index) => [id, index + 1])),
);

export function viewEntrant(roster: Roster, texts: Texts, entrant: Entrant, index: number): EntrantView {
  const { id, status, player, invitee, requestedByes } = entrant;
  const group = groupsIn(roster.competition).get(id) ?? null;
  return {
    ...roster.entrant(id),
    seed: index + 1,
    status,
    group,
    movable: group !== null && !settledIn(roster.competition).has(id),
    club: clubOf(entrant, texts),
    player: player === null ? null : roster.player(player),
    invitee: invitee === null ? null : roster.player(invitee),
    requestedByes: requestedByes.toSorted((a, b) => a - b),
    waitingPosition: positionsOf(roster.competition).get(id) ?? null,
    droppedByOrganiser: status === 'dropped' && entrant.droppedBy !== player,
    suspended: roster.isSuspended(id),
    removable: !recordsOf(roster.competition).has(id),
  };
}

export async function presentEntrant(
  { app, competition }: Moment,
  { entrant: id }: { entrant: string },
): Promise<EntrantView> {
  const index = [...competition.entrants.keys()].indexOf(id);
  const texts = await readTexts(app.database.prisma, competition.id);
  return viewEntrant(await rosterOf(app, competition), texts, entrantIn(competition, id), index);
}

export const entrantInput = { ...competitionIdInput, entrant: z.string() };

/** What the operations that change one entrant have in common. */
export const changesEntrant = { tag: 'Entrants', output: entrantSchema, present: presentEntrant } as const;
