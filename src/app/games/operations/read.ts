import { z } from 'zod';
import { listGames } from '../../../store/games/listings.ts';
import { query } from '../../operations/operation.ts';
import { page, pageInput, pageSchema, seqSchema } from '../../operations/paging.ts';
import { requireSeq, visit } from '../access.ts';
import { gameFilters, viewerAndPlayer } from '../filters.ts';
import { namer, presentGame } from '../views/present.ts';
import { gameSchema, gameSummarySchema, statusSchema } from '../views/shapes.ts';
import type { NamelessSummary } from '../views/summary.ts';

export const atSchema = seqSchema
  .min(1)
  .optional()
  .describe('As it stood after this event. The default is the latest.');

export const game = query({
  name: 'game',
  tag: 'Games',
  summary: 'Get a game',
  description: 'As the caller may see it. A private game is not found by outsiders.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}' },
  input: z.strictObject({ id: z.string(), at: atSchema }),
  output: gameSchema,
  async run(call, { id, at }) {
    const { game: latest, known } = await visit(call, id);
    requireSeq(latest, 'at', at ?? 1);
    return presentGame(call, await call.app.games.rewind(latest, at ?? latest.head.seq), known);
  },
});

const meSchema = z.literal('me', 'the only value is "me"').optional();

export const games = query({
  name: 'games',
  tag: 'Games',
  summary: 'List games, newest first',
  description: 'Private games are listed only for their own players. `joinable=true` is the lobby.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games' },
  input: z.strictObject({
    ...gameFilters,
    status: statusSchema.optional(),
    toAct: meSchema.describe('`me`: games where it is my move.'),
    invited: meSchema.describe('`me`: games where a seat is reserved for me.'),
    joinable: z.boolean().optional().describe('Whether a seat is open to anyone.'),
    ...pageInput,
  }),
  output: pageSchema('GamePage', gameSummarySchema, z.string()),
  async run({ app, caller }, { player, toAct, invited, limit, ...rest }) {
    const filter = {
      ...rest,
      ...viewerAndPlayer(caller, player, toAct, invited),
      awaited: toAct === 'me',
      invited: invited === 'me',
    };
    const { items, next } = await page(
      limit,
      (count) => listGames<NamelessSummary>(app.database.prisma, filter, count),
      ({ id }) => id,
    );
    return { items: items.map(await namer(app, items)), next };
  },
});
