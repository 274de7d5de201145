import { z } from 'zod';
import { bracketRules } from '../../../competitions/brackets/rules.ts';
import { BRACKET_PARTS } from '../../../competitions/brackets/ties.ts';
import { publishedRounds, type Competition } from '../../../competitions/competition.ts';
import { roundNumberSchema } from '../../../competitions/settings.ts';
import type { App } from '../../app.ts';
import { query, type Operation } from '../../operations/operation.ts';
import { pageSchema } from '../../operations/paging.ts';
import { refused } from '../../operations/problem.ts';
import { competitionIdInput, under } from '../changes/change.ts';
import { pageOf, wholeListInput } from '../cursor.ts';
import { resultsCsv, roundCsv } from '../files/exports.ts';
import { live } from './live.ts';
import { entrantRefSchema, rosterOf } from '../players/roster.ts';
import { matchSchema, viewMatch } from '../views/match.ts';
import { roundSchema, viewPublished, viewRound } from '../views/round.ts';
import { competitionSize } from '../size.ts';

const readsRounds = {
  tag: 'Rounds',
  access: 'anyone',
  input: z.strictObject(competitionIdInput),
  cost: 100,
} as const;

const listRounds = query({
  ...readsRounds,
  name: 'rounds',
  summary: 'List the rounds, drafts included',
  description: 'In order. `Accept: text/csv` gives the results file.',
  route: under('GET', '/rounds', { alternatives: [resultsCsv] }),
  input: z.strictObject({ ...competitionIdInput, ...wholeListInput }),
  output: pageSchema('RoundPage', roundSchema, z.string()),
  size: competitionSize,
  async run({ app }, { competitionId, ...paging }) {
    const competition = await app.competitions.load(competitionId);
    const roster = await rosterOf(app, competition);
    const published = publishedRounds(competition);
    const numbers = [...published.keys(), ...competition.drafts.keys()].sort((a, b) => a - b);
    const { items, next } = await pageOf(numbers, String, paging);
    return { items: items.map((number) => viewRound(roster, competition, number, published)), next };
  },
});

const round = query({
  ...readsRounds,
  name: 'round',
  summary: 'Get a round',
  description: '`Accept: text/csv` gives a sheet to fill in and import.',
  route: under('GET', '/rounds/{number}', { alternatives: [roundCsv] }),
  input: z.strictObject({ ...competitionIdInput, number: roundNumberSchema }),
  output: roundSchema,
  cost: 20,
  async run({ app }, { competitionId, number }) {
    const competition = await app.competitions.load(competitionId);
    return viewRound(await rosterOf(app, competition), competition, number);
  },
});

const livePairings = live({
  name: 'livePairings',
  tag: 'Rounds',
  summary: 'Follow the latest published round',
  description: 'Sent at once, and again when a round is published or one of its matches changes.',
  path: '/rounds/stream',
  output: z
    .strictObject({ round: roundSchema.nullable().describe('Null until a round is published.') })
    .meta({ id: 'Pairings', description: 'The latest published round, if there is one.' }),
  cost: 20,
  async present(app, competition) {
    const latest = [...publishedRounds(competition)].at(-1);
    return { round: latest ? viewPublished(await rosterOf(app, competition), ...latest) : null };
  },
});

const placeSchema = entrantRefSchema.nullable().describe('Null for a place that is empty, or not yet won.');

const tieSchema = z
  .strictObject({
    table: z.int(),
    home: placeSchema,
    away: placeSchema,
    winner: placeSchema,
    bye: z.boolean().describe('True when one of its places is known to stay empty.'),
    matches: z.array(matchSchema).describe('The match and its replays. Empty until the round is published.'),
  })
  .meta({
    id: 'BracketTie',
    description: 'In a knockout, its winner goes to table ⌈table / 2⌉ of the next round.',
  });

const partSchema = z
  .enum(BRACKET_PARTS)
  .meta({ id: 'BracketPart', description: 'One of the two brackets of a double elimination, or its final.' });

const bracketSchema = z
  .strictObject({
    rounds: z.array(
      z
        .strictObject({
          number: z.int(),
          part: partSchema.nullable().describe('Null in a knockout.'),
          ties: z.array(tieSchema),
        })
        .meta({
          id: 'BracketRound',
          description: 'One round of one bracket. The upper and the lower can share a number.',
        }),
    ),
    champion: entrantRefSchema.nullable().describe('Null until the final is decided.'),
  })
  .meta({ id: 'Bracket', description: 'Every round up to the final, as far as it is known.' });

async function presentBracket(
  app: Pick<App, 'database'>,
  competition: Competition,
): Promise<z.infer<typeof bracketSchema>> {
  const bracket = bracketRules(competition)?.bracket(competition);
  if (!bracket)
    throw refused({ code: 'wrong-format', detail: 'Only a knockout or a double elimination has a bracket.' });
  const roster = await rosterOf(app, competition);
  const place = (id: string | null): z.infer<typeof placeSchema> => (id === null ? null : roster.entrant(id));
  const rounds = bracket.rounds.map(({ number, part, ties }) => ({
    number,
    part,
    ties: ties.map(({ table, home, away, winner, bye, matches }) => ({
      table,
      home: place(home),
      away: place(away),
      winner: place(winner),
      bye,
      matches: matches.map((match) => viewMatch(roster, match)),
    })),
  }));
  return { rounds, champion: place(bracket.champion) };
}

/** A bracket has far fewer rounds than a league can. */
const BRACKET_COST = 80;

const getBracket = query({
  ...readsRounds,
  cost: BRACKET_COST,
  name: 'bracket',
  summary: 'Get the bracket of a knockout or a double elimination',
  route: under('GET', '/bracket'),
  output: bracketSchema,
  run: async ({ app }, { competitionId }) => presentBracket(app, await app.competitions.load(competitionId)),
});

const liveBracket = live({
  name: 'liveBracket',
  tag: 'Rounds',
  summary: 'Follow the bracket',
  description: 'Sent at once, and again whenever it changes.',
  path: '/bracket/stream',
  output: bracketSchema,
  cost: BRACKET_COST,
  present: presentBracket,
});

export const roundOperations: readonly Operation[] = [
  listRounds,
  round,
  livePairings,
  getBracket,
  liveBracket,
];
