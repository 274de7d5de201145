import type { Competition } from '../../competitions/competition.ts';
import { ratedResults } from '../../competitions/rated-results.ts';
import type { Game } from '../../engine/game/game.ts';
import { positionOf, rateInOrder, SETTLED_DEVIATION, type RatedResult } from '../../ratings/ratings.ts';
import type { Queries } from '../../store/database.ts';
import { readHashes } from '../../store/events.ts';
import {
  insertSteps,
  lockRatings,
  readLastSteps,
  readStepsOfStream,
  refreshRatings,
  takeStepsFrom,
  type StepRow,
} from '../../store/ratings.ts';
import type { App } from '../app.ts';
import type { Folded } from '../streams/followers.ts';

/** Long, because correcting an early result recomputes every later rating. */
const LONGEST_RERATING = 300_000;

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
  await reconcile(app, game, ratedResultsOfGame(game));
}

/** False when the competition has moved on, and must be loaded again. */
export function rateCompetition(app: Pick<App, 'database'>, competition: Competition): Promise<boolean> {
  return reconcile(app, competition, ratedResults(competition));
}

/**
 * Makes one stream's stored results equal `results`, and recomputes ratings from the first difference. It is
 * idempotent.
 */
function reconcile(
  app: Pick<App, 'database'>,
  { id, head }: Folded,
  results: readonly RatedResult[],
): Promise<boolean> {
  return app.database.prisma.$transaction(
    async (db) => {
      await lockRatings(db);
      const [latest] = await readHashes(db, [id]);
      if (latest?.hash !== head.hash) return false;

      const from = firstDifference(resultsIn(await readStepsOfStream(db, id)), results);
      if (from === undefined) return true;
      const undone = await takeStepsFrom(db, from);
      const others = resultsIn(undone).filter(({ stream }) => stream !== id);
      const own = results.filter(({ position }) => position >= from);
      await rate(
        db,
        [...others, ...own],
        undone.map(({ playerId }) => playerId),
      );
      return true;
    },
    { timeout: LONGEST_RERATING },
  );
}

/** Adds results that come after every stored step. `alsoChanged` are players who have just lost steps. */
export async function rate(
  db: Queries,
  results: readonly RatedResult[],
  alsoChanged: readonly string[] = [],
): Promise<void> {
  const players = [...new Set([...results.flatMap(({ home, away }) => [home, away]), ...alsoChanged])];
  const before = new Map((await readLastSteps(db, players)).map((step) => [step.playerId, step]));
  const steps = rateInOrder(results, before).map(({ result, player, opponent, ...step }) => ({
    position: result.position,
    streamId: result.stream,
    matchId: result.match,
    playerId: player,
    opponentId: opponent,
    ...step,
  }));
  await insertSteps(db, steps);
  await refreshRatings(db, players, SETTLED_DEVIATION);
}

/** Each result has two steps. Which player is called home makes no difference to a rating. */
export function resultsIn(steps: readonly StepRow[]): RatedResult[] {
  return steps
    .filter(({ playerId, opponentId }) => playerId < opponentId)
    .map(({ position, streamId, matchId, playerId, opponentId, score }) => ({
      position,
      stream: streamId,
      match: matchId,
      home: playerId,
      away: opponentId,
      score,
    }));
}

function firstDifference(stored: readonly RatedResult[], wanted: readonly RatedResult[]): string | undefined {
  const unmatched = new Map<string, string>();
  for (const { position, home, away, score } of [...stored, ...wanted]) {
    const key = [position, ...(home < away ? [home, away, score] : [away, home, 1 - score])].join();
    if (!unmatched.delete(key)) unmatched.set(key, position);
  }
  return [...unmatched.values()].sort()[0];
}
