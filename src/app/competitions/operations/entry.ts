import { z } from 'zod';
import { entrantOf } from '../../../competitions/competition.ts';
import { isRefusal, type EventsOrRefusal } from '../../../competitions/refusal.ts';
import * as entrants from '../../../competitions/entrants/entry.ts';
import type { CompetitionEvent } from '../../../competitions/events.ts';
import { tidyName } from '../../../competitions/entrants/names.ts';
import { deleteGuestName, saveGuestNames } from '../../../store/competitions/names.ts';
import { readTexts } from '../../../store/competitions/texts.ts';
import { fault } from '../../../validation/faults.ts';
import { doneSchema, query, type Operation } from '../../operations/operation.ts';
import { pageSchema } from '../../operations/paging.ts';
import { invalid } from '../../operations/problem.ts';
import { nameSchema } from '../../players/names.ts';
import { entrantIn, type Actor } from '../changes/actor.ts';
import { change, competitionIdInput, under } from '../changes/change.ts';
import type { Intent } from '../changes/commit.ts';
import { pageOf, wholeListInput } from '../cursor.ts';
import { rosterOf } from '../players/roster.ts';
import {
  changesEntrant,
  entrantInput,
  entrantSchema,
  presentEntrant,
  viewEntrant,
} from '../views/entrant.ts';

export const tidyNameSchema = nameSchema.overwrite(tidyName);

const listEntrants = query({
  name: 'entrants',
  tag: 'Entrants',
  summary: 'List the entrants',
  description: 'In order of seeding.',
  access: 'anyone',
  route: under('GET', '/entrants'),
  input: z.strictObject({ ...competitionIdInput, ...wholeListInput }),
  output: pageSchema('EntrantPage', entrantSchema, z.string()),
  cost: 50,
  async run({ app }, { competitionId, ...paging }) {
    const competition = await app.competitions.load(competitionId);
    const roster = await rosterOf(app, competition);
    const texts = await readTexts(app.database.prisma, competitionId);
    const all = [...competition.entrants.values()].map((each, index) =>
      viewEntrant(roster, texts, each, index),
    );
    return pageOf(all, ({ id }) => id, paging);
  },
});

function entrantNamedIn([event]: readonly CompetitionEvent[]): string {
  if (!event || !('entrant' in event.data))
    throw new Error('An entry starts with an event about its entrant.');
  return event.data.entrant;
}

async function enterGuest(
  actor: Actor,
  name: string,
  club: string | null,
): Promise<EventsOrRefusal | Intent> {
  const { app, competition } = actor;
  actor.requireOrganiser();
  const decision = entrants.enter(competition, actor.id, null, club);
  if (isRefusal(decision)) return decision;
  (await rosterOf(app, competition)).requireFree(name);
  return {
    decision,
    names: (db) => saveGuestNames(db, competition.id, [{ id: entrantNamedIn(decision), name }]),
  };
}

async function enterPlayer(actor: Actor, idOrMe: string, club: string | null): Promise<EventsOrRefusal> {
  const { app, competition } = actor;
  if (!actor.isOrganiser)
    actor.requireToBe(actor.playerId(idOrMe), 'Only an organiser may invite another player.');
  const player = await actor.playerToEnter(idOrMe);
  (await rosterOf(app, competition)).requireFree(player.name, entrantOf(competition, player.id)?.id);
  return entrants.enter(competition, actor.id, player.id, club);
}

const addEntrant = change({
  ...changesEntrant,
  name: 'addEntrant',
  summary: 'Enter a guest or a player',
  description:
    'An organiser enters a guest by `name`, or invites a `player`. A player can send `me` to enter, which also accepts an invitation. Entry order is the seeding.',
  by: 'either',
  route: under('POST', '/entrants', { status: 201 }),
  input: z.strictObject({
    ...competitionIdInput,
    name: tidyNameSchema.optional().describe("A guest's name."),
    player: z.string().optional().describe("A player's id, or `me`."),
    club: tidyNameSchema
      .nullable()
      .optional()
      .describe('A Swiss keeps those of one club apart where it can.'),
  }),
  decide(actor, { name, player, club = null }) {
    if (name !== undefined && player === undefined) return enterGuest(actor, name, club);
    if (player !== undefined && name === undefined) return enterPlayer(actor, player, club);
    throw invalid([fault(['name'], 'send either `name`, for a guest, or `player`')]);
  },
  present: (moment) => presentEntrant(moment, { entrant: entrantNamedIn(moment.events) }),
});

const linkGuest = change({
  ...changesEntrant,
  name: 'linkGuest',
  summary: 'Tie a guest to a player',
  description: "The guest's results become the player's once they accept.",
  by: 'organiser',
  route: under('POST', '/entrants/{entrant}/link'),
  input: z.strictObject({ ...entrantInput, player: z.string().describe("A player's id, or `me`.") }),
  async decide(actor, { entrant, player: idOrMe }) {
    const { app, competition } = actor;
    const player = await actor.playerToEnter(idOrMe);
    const decision = entrants.link(competition, actor.id, entrantIn(competition, entrant), player.id);
    if (!isRefusal(decision)) (await rosterOf(app, competition)).requireFree(player.name, entrant);
    return decision;
  },
});

const acceptPlace = change({
  ...changesEntrant,
  name: 'acceptPlace',
  summary: "Accept an invitation, or a guest's place",
  by: 'entrant',
  route: under('POST', '/entrants/{entrant}/accept'),
  input: z.strictObject(entrantInput),
  async decide(actor, { entrant: id }) {
    const { app, competition } = actor;
    const entrant = entrantIn(competition, id);
    actor.requireToBe(entrant.invitee ?? entrant.player, 'Only the player who was invited may accept.');
    (await rosterOf(app, competition)).requireFree((await actor.player('me')).name, id);
    return entrants.accept(competition, actor.id, entrant, null);
  },
});

const answersNothing = {
  tag: 'Entrants',
  by: 'either',
  input: z.strictObject(entrantInput),
  output: doneSchema,
  present: () => true,
} as const;

const declinePlace = change({
  ...answersNothing,
  name: 'declinePlace',
  summary: "Decline an invitation, or a guest's place",
  description: 'An organiser takes one back in the same way.',
  route: under('POST', '/entrants/{entrant}/decline', { status: 204 }),
  decide(actor, { entrant: id }) {
    const entrant = entrantIn(actor.competition, id);
    if (!actor.isOrganiser)
      actor.requireToBe(entrant.invitee, 'Only the player who was invited may decline.');
    return entrants.decline(actor.id, entrant);
  },
});

const removeEntrant = change({
  ...answersNothing,
  name: 'removeEntrant',
  summary: 'Take out an entrant who has no matches',
  route: under('DELETE', '/entrants/{entrant}', { status: 204 }),
  decide: (actor, { competitionId, entrant }) => ({
    decision: entrants.remove(actor.competition, actor.id, actor.managedEntrant(entrant)),
    names: (db) => deleteGuestName(db, entrant, competitionId),
  }),
});

export const entryOperations: readonly Operation[] = [
  listEntrants,
  addEntrant,
  linkGuest,
  acceptPlace,
  declinePlace,
  removeEntrant,
];
