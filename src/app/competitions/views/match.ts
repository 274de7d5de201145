import { z } from 'zod';
import { isSettled, type Match } from '../../../competitions/competition.ts';
import { dropoutsIn, substitutes } from '../../../competitions/matches/dropouts.ts';
import { noNewGame, withdrawerOf } from '../../../competitions/matches/matches.ts';
import {
  byeSchema,
  matchResultSchema,
  outcomeSchema,
  scoresSchema,
} from '../../../competitions/matches/outcome.ts';
import { lockedMatches } from '../../../competitions/brackets/rules.ts';
import { memoize } from '../../../memoize.ts';
import { entrantRefSchema, type Roster } from '../players/roster.ts';

export const matchStatusSchema = z.enum(['draft', 'scheduled', 'reported', 'disputed', 'finished']).meta({
  id: 'MatchStatus',
  description:
    'A `reported` match waits for the opponent, and a `disputed` one for an organiser. A published bye is `finished`.',
});

const reportSchema = z
  .strictObject({ outcome: outcomeSchema, scores: scoresSchema.nullable(), by: entrantRefSchema })
  .meta({
    id: 'MatchReport',
    description: 'A result that one player has given, and that does not count yet.',
  });

export const fixtureFields = {
  id: z.string(),
  round: z.int().nullable(),
  roundName: z.string().nullable().describe("Its round's name, such as Semi-final, if it has one."),
  date: z.string().nullable().describe('As 2026-03-14.'),
  home: entrantRefSchema,
  away: entrantRefSchema.nullable().describe('Null for a bye.'),
  bye: byeSchema.nullable(),
};

export const matchSchema = z
  .strictObject({
    ...fixtureFields,
    table: z.int().nullable(),
    game: z.string().nullable().describe("Its game's id. Home takes the scenario's first side."),
    status: matchStatusSchema,
    result: matchResultSchema.nullable(),
    report: reportSchema.nullable(),
    claim: reportSchema.nullable().describe('The result that the opponent gave in disputing the report.'),
    dropouts: z
      .array(entrantRefSchema)
      .describe('Those of its entrants who have dropped out while it is unplayed.'),
    substitute: entrantRefSchema
      .nullable()
      .describe("A latecomer who is free to take a dropout's place. Add that match with `replaces`."),
    withdrawableBy: z
      .string()
      .nullable()
      .describe('The id of the player who added it, while they may withdraw it if its game has not started.'),
    canHaveGame: z
      .boolean()
      .describe('If so, and its `game` is null or cancelled, it can be given a new one.'),
    winnerLocked: z
      .boolean()
      .describe(
        'True in a bracket once someone whom it sent on has played again. Only its scores can then be corrected.',
      ),
    version: z.int().describe('Goes up with each change. Send it as `expectedVersion`.'),
  })
  .meta({ id: 'Match', description: 'A meeting of two entrants, or a bye.' });

export type MatchView = z.infer<typeof matchSchema>;

export function statusOf(match: Match): MatchView['status'] {
  if (isSettled(match)) return 'finished';
  return match.report ? (match.report.disputed ? 'disputed' : 'reported') : 'scheduled';
}

export function viewFixture(
  roster: Roster,
  { id, round, date, home, away, bye }: Pick<Match, Exclude<keyof typeof fixtureFields, 'roundName'>>,
): Pick<MatchView, keyof typeof fixtureFields> {
  return {
    id,
    round,
    roundName: roster.competition.roundNames.get(round ?? 0) ?? null,
    date,
    home: roster.entrant(home),
    away: away === null ? null : roster.entrant(away),
    bye,
  };
}

const lockedIn = memoize(lockedMatches);
const substitutesIn = memoize(substitutes);

export function viewMatch(roster: Roster, match: Match): MatchView {
  const { table, game, result, report, claim, version } = match;
  const { competition } = roster;
  const { id, round, roundName, date, home, away, bye } = viewFixture(roster, match);
  const dropouts = dropoutsIn(competition, match);
  const free = dropouts.length > 0 ? substitutesIn(competition).get(id) : undefined;
  const substitute = free?.find((entrant) => !roster.isSuspended(entrant));
  return {
    id,
    round,
    roundName,
    date,
    home,
    away,
    bye,
    table,
    game,
    status: statusOf(match),
    result,
    report: report && { outcome: report.outcome, scores: report.scores, by: roster.entrant(report.entrant) },
    claim: claim && { outcome: claim.outcome, scores: claim.scores, by: roster.entrant(claim.entrant) },
    dropouts: dropouts.map((entrant) => roster.entrant(entrant)),
    substitute: substitute === undefined ? null : roster.entrant(substitute),
    withdrawableBy: withdrawerOf(competition, match),
    canHaveGame: !noNewGame(competition, match),
    winnerLocked: lockedIn(competition).has(id),
    version,
  };
}
