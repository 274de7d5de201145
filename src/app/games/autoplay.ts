import { z } from 'zod';
import { hasEnded, type Game } from '../../engine/game/game.ts';
import type { Shapes } from '../../engine/game/ruleset.ts';
import { sightOf } from '../../engine/game/secrets.ts';
import { readPlans, retirePlans } from '../../store/plans.ts';
import type { App } from '../app.ts';
import { randomText } from '../ids.ts';
import type { JobHandler } from '../jobs/runner.ts';
import { plannedCommand } from './planning.ts';
import { playMove } from './play.ts';
import type think from './think.ts';

const THINK = new URL('think', import.meta.url);

/**
 * A command that commits just as a plan is saved does not wake this job, so the job checks once more after this
 * long.
 */
const RECHECK_MS = 2000;

const payloadSchema = z.object({ gameId: z.string(), idleAt: z.int().optional() });

function commandFor(
  app: Pick<App, 'database' | 'games' | 'jobsDue' | 'now' | 'pubSub' | 'threads'>,
  game: Game,
  side: string,
): Promise<Shapes['command'] | undefined> {
  const bot = game.seats.find((seat) => seat.side === side)?.bot;
  if (!bot) return plannedCommand(app, game, side);
  const { id: ruleset, version } = game.ruleset;
  return app.threads.run<typeof think>(THINK, {
    ruleset,
    version,
    bot,
    sight: sightOf(game, side),
    seed: randomText(16, 'hex'),
  });
}

/** Makes one move for a bot or a plan, and then goes to the back of the queue. */
export const autoplay: JobHandler<z.infer<typeof payloadSchema>> = {
  kind: 'autoplay',
  payload: payloadSchema,
  slots: 16,
  async run(app, { gameId, idleAt }) {
    const { prisma } = app.database;
    const game = await app.games.load(gameId);
    const [side] = game.toAct;
    if (hasEnded(game) || side === undefined)
      return void (await retirePlans(prisma, { gameId }, game.head.seq));

    const command = await commandFor(app, game, side);
    if (!command) {
      const { seq } = game.head;
      if (idleAt === seq || (await readPlans(prisma, gameId)).length === 0) return { runAt: null };
      return { runAt: new Date(app.now().getTime() + RECHECK_MS), payload: { gameId, idleAt: seq } };
    }
    await app.games.change(gameId, async (latest, at) => {
      // If the game has moved on, perhaps through this same job on another instance, the move is dropped.
      if (latest.head.hash !== game.head.hash) return { state: latest, facts: [] };
      const { game: state, facts } = await playMove(app, latest, { side, command }, at);
      return { state, facts };
    });
    return { runAt: app.now() };
  },
};
