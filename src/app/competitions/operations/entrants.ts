import { z } from 'zod';
import * as entrants from '../../../competitions/entrants/entry.ts';
import { moveToGroup } from '../../../competitions/entrants/groups.ts';
import { clubOf } from '../../../competitions/entrants/texts.ts';
import type { CompetitionEvent } from '../../../competitions/events.ts';
import { isRefusal } from '../../../competitions/refusal.ts';
import { groupSchema, roundNumberSchema } from '../../../competitions/settings.ts';
import { deleteGuestName, saveGuestNames } from '../../../store/competitions/names.ts';
import { readTexts } from '../../../store/competitions/texts.ts';
import type { Operation } from '../../operations/operation.ts';
import { conflict } from '../../operations/problem.ts';
import { entrantIn, type Actor } from '../changes/actor.ts';
import { change, under } from '../changes/change.ts';
import { tidyNameSchema } from './entry.ts';
import { rosterOf } from '../players/roster.ts';
import { changesEntrant, entrantInput } from '../views/entrant.ts';

function requireGuest({ competition }: Actor, id: string): void {
  const { player, status } = entrantIn(competition, id);
  if (player !== null || status === 'invited')
    throw conflict(
      'wrong-status',
      'That entrant is a player, whose name is their own. They can erase it with DELETE /v1/me.',
    );
}

const updateEntrant = change({
  ...changesEntrant,
  name: 'updateEntrant',
  summary: "Change an entrant's club or group, or a guest's name",
  by: 'either',
  route: under('PATCH', '/entrants/{entrant}'),
  input: z.strictObject({
    ...entrantInput,
    name: tidyNameSchema.optional(),
    club: tidyNameSchema.nullable().optional(),
    group: groupSchema
      .optional()
      .describe('For an organiser, until round 1. A latecomer can be moved until they have a match.'),
  }),
  async decide(actor, { competitionId, entrant, name, club, group }) {
    const data = { by: actor.id, entrant };
    const present = clubOf(
      actor.managedEntrant(entrant),
      await readTexts(actor.app.database.prisma, competitionId),
    );
    const moved = club !== undefined && club !== present;
    const facts: CompetitionEvent[] = moved ? [{ type: 'club-changed', data: { ...data, club } }] : [];
    if (group !== undefined) {
      actor.requireOrganiser();
      const move = moveToGroup(actor.competition, actor.id, actor.managedEntrant(entrant), group);
      if (isRefusal(move)) return move;
      facts.push(...move);
    }
    if (name === undefined) return facts;
    requireGuest(actor, entrant);
    (await rosterOf(actor.app, actor.competition)).requireFree(name, entrant);
    return {
      decision: [...facts, { type: 'entrant-renamed', data }],
      names: (db) => saveGuestNames(db, competitionId, [{ id: entrant, name }]),
    };
  },
});

const eraseGuestName = change({
  ...changesEntrant,
  name: 'eraseGuestName',
  summary: "Erase a guest's name",
  description:
    'Their clubs and the reasons for their adjustments go with it, here and in any competition that they were cut to or from. Their results stay. For a player who has erased their account, it erases what has been written since.',
  by: 'organiser',
  route: under('DELETE', '/entrants/{entrant}/name'),
  input: z.strictObject(entrantInput),
  async decide(actor, { entrant }) {
    const isErased =
      (await rosterOf(actor.app, actor.competition)).entrant(actor.managedEntrant(entrant).id).name === null;
    if (!isErased) requireGuest(actor, entrant);
    return {
      decision: [{ type: 'name-erased', data: { by: actor.id, entrant } }],
      names: (db) => deleteGuestName(db, entrant),
    };
  },
});

const dropEntrant = change({
  ...changesEntrant,
  name: 'dropEntrant',
  summary: 'Drop out',
  description: 'The entrant keeps their results and is no longer paired. A match already published stands.',
  by: 'either',
  route: under('POST', '/entrants/{entrant}/drop'),
  input: z.strictObject(entrantInput),
  decide: (actor, { entrant }) => entrants.drop(actor.id, actor.managedEntrant(entrant)),
});

const returnEntrant = change({
  ...changesEntrant,
  name: 'returnEntrant',
  summary: 'Return after dropping',
  description:
    'Missed rounds score nothing. An entrant whom an organiser dropped needs an organiser to return, and with a cap on entries a place must be free.',
  by: 'either',
  route: under('POST', '/entrants/{entrant}/return'),
  input: z.strictObject(entrantInput),
  async decide(actor, { entrant: id }) {
    const entrant = actor.managedEntrant(id);
    if (entrant.status === 'dropped' && entrant.droppedBy !== actor.id) actor.requireOrganiser();
    if (
      entrant.player !== null &&
      (await rosterOf(actor.app, actor.competition)).player(entrant.player).name === null
    )
      throw conflict('player-erased', 'That player has erased their account, and cannot return.');
    return entrants.bringBack(actor.competition, actor.id, entrant);
  },
});

const byeInput = z.strictObject({ ...entrantInput, round: roundNumberSchema });

const requestBye = change({
  ...changesEntrant,
  name: 'requestBye',
  summary: 'Ask for a bye in a Swiss round to come',
  description:
    'It scores `points.requestedBye` when that round is published. Beyond `maxRequestedByes`, it is `no-byes-left`.',
  by: 'either',
  route: under('POST', '/entrants/{entrant}/byes'),
  input: byeInput,
  decide: (actor, { entrant, round }) =>
    entrants.askForBye(actor.competition, actor.id, actor.managedEntrant(entrant), round, true),
});

const withdrawBye = change({
  ...changesEntrant,
  name: 'withdrawBye',
  summary: 'Take back a request for a bye',
  by: 'either',
  route: under('DELETE', '/entrants/{entrant}/byes/{round}'),
  input: byeInput,
  decide: (actor, { entrant, round }) =>
    entrants.askForBye(actor.competition, actor.id, actor.managedEntrant(entrant), round, false),
});

export const entrantOperations: readonly Operation[] = [
  updateEntrant,
  eraseGuestName,
  dropEntrant,
  returnEntrant,
  requestBye,
  withdrawBye,
];
