import { z } from 'zod';
import { deadlineOf, timeOut } from '../../../engine/game/clock.ts';
import type { Game } from '../../../engine/game/game.ts';
import { readPlans } from '../../../store/games/plans.ts';
import type { App } from '../../app.ts';
import { extendedDeadline, outagesFor } from '../../clocks/deadlines.ts';
import type { JobHandler } from '../../jobs/runner.ts';
import { warningTime, warnOfClock } from '../../notices/push/clock-warning.ts';
import { followPlan } from './planning.ts';

/** How soon to look again at a side whose plan has yet to move. */
const RECHECK_MS = 1000;

/** `warned` is the `askedAt` of the last move whose player was warned. */
const payloadSchema = z.object({ gameId: z.string(), warned: z.string().optional() });

/** When the side to act may be timed out, by the outages on record. Undefined if no clock is running. */
async function dueTime(app: Pick<App, 'heartbeat'>, game: Game): Promise<number | undefined> {
  const timed = { clock: game.setup.clock, deadline: deadlineOf(game) };
  const deadline = extendedDeadline(timed, await outagesFor(app, [timed]));
  return deadline === null ? undefined : Date.parse(deadline) + app.heartbeat.times.graceMs;
}

/** A side whose plan is in force has given its move, and the delay is the service's own. */
async function awaitsPlan(app: Pick<App, 'database' | 'games' | 'now'>, game: Game): Promise<boolean> {
  const row = (await readPlans(app.database.prisma, game.id)).find(({ side }) => side === game.toAct[0]);
  const left = await followPlan(app, game, row);
  return left !== undefined && !left.stop;
}

/**
 * One job serves a whole game. Moves and outages only push the deadline later, so the job checks it on waking and
 * reschedules itself. It wakes early once in each move, to warn of a clock that is running low. Nothing else commits
 * a timeout: a late move that arrives first is played.
 */
export const timeout: JobHandler<z.infer<typeof payloadSchema>> = {
  kind: 'timeout',
  payload: payloadSchema,
  slots: 32,
  async run(app, { gameId, warned }) {
    const now = app.now().getTime();
    // After this beat no outage before `now` can be missing, even if this is the first job to run after one.
    await app.heartbeat.beat();
    const game = await app.games.load(gameId);
    const due = await dueTime(app, game);
    if (due === undefined) return undefined;
    const warnAt = warningTime(game, due - app.heartbeat.times.graceMs);
    if (now < warnAt.getTime()) return { runAt: warnAt };
    if (now < due) {
      if (warned !== game.askedAt) await warnOfClock(app, game);
      return { runAt: new Date(due), payload: { gameId, warned: game.askedAt } };
    }
    if (await awaitsPlan(app, game)) return { runAt: new Date(now + RECHECK_MS) };

    const { state } = await app.games.change(gameId, async (latest, at) => {
      if (latest.head.hash !== game.head.hash) return { state: latest, facts: [] };
      const { game: next = latest, facts = [] } = timeOut(latest, await app.seeds.of(latest), at) ?? {};
      return { state: next, facts };
    });
    const later = deadlineOf(state);
    return later === null ? undefined : { runAt: warningTime(state, Date.parse(later)) };
  },
};
