import { z } from 'zod';
import type { Game } from '../../engine/game/game.ts';
import { lockRatings, takeRatingJobs } from '../../store/competitions/ratings.ts';
import { inBulk } from '../../store/installation/bulk.ts';
import { addJobs, type NewJob } from '../../store/jobs.ts';
import type { App } from '../app.ts';
import { awaitJob } from '../jobs/await-job.ts';
import type { JobHandler } from '../jobs/runner.ts';
import type { Folded } from '../streams/followers.ts';
import { rerateFrom } from './rerating.ts';
import { resultsOf } from './results.ts';

/**
 * Brings ratings into line with a game or a competition. It is one transaction, so a reader sees all of a correction
 * or none. It also does every other job for the events that it has read: to stop at its own would rate only the later
 * part of a change that reaches further back.
 */
export const rate: JobHandler<{ streamId: string }> = {
  kind: 'rate',
  payload: z.object({ streamId: z.string() }),
  slots: 1,
  async run(app, { streamId }) {
    const stream = (await app.competitions.find(streamId)) ?? (await app.games.find(streamId));
    if (!stream) return undefined;
    const done = await inBulk(app.database, async (db) => {
      await lockRatings(db);
      // There are none if another instance has rated these events meanwhile, perhaps with later ones.
      const jobs = await takeRatingJobs(db, streamId, stream.head.seq);
      const [from] = jobs.map((job) => job.from).sort();
      if (from !== undefined) await rerateFrom(db, from, streamId, resultsOf(stream, from));
      return jobs;
    });
    for (const { id } of done) app.pubSub.publish(id);
    return undefined;
  },
};

function jobIdOf({ id, head }: Folded): string {
  return `rate:${id}:${head.seq}`;
}

/** The job for a stream whose latest change has added, altered or removed results, the first at the position `from`. */
export function ratingJob(stream: Folded, from: string): NewJob {
  const { id: streamId, head } = stream;
  return {
    id: jobIdOf(stream),
    kind: rate.kind,
    payload: { streamId, seq: head.seq, from },
    runAt: head.at,
  };
}

/** Waits for the rating job of a stream's latest change, if it has one. The change is stored, so this never throws. */
export async function awaitRatings(
  app: Pick<App, 'database' | 'jobsDue' | 'pubSub' | 'report'>,
  stream: Folded,
): Promise<void> {
  await awaitJob(app, jobIdOf(stream)).catch(app.report);
}

/** Adds the job that rates a game outside any competition, if the game has a rated result. */
export async function scheduleRating(app: Pick<App, 'database' | 'jobsDue'>, game: Game): Promise<void> {
  const [result] = resultsOf(game);
  if (!result) return;
  await addJobs(app.database.prisma, [ratingJob(game, result.position)]);
  app.jobsDue.signal();
}
