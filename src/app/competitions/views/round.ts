import { z } from 'zod';
import { publishedRounds, type Competition, type Match } from '../../../competitions/competition.ts';
import { WARNING_CODES, warningsAbout } from '../../../competitions/rounds/warnings.ts';
import { notFound } from '../../operations/problem.ts';
import { entrantRefSchema, type Roster } from '../players/roster.ts';
import { matchSchema, viewFixture, viewMatch } from './match.ts';

const warningSchema = z
  .strictObject({
    code: z
      .enum(WARNING_CODES)
      .meta({ id: 'DraftWarningCode', description: 'What may be amiss with a draft.' }),
    detail: z.string(),
    entrants: z.array(entrantRefSchema),
  })
  .meta({
    id: 'DraftWarning',
    description: 'Something to know before publishing a draft. It stops nothing.',
  });

export const roundSchema = z
  .strictObject({
    number: z.int(),
    name: z.string().nullable().describe('Such as Semi-final, if a results file named it.'),
    status: z.enum(['draft', 'published']).meta({
      id: 'RoundStatus',
      description: 'A `draft` can still be paired again or edited. Once `published`, its matches are played.',
    }),
    stale: z.boolean().describe('True for a draft that must be paired again before it can be published.'),
    matches: z.array(matchSchema),
    warnings: z.array(warningSchema),
  })
  .meta({ id: 'Round', description: 'The matches of one round, by table.' });

export type RoundView = z.infer<typeof roundSchema>;

export function viewPublished(roster: Roster, number: number, matches: readonly Match[]): RoundView {
  return {
    number,
    name: roster.competition.roundNames.get(number) ?? null,
    status: 'published',
    stale: false,
    matches: matches.map((match) => viewMatch(roster, match)),
    warnings: [],
  };
}

function viewDraft(roster: Roster, competition: Competition, number: number): RoundView {
  const draft = competition.drafts.get(number);
  if (!draft) throw notFound('round');
  const unplayed = {
    game: null,
    status: 'draft',
    result: null,
    report: null,
    claim: null,
    substitute: null,
    withdrawableBy: null,
    canHaveGame: false,
    winnerLocked: false,
    version: 0,
  } as const;
  return {
    number,
    name: roster.competition.roundNames.get(number) ?? null,
    status: 'draft',
    stale: draft.revision !== competition.revision,
    matches: draft.pairings.map(({ match: id, table, ...sides }) => ({
      ...viewFixture(roster, { id, round: number, date: null, ...sides }),
      table,
      dropouts: [],
      ...unplayed,
    })),
    warnings: warningsAbout(competition, number, (id) => roster.isSuspended(id)).map((warning) => ({
      ...warning,
      entrants: warning.entrants.map((id) => roster.entrant(id)),
    })),
  };
}

export function viewRound(
  roster: Roster,
  competition: Competition,
  number: number,
  published = publishedRounds(competition),
): RoundView {
  const matches = published.get(number);
  return matches ? viewPublished(roster, number, matches) : viewDraft(roster, competition, number);
}
