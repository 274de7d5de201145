import { z } from 'zod';
import { sidesHeldBy } from '../../engine/game/seats.ts';
import { luckIn, measured } from '../../engine/luck/player-luck.ts';
import {
  readLuck,
  saveLuck,
  type GameLuck,
  type StatisticsFilter,
  type StoredLuck,
} from '../../store/games/statistics.ts';
import type { App } from '../app.ts';
import { KeyedLock } from '../concurrency/keyed-lock.ts';
import { trialLogOf } from '../games/trials.ts';

/** Some hundreds of games, and a few seconds' work. */
const EVENTS_A_REQUEST = 200_000;

const successFields = {
  trials: z.int(),
  expected: z.number().describe('The successes that the odds promised. Each casualty of a volley is one.'),
  actual: z.int().describe('Those that came.'),
};

export const playerLuckSchema = z
  .strictObject({
    games: z.int().describe('The seeded games that these figures cover.'),
    pending: z
      .int()
      .describe(
        'Seeded games that are not yet counted. Each request counts some hundreds, so ask again until it is 0.',
      ),
    ...successFields,
    opponents: z
      .strictObject(successFields)
      .meta({ id: 'OpponentLuck', description: 'What the odds promised their opponents, and what came.' }),
    probability: z
      .number()
      .describe(
        'A fair deal gives a player this much luck with at most this chance. It is 1 for ordinary or bad luck.',
      ),
  })
  .meta({ id: 'PlayerLuck', description: "The sum of a player's side of each game's luck report." });

type Parts = Pick<App, 'database' | 'games' | 'largeRequests'>;

async function countGames(app: Parts, playerId: string, uncounted: StoredLuck['uncounted']): Promise<void> {
  const counted: GameLuck[] = [];
  let eventsRead = 0;
  for (const { id, events } of uncounted) {
    const { game, trials } = await app.largeRequests.run(events, () => trialLogOf(app, id));
    counted.push({ gameId: id, ...luckIn(trials, sidesHeldBy(game, playerId)) });
    eventsRead += events;
    if (eventsRead >= EVENTS_A_REQUEST) break;
  }
  await saveLuck(app.database.prisma, playerId, counted);
}

/** Requests for one player take turns, so that a crowd counts each game once. */
const counters = new KeyedLock();

/** A game's luck is counted when it is first asked for, and then kept. So play pays nothing for it, and old games need no upgrade. */
export async function luckOfPlayer(
  app: Parts,
  filter: StatisticsFilter,
): Promise<z.infer<typeof playerLuckSchema>> {
  const read = (): Promise<StoredLuck> => readLuck(app.database.prisma, filter);
  let stored = await read();
  if (stored.uncounted.length > 0)
    stored = await counters.run(filter.playerId, async () => {
      await countGames(app, filter.playerId, (await read()).uncounted);
      return read();
    });
  return { ...measured(stored.luck), pending: stored.uncounted.length };
}
