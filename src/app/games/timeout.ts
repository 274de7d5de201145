import { z } from 'zod';
import { deadlineOf, timeOut } from '../../engine/game/clock.ts';
import type { JobHandler } from '../jobs/runner.ts';

/** A timeout found later than this was missed in an outage, when the player could not have moved either. */
const OUTAGE = 60_000;

const payloadSchema = z.object({ gameId: z.string(), reprievedUntil: z.number().optional() });

/**
 * One job serves a whole game. Moves only push the deadline later, so the job checks it on waking and reschedules
 * itself.
 */
export const timeout: JobHandler<z.infer<typeof payloadSchema>> = {
  kind: 'timeout',
  payload: payloadSchema,
  slots: 32,
  async run(app, { gameId, reprievedUntil = 0 }) {
    const game = await app.games.load(gameId);
    const deadline = deadlineOf(game);
    if (deadline === null || !game.setup.clock) return undefined;

    const due = Math.max(Date.parse(deadline), reprievedUntil);
    const now = app.now().getTime();
    if (now < due) return { runAt: new Date(due) };
    if (now > due + OUTAGE) {
      const until = now + game.setup.clock.secondsPerMove * 1000;
      return { runAt: new Date(until), payload: { gameId, reprievedUntil: until } };
    }

    const { state } = await app.games.change(gameId, async (latest, at) => {
      const { game: next = latest, facts = [] } = timeOut(latest, await app.seeds.of(latest), at) ?? {};
      return { state: next, facts };
    });
    const later = deadlineOf(state);
    return later === null ? undefined : { runAt: new Date(later) };
  },
};
