import { z } from 'zod';
import { sidesOf, type Match } from '../../../competitions/competition.ts';
import * as matches from '../../../competitions/matches/matches.ts';
import { outcomeSchema, scoresSchema } from '../../../competitions/matches/outcome.ts';
import { roundNumberSchema } from '../../../competitions/settings.ts';
import { newId } from '../../ids.ts';
import { doneSchema, query, type Operation } from '../../operations/operation.ts';
import { page, pageSchema } from '../../operations/paging.ts';
import { conflict, forbidden } from '../../operations/problem.ts';
import { matchIn, type Actor } from '../changes/actor.ts';
import { change, competitionIdInput, under } from '../changes/change.ts';
import type { Moment } from '../changes/commit.ts';
import { cursorInput, valuesAfter } from '../cursor.ts';
import { syncChangedGames, syncGames } from '../games/sync.ts';
import { rosterOf } from '../players/roster.ts';
import { matchSchema, matchStatusSchema, statusOf, viewMatch, type MatchView } from '../views/match.ts';

export const matchInput = { ...competitionIdInput, match: z.string() };

export const scorelineInput = { outcome: outcomeSchema, scores: scoresSchema.nullable().optional() };

export const rulingInput = {
  ruling: z
    .boolean()
    .optional()
    .describe("An organiser's result in their own match is a player's report, unless this is true."),
};

/** Whether the caller speaks as an organiser. In a match of their own, they must ask to. */
export function isRuling(
  actor: Actor,
  sides: Pick<Match, 'home' | 'away'>,
  ruling: boolean | undefined,
): boolean {
  if (ruling) actor.requireOrganiser();
  const isOwn = sidesOf(sides).some((id) => actor.competition.entrants.get(id)?.player === actor.id);
  return actor.isOrganiser && (ruling === true || !isOwn);
}

async function gameStatus({ app }: Actor, { game }: Match): Promise<string> {
  return game === null ? 'none' : ((await app.games.find(game))?.status ?? 'open');
}

/** Creates or cancels the match's game first, so that the response is up to date. */
export async function presentMatch(moment: Moment, { match: id }: { match: string }): Promise<MatchView> {
  const { app, competition, before } = moment;
  const match = matchIn(competition, id);
  await (before ? syncChangedGames(moment) : syncGames(app, competition.id, [match.game]));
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
    'In a league, a player adds their own: the opponent is invited to its game, or must confirm its `result`. An organiser adds any, and in other formats adds one to a published round, where it takes the place of a bye, or the table of a match that was removed.',
  by: 'either',
  route: under('POST', '/matches', { status: 201 }),
  input: z.strictObject({
    ...competitionIdInput,
    home: z.string().describe("An entrant's id."),
    away: z.string().nullable().describe('Null for a bye, which only an organiser can add.'),
    ...rulingInput,
    round: roundNumberSchema.optional(),
    date: z.iso.date().optional(),
    replaces: z
      .string()
      .optional()
      .describe('For an organiser: an unplayed match to remove, whose round, date and table this one takes.'),
    result: z
      .strictObject(scorelineInput)
      .meta({ id: 'PlayedResult', description: 'The result of a match that needs no game.' })
      .optional(),
  }),
  output: matchSchema,
  decide(actor, { round = null, date = null, result, ruling, replaces, ...sides }) {
    const { competition } = actor;
    const home = actor.entrantAt(['home'], sides.home);
    const away = sides.away === null ? null : actor.entrantAt(['away'], sides.away);
    if (competition.settings.format !== 'league' || !away || replaces !== undefined) actor.requireOrganiser();
    const ruled = isRuling(actor, sides, ruling);
    if (!actor.isOrganiser || (result && !ruled)) actor.sideIn(sides);
    const scoreline = result ? { outcome: result.outcome, scores: result.scores ?? null } : null;
    const fixture = { home, away, round, date, scoreline, ruled };
    return replaces === undefined
      ? matches.addMatch(competition, actor.id, fixture, newId())
      : matches.replaceMatch(competition, actor.id, matchIn(competition, replaces), fixture, newId());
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
  description:
    'It no longer counts, and its unfinished game is cancelled. The history keeps it. A player can withdraw a league match that they added, until its game starts, it has a result, or their opponent reports or disputes one.',
  by: 'either',
  route: under('DELETE', '/matches/{match}', { status: 204 }),
  input: z.strictObject(matchInput),
  output: doneSchema,
  async decide(actor, { match: id }) {
    const match = matchIn(actor.competition, id);
    if (!actor.isOrganiser) {
      if (match.origin !== 'added') throw forbidden('Only an organiser can remove that match.');
      actor.requireToBe(match.addedBy, 'Only an organiser, or the player who added it, can remove a match.');
      const started = ['active', 'finished'].includes(await gameStatus(actor, match));
      if (started || matches.withdrawerOf(actor.competition, match) !== actor.id)
        throw conflict(
          'wrong-status',
          'That match has been started or played. Ask an organiser to remove it.',
        );
    }
    return [{ type: 'match-removed', data: { by: actor.id, match: id } }];
  },
  present: (moment) => syncChangedGames(moment).then(() => true as const),
});

const newMatchGame = change({
  name: 'newMatchGame',
  tag: 'Matches',
  summary: 'Give an unplayed match a new game',
  description:
    "For a match whose game was declined or cancelled, or whose result was cleared. An organiser's seats both players, and a player's invites their opponent.",
  by: 'either',
  route: under('POST', '/matches/{match}/game'),
  input: z.strictObject(matchInput),
  output: matchSchema,
  async decide(actor, { match: id }) {
    const match = matchIn(actor.competition, id);
    if (!actor.isOrganiser) actor.sideIn(match);
    const refusal = matches.noNewGame(actor.competition, match);
    if (refusal) return refusal;
    if (!['none', 'cancelled'].includes(await gameStatus(actor, match)))
      throw conflict('wrong-status', 'That match has a game already.');
    return [{ type: 'game-changed', data: { by: actor.id, match: id, game: newId() } }];
  },
  present: presentMatch,
});

export const matchOperations: readonly Operation[] = [
  listMatches,
  getMatch,
  addMatch,
  replayMatch,
  removeMatch,
  newMatchGame,
];
