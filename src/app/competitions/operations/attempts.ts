import { z } from 'zod';
import { entrantOf, type Attempt, type Competition } from '../../../competitions/competition.ts';
import * as ladder from '../../../competitions/matches/ladder.ts';
import { amountSchema } from '../../../competitions/settings.ts';
import { newId } from '../../ids.ts';
import { doneSchema, query, type Operation } from '../../operations/operation.ts';
import { page, pageSchema } from '../../operations/paging.ts';
import { forbidden, notFound, refused } from '../../operations/problem.ts';
import { change, competitionIdInput, under } from '../changes/change.ts';
import type { Moment } from '../changes/commit.ts';
import { cursorInput, valuesAfter } from '../cursor.ts';
import { syncGames } from '../games/sync.ts';
import { entrantRefSchema, rosterOf, type Roster } from '../players/roster.ts';

const attemptSchema = z
  .strictObject({
    id: z.string(),
    entrant: entrantRefSchema,
    game: z.string().nullable(),
    status: z.enum(['playing', 'scored', 'abandoned']).meta({
      id: 'AttemptStatus',
      description: 'A game that is conceded or timed out is abandoned: it uses an attempt, and has no score.',
    }),
    score: z.number().nullable(),
    ruled: z.boolean().describe('True when an organiser gave the score.'),
  })
  .meta({ id: 'Attempt', description: "One go at a ladder's scenario." });

type AttemptView = z.infer<typeof attemptSchema>;

const scoreSchema = amountSchema.nullable().describe('Null for an abandoned attempt.');

function viewAttempt(roster: Roster, attempt: Attempt): AttemptView {
  return { ...attempt, entrant: roster.entrant(attempt.entrant) };
}

function attemptIn(competition: Competition, id: string | undefined): Attempt {
  const attempt = competition.attempts.get(id ?? '');
  if (!attempt) throw notFound('attempt');
  return attempt;
}

async function presentAttempt({ app, competition }: Moment, id: string | undefined): Promise<AttemptView> {
  const attempt = attemptIn(competition, id);
  await syncGames(app, competition.id, [attempt.game]);
  return viewAttempt(await rosterOf(app, competition), attempt);
}

const startAttempt = change({
  name: 'startAttempt',
  tag: 'Ladders',
  summary: 'Start an attempt, or record one from a real table',
  description:
    'An entrant sends no fields, and gets a game, which nobody may fork while it runs. An organiser records an attempt with `entrant` and `score`.',
  by: 'either',
  route: under('POST', '/attempts', { status: 201 }),
  input: z.strictObject({
    ...competitionIdInput,
    entrant: z.string().optional().describe("An entrant's id."),
    score: scoreSchema.optional(),
  }),
  output: attemptSchema,
  decide(actor, { entrant: id, score }) {
    const { competition } = actor;
    const entrant = id === undefined ? entrantOf(competition, actor.id) : actor.entrantAt(['entrant'], id);
    if (!entrant) throw forbidden('Only an entrant has attempts. Enter first.');
    if (score !== undefined) {
      actor.requireOrganiser();
      return ladder.recordAttempt(competition, actor.id, entrant, score);
    }
    actor.requireToBe(
      entrant.player,
      'Only the entrant may start their attempt. An organiser sends `score`.',
    );
    const { format, games } = competition.settings;
    if (format === 'ladder' && games === 'none')
      throw refused({
        code: 'wrong-format',
        detail: 'This ladder makes no games. An organiser records each attempt.',
      });
    return ladder.startAttempt(competition, actor.id, entrant, newId());
  },
  present: (moment) =>
    presentAttempt(moment, moment.events.find((event) => event.type === 'attempt-started')?.data.attempt),
});

const scoreAttempt = change({
  name: 'scoreAttempt',
  tag: 'Ladders',
  summary: "Rule on an attempt's score",
  description: 'It cancels the unfinished game.',
  by: 'organiser',
  route: under('PUT', '/attempts/{attempt}/score'),
  input: z.strictObject({ ...competitionIdInput, attempt: z.string(), score: scoreSchema }),
  output: attemptSchema,
  decide: ({ competition, id }, { attempt, score }) =>
    ladder.ruleOnAttempt(id, attemptIn(competition, attempt), score),
  present: (moment, { attempt }) => presentAttempt(moment, attempt),
});

const removeAttempt = change({
  name: 'removeAttempt',
  tag: 'Ladders',
  summary: 'Remove an attempt that was made by mistake',
  description: 'The entrant has it to use again. It cancels the unfinished game.',
  by: 'organiser',
  route: under('DELETE', '/attempts/{attempt}', { status: 204 }),
  input: z.strictObject({ ...competitionIdInput, attempt: z.string() }),
  output: doneSchema,
  decide: ({ competition, id }, { attempt }) => ladder.removeAttempt(id, attemptIn(competition, attempt)),
  async present({ app, competition, events }) {
    const games = events.map((event) => (event.type === 'attempt-removed' ? event.data.game : null));
    await syncGames(app, competition.id, games);
    return true as const;
  },
});

const attempts = query({
  name: 'attempts',
  tag: 'Ladders',
  summary: "List a ladder's attempts",
  description: 'Oldest first.',
  access: 'anyone',
  route: under('GET', '/attempts'),
  input: z.strictObject({
    ...competitionIdInput,
    entrant: z.string().optional().describe("An entrant's id."),
    ...cursorInput,
  }),
  output: pageSchema('AttemptPage', attemptSchema, z.string()),
  cost: 10,
  async run({ app }, { competitionId, entrant, after, limit }) {
    const competition = await app.competitions.load(competitionId);
    const roster = await rosterOf(app, competition);
    const wanted = valuesAfter(competition.attempts, after).filter(
      (each) => entrant === undefined || each.entrant === entrant,
    );
    return page(
      limit,
      async (count) => wanted.slice(0, count).map((each) => viewAttempt(roster, each)),
      ({ id }) => id,
    );
  },
});

export const attemptOperations: readonly Operation[] = [startAttempt, scoreAttempt, removeAttempt, attempts];
