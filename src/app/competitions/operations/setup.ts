import { z } from 'zod';
import { isRefusal } from '../../../competitions/refusal.ts';
import { formatSchema } from '../../../competitions/settings.ts';
import * as setup from '../../../competitions/setup.ts';
import { saveCompetitionName, saveDescription } from '../../../store/competitions/names.ts';
import { listCompetitions } from '../../../store/competitions/listings.ts';
import { fault } from '../../../validation/faults.ts';
import { query, type Operation } from '../../operations/operation.ts';
import { page, pageInput, pageSchema } from '../../operations/paging.ts';
import { invalid, rejectFaults, unauthenticated } from '../../operations/problem.ts';
import { requireConsent } from '../../operations/scopes.ts';
import { sourcesOf } from '../../scenarios/source.ts';
import { change, competitionIdInput, under } from '../changes/change.ts';
import { gameChoices, openChoices } from '../games/choices.ts';
import { competitionSchema, competitionSummarySchema, presentCompetition } from '../views/competition.ts';
import { entrantStatusSchema } from '../views/entrant.ts';

const competitions = query({
  name: 'competitions',
  tag: 'Competitions',
  summary: 'List competitions',
  description: 'Newest first.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/competitions' },
  input: z.strictObject({
    format: formatSchema.optional(),
    organiser: z.string().optional().describe('Those that a player organises: their id, or `me`.'),
    player: z.string().optional().describe('Those that this player has entered.'),
    entrantStatus: entrantStatusSchema
      .optional()
      .describe('With `player`: only those where they are `active`, `waiting` or `dropped`.'),
    invited: z.string().optional().describe('Those where a place waits for this player to accept.'),
    cutFrom: z.string().optional().describe('The knockouts cut from this competition.'),
    archived: z
      .boolean()
      .optional()
      .describe('True lists only the archived. Otherwise they are left out, except with `cutFrom`.'),
    ...pageInput,
  }),
  output: pageSchema('CompetitionPage', competitionSummarySchema, z.string()),
  async run({ app, caller }, { organiser, player, invited, limit, ...filter }) {
    if (filter.entrantStatus && player === undefined)
      throw invalid([fault(['player'], 'is required with `entrantStatus`')]);
    const asked = [
      ['organiser', organiser],
      ['entrant', player],
      ['invitee', invited],
    ] as const;
    const members = asked.flatMap(([role, id]) => {
      if (id === 'me' && !caller) throw unauthenticated('"me" needs a token.');
      return id === undefined ? [] : [{ role, playerId: id === 'me' && caller ? caller.playerId : id }];
    });
    const archived = filter.archived ?? (filter.cutFrom === undefined ? false : undefined);
    const { items, next } = await page(
      limit,
      (count) => listCompetitions(app.database.prisma, { ...filter, archived, members }, count),
      ({ id }) => id,
    );
    const sourceOf = await sourcesOf(
      app,
      items.map(({ id }) => id),
    );
    const summaries = items.map(({ entrants, format, createdAt, ...row }) => ({
      ...row,
      ...sourceOf(row.id),
      format: formatSchema.parse(format),
      entrantCount: entrants,
      createdAt: createdAt.toISOString(),
    }));
    return { items: summaries, next };
  },
});

const competition = query({
  name: 'competition',
  tag: 'Competitions',
  summary: 'Get a competition',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/competitions/{id}' },
  input: z.strictObject({ id: z.string() }),
  output: competitionSchema,
  cost: 10,
  run: async ({ app }, { id }) => presentCompetition({ app, competition: await app.competitions.load(id) }),
});

const changesSetup = {
  tag: 'Competitions',
  by: 'organiser',
  output: competitionSchema,
  present: presentCompetition,
} as const;

const updateCompetition = change({
  ...changesSetup,
  name: 'updateCompetition',
  summary: 'Change the name, the description or the settings',
  description:
    'What is left out stays as it is, except that byes worth a win or a draw keep pace with them. The standings follow at once. `rated` can change until a match has a result.',
  route: under('PATCH', ''),
  input: z.strictObject({
    ...competitionIdInput,
    ...openChoices,
    name: openChoices.name.optional(),
    rated: gameChoices.rated,
  }),
  decide({ competition, id: by }, { competitionId, name, description, points, ...choices }) {
    const { settings } = competition;
    rejectFaults(setup.faultsInChoices({ format: settings.format, ...choices }, null));
    const decision = setup.changeSettings(competition, by, {
      ...settings,
      ...choices,
      points: setup.changedPoints(settings.points, points),
    });
    if (isRefusal(decision) || (name === undefined && description === undefined)) return decision;
    if (name !== undefined) decision.push({ type: 'competition-renamed', data: { by } });
    if (description !== undefined) decision.push({ type: 'competition-described', data: { by } });
    return {
      decision,
      async names(db) {
        if (name !== undefined) await saveCompetitionName(db, competitionId, name);
        if (description !== undefined) await saveDescription(db, competitionId, description);
      },
    };
  },
});

const NEEDS_APPOINT = 'An app also needs the `appoint` scope.';

const organiserInput = z.strictObject({
  ...competitionIdInput,
  player: z.string().describe("A player's id, or `me`."),
});

const addOrganiser = change({
  ...changesSetup,
  name: 'addOrganiser',
  summary: 'Add an organiser',
  description: NEEDS_APPOINT,
  route: under('POST', '/organisers'),
  input: organiserInput,
  async decide(actor, { player }) {
    requireConsent(actor.caller, 'appoint');
    return setup.addOrganiser(actor.competition, actor.id, (await actor.player(player)).id);
  },
});

const removeOrganiser = change({
  ...changesSetup,
  name: 'removeOrganiser',
  summary: 'Remove an organiser',
  description: NEEDS_APPOINT,
  route: under('DELETE', '/organisers/{player}'),
  input: organiserInput,
  decide(actor, { player }) {
    requireConsent(actor.caller, 'appoint');
    return setup.removeOrganiser(actor.competition, actor.id, actor.playerId(player));
  },
});

export const setupOperations: readonly Operation[] = [
  competitions,
  competition,
  updateCompetition,
  addOrganiser,
  removeOrganiser,
];
