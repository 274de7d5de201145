import { z } from 'zod';
import type { Game } from '../../../engine/game/game.ts';
import { RELEASE } from '../../../release.ts';
import { findReview, readMoments, saveReview, type ReviewStep } from '../../../store/games/reviews.ts';
import { addJobWithin } from '../../../store/jobs.ts';
import type { App } from '../../app.ts';
import { THREAD_COUNT } from '../../concurrency/threads.ts';
import type { JobHandler } from '../../jobs/runner.ts';
import type judge from './judge.ts';

const JUDGE = new URL('judge', import.meta.url);

/** How many reviews one player may have in the queue. Callers with no token count as one player. */
export const QUEUED_EACH = 5;
const STRANGERS = 'strangers';

/** Each turn reads the whole log again, so a very long game has longer turns. */
const TURN_MS = { least: 1000, perEvent: 0.5 };

/** A restore can give a game another ending, and a release can have another judge. Either makes it another review. */
export function reviewIdOf({ head }: Game): string {
  return `${head.hash} ${RELEASE.version}`;
}

async function takeTurn(
  { database, games, botThreads, report }: Pick<App, 'database' | 'games' | 'botThreads' | 'report'>,
  game: Game,
): Promise<ReviewStep> {
  const moments = await readMoments(database.prisma, reviewIdOf(game));
  const events = await games.allEvents(game.id, 0, game.head.seq);
  const milliseconds = Math.max(TURN_MS.least, TURN_MS.perEvent * events.length);
  try {
    return await botThreads.run<typeof judge>(JUDGE, { events, moments, milliseconds });
  } catch (error) {
    report(error);
    return { failed: true };
  }
}

const payloadSchema = z.object({ gameId: z.string() });

/**
 * Works out a review in short turns, each of which is stored. So players take turns however long their games are, and
 * a restart loses one turn at most. It uses the bots' threads, and leaves half of them free.
 */
export const reviewJob: JobHandler<z.infer<typeof payloadSchema>> = {
  kind: 'review',
  payload: payloadSchema,
  slots: Math.max(1, Math.floor(THREAD_COUNT / 2)),
  share: 1,
  async run(app, { gameId }) {
    const { prisma } = app.database;
    const game = await app.games.find(gameId);
    if (game?.status !== 'finished') return undefined;
    const stored = await findReview(prisma, reviewIdOf(game));
    if (stored?.result || stored?.failed) return undefined;
    const step = await takeTurn(app, game);
    await saveReview(prisma, reviewIdOf(game), step, app.now());
    return 'progress' in step ? { runAt: app.now() } : undefined;
  },
};

/** Does nothing if the review is queued already, or if the player's share of the queue is full. */
export async function queueReview(
  app: Pick<App, 'database' | 'jobsDue' | 'now'>,
  gameId: string,
  playerId: string | null,
): Promise<void> {
  const job = {
    id: `review:${gameId}`,
    kind: reviewJob.kind,
    payload: { gameId },
    runAt: app.now().toISOString(),
    owner: playerId ?? STRANGERS,
  };
  if (await addJobWithin(app.database.prisma, job, QUEUED_EACH)) app.jobsDue.signal();
}
