import type { Competition } from '../../competitions/competition.ts';
import { ratedResults } from '../../competitions/rated-results.ts';
import type { Game } from '../../engine/game/game.ts';
import { positionOf, type RatedResult } from '../../ratings/ratings.ts';
import { readHashes } from '../../store/events.ts';
import { deleteJob } from '../../store/jobs.ts';
import { lockRatings, readStepsFrom } from '../../store/ratings.ts';
import type { App } from '../app.ts';
import type { Folded } from '../streams/followers.ts';
import { rate, resultsIn } from './steps.ts';

/** Results in one transaction. Every other query waits for the embedded database's, so there it is short. */
const WINDOW = { embedded: 25, server: 100 };

/** The rated result of a game outside any competition. A competition's game is rated through its match. */
export function ratedResultsOfGame({ id, setup, seats, result, head }: Game): RatedResult[] {
  const [home, away] = seats;
  if (!setup.rated || setup.competition !== null || !result || !home?.playerId || !away?.playerId) return [];
  const score = result.winner === null ? 0.5 : Number(result.winner === home.side);
  return [
    {
      position: positionOf(id, head),
      stream: id,
      match: null,
      home: home.playerId,
      away: away.playerId,
      score,
    },
  ];
}

export async function rateGame(app: Pick<App, 'database'>, game: Game): Promise<void> {
  const results = ratedResultsOfGame(game);
  if (results[0]) await rerateFrom(app, game, results, results[0].position);
}

/** Brings ratings into line with a competition, from the position `from` on. It deletes the job `jobId` as it ends. */
export async function rateCompetition(
  app: Pick<App, 'competitions' | 'database'>,
  competition: Competition,
  from: string,
  jobId?: string,
): Promise<void> {
  const reached = await rerateFrom(app, competition, ratedResults(competition, from), from, jobId);
  const latest = reached !== undefined && (await app.competitions.find(competition.id));
  if (latest) await rateCompetition(app, latest, reached, jobId);
}

/**
 * Makes one stream's stored results from `from` on equal `own`, and works out every rating from there to the end, a
 * window at a time. Passes may overlap: whatever one changes, it goes on to carry through all that comes later. It is
 * idempotent. If the stream moves on meanwhile, it stops, and gives the position that it had reached.
 */
async function rerateFrom(
  { database }: Pick<App, 'database'>,
  { id, head }: Folded,
  own: readonly RatedResult[],
  from: string,
  jobId?: string,
): Promise<string | undefined> {
  const size = WINDOW[database.kind];
  const waiting = own.toSorted((a, b) => (a.position < b.position ? -1 : 1));
  for (let start: string | undefined = from; start !== undefined;) {
    const position: string = start;
    const window = await database.prisma.$transaction(async (db) => {
      await lockRatings(db);
      const [latest] = await readHashes(db, [id]);
      if (latest?.hash !== head.hash) return undefined;
      const stored = await readStepsFrom(db, position, 2 * size + 1);
      const [end] = [stored[2 * size], waiting[size]].flatMap((next) => next?.position ?? []).sort();
      const isInside = (each: { position: string }): boolean => end === undefined || each.position < end;
      const [replaced, taken] = [stored.filter(isInside), waiting.slice(0, size).filter(isInside)];
      await rate(db, [...resultsIn(replaced).filter(({ stream }) => stream !== id), ...taken], replaced);
      if (end === undefined && jobId !== undefined) await deleteJob(db, jobId);
      return { end, taken: taken.length };
    });
    if (!window) return position;
    waiting.splice(0, window.taken);
    start = window.end;
  }
  return undefined;
}
