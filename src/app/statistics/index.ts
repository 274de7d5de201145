import { z } from 'zod';
import { readResults } from '../../store/games/statistics.ts';
import { findPlayer } from '../../store/players/players.ts';
import { query } from '../operations/operation.ts';
import { notFound } from '../operations/problem.ts';
import { luckOfPlayer, playerLuckSchema } from './luck.ts';
import { presentResults, resultFields } from './results.ts';

export const playerStatistics = query({
  name: 'playerStatistics',
  tag: 'Players',
  summary: "Get a player's results by scenario, side and opponent, and their luck",
  description:
    'It covers their finished games, rated or not, except forks. A private game counts only for those who may see it. A game with real cards has a result and no luck, and one where they held both seats has luck and no result.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/players/{id}/statistics', id: 'playerId' },
  input: z.strictObject({ playerId: z.string() }),
  output: z
    .strictObject({ ...resultFields, luck: playerLuckSchema })
    .meta({ id: 'PlayerStatistics', description: "A player's results and luck." }),
  cost: 100,
  async run({ app, caller }, { playerId }) {
    const { prisma } = app.database;
    if (!(await findPlayer(prisma, playerId))) throw notFound('player');
    const filter = { playerId, viewer: caller?.playerId ?? null };
    const results = presentResults(await readResults(prisma, filter));
    return { ...results, luck: await luckOfPlayer(app, filter) };
  },
});
