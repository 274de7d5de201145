import { z } from 'zod';
import { listLeaders } from '../../store/competitions/ratings.ts';
import { query } from '../operations/operation.ts';
import { limitSchema, page, pageSchema } from '../operations/paging.ts';
import { playerRefSchema } from '../players/names.ts';
import { presentRating, standingFields } from './profile.ts';

/**
 * A cursor holds the rank, rating and player of a page's last row, so the next page need not count the rows above
 * it.
 */
const CURSOR = /^(\d{1,9})_(-?\d{1,9}(?:\.\d{1,20})?)_([\w-]+)$/;

const leaderSchema = z
  .strictObject({ rank: z.int(), player: playerRefSchema, ...standingFields })
  .meta({ id: 'Leader', description: 'One line of the leaderboard.' });

export const leaderboard = query({
  name: 'leaderboard',
  tag: 'Ratings',
  summary: 'List players by rating',
  description:
    'Provisional ratings are left out, and a rating becomes provisional again if its player is idle for long.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/leaderboard' },
  input: z.strictObject({
    after: z
      .string()
      .regex(CURSOR, 'must be the `next` of an earlier page')
      .optional()
      .describe('The `next` of the page before.'),
    limit: limitSchema,
  }),
  output: pageSchema('LeaderPage', leaderSchema, z.string()),
  run({ app }, { after = '', limit }) {
    const [, above = 0, rating, playerId] = CURSOR.exec(after) ?? [];
    const last = playerId === undefined ? undefined : { rating: Number(rating), playerId };
    const now = app.now();
    return page(
      limit,
      async (count) =>
        (await listLeaders(app.database.prisma, last, count, now)).map((row, index) => ({
          rank: Number(above) + index + 1,
          player: { id: row.playerId, name: row.name },
          ...presentRating(row, now),
        })),
      (leader) => `${leader.rank}_${leader.rating}_${leader.player.id}`,
    );
  },
});
