import { z } from 'zod';
import * as matches from '../../competitions/matches.ts';
import { outcomeSchema, scoresSchema } from '../../competitions/outcome.ts';
import { roundNumberSchema } from '../../competitions/settings.ts';
import { newId } from '../ids.ts';
import { doneSchema, query, type Operation } from '../operations/operation.ts';
import { page, pageSchema } from '../operations/paging.ts';
import { matchIn } from './actor.ts';
import { change, competitionIdInput, under } from './change.ts';
import type { Moment } from './commit.ts';
import { cursorInput, valuesAfter } from './cursor.ts';
import { syncGames } from './games.ts';
import { rosterOf } from './roster.ts';
import { matchSchema, matchStatusSchema, statusOf, viewMatch, type MatchView } from './views/match.ts';

export const matchInput = { ...competitionIdInput, match: z.string() };

export const scorelineInput = { outcome: outcomeSchema, scores: scoresSchema.nullable().optional() };

/** Creates or cancels the match's game first, so that the response is up to date. */
export async function presentMatch(
  { app, competition }: Moment,
  { match: id }: { match: string },
): Promise<MatchView> {
  const match = matchIn(competition, id);
  await syncGames(app, competition.id, [match.game]);
  return viewMatch(await rosterOf(app, competition), match);
}

function presentAdded(moment: Moment): Promise<MatchView> {
  const added = moment.events.find((event) => event.type === 'match-added');
  if (!added) throw new Error('No match was added.');
  return presentMatch(moment, added.data);
}

const listMatches = query({
  name: 'matches',
  tag: 'Matches',
  summary: 'List matches',
  description: 'In the order that they were made. Drafts are left out.',
  access: 'anyone',
  route: under('GET', '/matches'),
  input: z.strictObject({
    ...competitionIdInput,
    round: roundNumberSchema.optional().describe("A round's number."),
    entrant: z.string().optional().describe("An entrant's id."),
    status: matchStatusSchema.optional(),
    ...cursorInput,
  }),
  output: pageSchema('MatchPage', matchSchema, z.string()),
  cost: 10,
  async run({ app }, { competitionId, round, entrant, status, after, limit }) {
    const competition = await app.competitions.load(competitionId);
    const wanted = valuesAfter(competition.matches, after)
      .filter((match) => round === undefined || match.round === round)
      .filter(({ home, away }) => entrant === undefined || home === entrant || away === entrant)
      .filter((match) => status === undefined || statusOf(match) === status);
    const roster = await rosterOf(app, competition);
    return page(
      limit,
      async (count) => wanted.slice(0, count).map((match) => viewMatch(roster, match)),
      ({ id }) => id,
    );
  },
});

const getMatch = query({
  name: 'match',
  tag: 'Matches',
  summary: 'Get a match',
  access: 'anyone',
  route: under('GET', '/matches/{match}'),
  input: z.strictObject(matchInput),
  output: matchSchema,
  cost: 10,
  async run({ app }, { competitionId, match }) {
    const competition = await app.competitions.load(competitionId);
    return viewMatch(await rosterOf(app, competition), matchIn(competition, match));
  },
});

const addMatch = change({
  name: 'addMatch',
  tag: 'Matches',
  summary: 'Add a match',
  description:
    'In a league, a player adds their own: the opponent is invited to its game, or must confirm its `result`. An organiser adds any, and in other formats adds one to a published round.',
  by: 'either',
  route: under('POST', '/matches', { status: 201 }),
  input: z.strictObject({
    ...competitionIdInput,
    home: z.string().describe("An entrant's id."),
    away: z.string(),
    round: roundNumberSchema.optional(),
    date: z.iso.date().optional(),
    result: z
      .strictObject(scorelineInput)
      .meta({ id: 'PlayedResult', description: 'The result of a match that needs no game.' })
      .optional(),
  }),
  output: matchSchema,
  decide(actor, { round = null, date = null, result, ...sides }) {
    const { competition, isOrganiser: ruled } = actor;
    const [home, away] = [actor.entrantAt(['home'], sides.home), actor.entrantAt(['away'], sides.away)];
    if (competition.settings.format !== 'league') actor.requireOrganiser();
    if (!ruled) actor.sideIn(sides);
    const scoreline = result ? { outcome: result.outcome, scores: result.scores ?? null } : null;
    return matches.addMatch(competition, actor.id, { home, away, round, date, scoreline, ruled }, newId());
  },
  present: presentAdded,
});

const replayMatch = change({
  name: 'replayMatch',
  tag: 'Matches',
  summary: 'Replay a drawn knockout match',
  description: 'The replay is a new match at the same table, with the sides swapped.',
  by: 'organiser',
  route: under('POST', '/matches/{match}/replay', { status: 201 }),
  input: z.strictObject(matchInput),
  output: matchSchema,
  decide: ({ competition, id }, { match }) =>
    matches.replay(competition, id, matchIn(competition, match), newId()),
  present: presentAdded,
});

const removeMatch = change({
  name: 'removeMatch',
  tag: 'Matches',
  summary: 'Remove a match or a bye',
  description: 'It no longer counts, and its unfinished game is cancelled. The history keeps it.',
  by: 'organiser',
  route: under('DELETE', '/matches/{match}', { status: 204 }),
  input: z.strictObject(matchInput),
  output: doneSchema,
  decide: ({ competition, id: by }, { match }) => [
    { type: 'match-removed', data: { by, match: matchIn(competition, match).id } },
  ],
  present: () => true,
});

export const matchOperations: readonly Operation[] = [
  listMatches,
  getMatch,
  addMatch,
  replayMatch,
  removeMatch,
];
