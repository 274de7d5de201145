import { z } from 'zod';
import { afterIdling, finishedAt, SETTLED_DEVIATION, UNRATED } from '../../ratings/ratings.ts';
import { findPlayer, readNames, type PlayerRow } from '../../store/players/players.ts';
import {
  listHistory,
  readRatingWithHistory,
  type HistoryRow,
  type LatestRating,
} from '../../store/competitions/ratings.ts';
import type { App } from '../app.ts';
import { query, timeSchema } from '../operations/operation.ts';
import { DEFAULT_LIMIT, limitSchema, page, pageSchema } from '../operations/paging.ts';
import { notFound } from '../operations/problem.ts';
import { playerRefSchema } from '../players/names.ts';

const ratingFields = {
  rating: z.number(),
  deviation: z.number().describe('How unsure the rating is. It grows for each week without a result.'),
  volatility: z.number(),
};

export const standingFields = {
  ...ratingFields,
  provisional: z.boolean().describe('True while the deviation is above 110.'),
  record: z
    .strictObject({ played: z.int(), won: z.int(), drawn: z.int(), lost: z.int() })
    .meta({ id: 'RatedRecord', description: "A player's rated results." }),
};

const changeSchema = z
  .strictObject({
    at: timeSchema,
    opponent: playerRefSchema,
    score: z.number().describe('1 for a win, 0.5 for a draw and 0 for a loss.'),
    game: z.string().nullable().describe('The game, outside a competition.'),
    competition: z.string().nullable(),
    match: z.string().nullable(),
    ...ratingFields,
  })
  .meta({ id: 'RatingChange', description: 'One rated result, and the rating after it.' });

/** A player's rating as it is `now`. `row` is null if they have no rated result. */
export function presentRating(
  row: LatestRating | null,
  now: Date,
): z.infer<z.ZodObject<typeof standingFields>> {
  const rating = row ? afterIdling(row, row.playedAt, now.toISOString()) : UNRATED;
  const { won = 0, drawn = 0, lost = 0 } = row ?? {};
  return {
    ...rating,
    provisional: rating.deviation > SETTLED_DEVIATION,
    record: { played: won + drawn + lost, won, drawn, lost },
  };
}

async function presentSteps(
  app: Pick<App, 'database'>,
  steps: readonly HistoryRow[],
): Promise<z.infer<typeof changeSchema>[]> {
  const names = await readNames(
    app.database.prisma,
    steps.map(({ opponentId }) => opponentId),
  );
  return steps.map(({ position, opponentId, score, streamId, matchId, rating, deviation, volatility }) => ({
    at: finishedAt(position),
    opponent: { id: opponentId, name: names.get(opponentId) ?? null },
    score,
    game: matchId === null ? streamId : null,
    competition: matchId === null ? null : streamId,
    match: matchId,
    rating,
    deviation,
    volatility,
  }));
}

async function playerWith(app: Pick<App, 'database'>, id: string): Promise<PlayerRow> {
  const found = await findPlayer(app.database.prisma, id);
  if (!found) throw notFound('player');
  return found;
}

export const player = query({
  name: 'player',
  tag: 'Ratings',
  summary: "Get a player's rating, its history and their record",
  access: 'anyone',
  route: { method: 'GET', path: '/v1/players/{id}' },
  input: z.strictObject({ id: z.string() }),
  output: z
    .strictObject({
      ...playerRefSchema.shape,
      createdAt: timeSchema,
      ...standingFields,
      history: z
        .array(changeSchema)
        .describe(
          `Their latest ${DEFAULT_LIMIT} rated results, oldest first. A private game is shown only to those who may see it.`,
        ),
    })
    .meta({ id: 'PlayerProfile', description: 'A player and their Glicko-2 rating.' }),
  cost: 5,
  async run({ app, caller }, { id }) {
    const { prisma } = app.database;
    const { name, createdAt } = await playerWith(app, id);
    const viewer = caller?.playerId ?? null;
    const { rating, history } = await readRatingWithHistory(prisma, { playerId: id, viewer }, DEFAULT_LIMIT);
    return {
      id,
      name,
      createdAt: createdAt.toISOString(),
      ...presentRating(rating, app.now()),
      history: await presentSteps(app, history),
    };
  },
});

export const ratingHistory = query({
  name: 'ratingHistory',
  tag: 'Ratings',
  summary: "Page through all of a player's rated results",
  description: 'Newest first. A private game is shown only to those who may see it.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/players/{id}/ratings', id: 'playerId' },
  input: z.strictObject({
    playerId: z.string(),
    after: z
      .string()
      .regex(/^[\dTZ:.-]+_[\w-]+_\d{10}$/, 'must be the `next` of an earlier page')
      .optional()
      .describe('The `next` of the page before.'),
    limit: limitSchema,
  }),
  output: pageSchema('RatingChangePage', changeSchema, z.string()),
  async run({ app, caller }, { playerId, after, limit }) {
    const viewer = caller?.playerId ?? null;
    await playerWith(app, playerId);
    const { items, next } = await page(
      limit,
      (count) => listHistory(app.database.prisma, { playerId, viewer, before: after }, count),
      ({ position }) => position,
    );
    return { items: await presentSteps(app, items), next };
  },
});
