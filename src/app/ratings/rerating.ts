import type { Competition } from '../../competitions/competition.ts';
import { ratedResults } from '../../competitions/matches/rated-results.ts';
import type { Game } from '../../engine/game/game.ts';
import { memoize } from '../../memoize.ts';
import { positionOf, type RatedResult } from '../../ratings/ratings.ts';
import type { Database } from '../../store/database.ts';
import { readHashes } from '../../store/log/events.ts';
import { deleteJob } from '../../store/jobs.ts';
import { readRatingWindow, storeRatingChange } from '../../store/competitions/ratings.ts';
import type { App } from '../app.ts';
import { KeyedLock } from '../concurrency/keyed-lock.ts';
import { pacedMap, pause } from '../concurrency/pace.ts';
import type { Folded } from '../streams/followers.ts';
import { playersOf, ratingChange, resultsIn } from './rating-changes.ts';

/** Results in one statement. Every other query waits for the embedded database's, so there it is short. */
const WINDOW = { embedded: 30, server: 100 };

/** Of two windows that are worked out together only one can be stored, so an instance's passes take turns. */
const turnsAt = memoize((_: Database) => new KeyedLock());

/** The jobs whose work a request to this instance is doing. */
const jobsInHand = memoize((_: Database) => new Set<string>());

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

/** Brings ratings into line with a competition, from the position `from` on. */
export async function rateCompetition(
  app: Pick<App, 'competitions' | 'database'>,
  competition: Competition,
  from: string,
): Promise<void> {
  const results = await pacedMap(ratedResults(competition, from), (result) => result);
  const reached = await rerateFrom(app, competition, results, from);
  const latest = reached !== undefined && (await app.competitions.find(competition.id));
  if (latest) await rateCompetition(app, latest, reached);
}

/** Does a rating job's work for the request that made it, and deletes the job. */
export async function rateAheadOfJob(
  app: Pick<App, 'competitions' | 'database'>,
  competition: Competition,
  job: { id: string; payload: { from: string } },
): Promise<void> {
  const inHand = jobsInHand(app.database).add(job.id);
  try {
    await rateCompetition(app, competition, job.payload.from);
    await deleteJob(app.database.prisma, job.id);
  } finally {
    inHand.delete(job.id);
  }
}

export function isInHand({ database }: Pick<App, 'database'>, jobId: string): boolean {
  return jobsInHand(database).has(jobId);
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
): Promise<string | undefined> {
  const size = WINDOW[database.kind];
  const waiting = own.toSorted((a, b) => (a.position < b.position ? -1 : 1));
  let start: string | undefined = from;

  /** Rates one window and moves on from it, or gives false. */
  async function rateWindow(position: string): Promise<boolean> {
    const next = waiting.slice(0, size);
    const window = await readRatingWindow(database.prisma, position, 2 * size + 1, playersOf(next));
    const [end] = [window.steps[2 * size], waiting[size]].flatMap((each) => each?.position ?? []).sort();
    const isInside = (each: { position: string }): boolean => end === undefined || each.position < end;
    const [steps, taken] = [window.steps.filter(isInside), next.filter(isInside)];
    const others = resultsIn(steps).filter(({ stream }) => stream !== id);
    const change = ratingChange({ ...window, steps }, [...others, ...taken]);
    // Even a change of nothing is stored, since that waits for any writer whose steps the read could not see.
    if (!(await storeRatingChange(database.prisma, change, { id, hash: head.hash }))) return false;
    waiting.splice(0, taken.length);
    start = end;
    return true;
  }

  while (start !== undefined) {
    const position: string = start;
    if (position !== from) await pause();
    if (await turnsAt(database).run('ratings', () => rateWindow(position))) continue;
    const [latest] = await readHashes(database.prisma, [id]);
    if (latest?.hash !== head.hash) return position;
  }
  return undefined;
}
