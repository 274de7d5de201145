import { z } from 'zod';
import { hasEnded, type Game } from '../../../engine/game/game.ts';
import type { Shapes } from '../../../engine/game/ruleset.ts';
import { sightOf } from '../../../engine/game/secrets.ts';
import { readPlans, retirePlans } from '../../../store/games/plans.ts';
import type { App } from '../../app.ts';
import { THREAD_COUNT } from '../../concurrency/threads.ts';
import { generators } from '../../ids.ts';
import type { Again, JobHandler } from '../../jobs/runner.ts';
import { plannedCommand } from './planning.ts';
import { playMove } from '../operations/play.ts';
import type think from './think.ts';

const THINK = new URL('think', import.meta.url);

/**
 * A command that commits just as a plan is saved does not wake this job, so the job checks once more after this
 * long.
 */
const RECHECK_MS = 2000;

const gameSchema = z.object({ gameId: z.string() });
const planSchema = gameSchema.extend({ side: z.string(), idleAt: z.int().optional() });

type GamePayload = z.infer<typeof gameSchema>;

/** Makes one move. The job then goes to the back of the queue. */
async function move(
  app: Pick<App, 'games' | 'now' | 'seeds'>,
  game: Game,
  side: string,
  command: Shapes['command'],
): Promise<Again<never>> {
  await app.games.change(game.id, async (latest, at) => {
    // If the game has moved on, perhaps through this same job on another instance, the move is dropped.
    if (latest.head.hash !== game.head.hash) return { state: latest, facts: [] };
    const { game: state, facts } = await playMove(app, latest, { side, command }, at);
    return { state, facts };
  });
  return { runAt: app.now() };
}

async function moveBot(
  app: Pick<App, 'botThreads' | 'games' | 'now' | 'seeds'>,
  { gameId }: GamePayload,
): Promise<Again<never> | undefined> {
  const game = await app.games.load(gameId);
  if (hasEnded(game)) return undefined;
  const seat = game.seats.find(({ side }) => side === game.toAct[0]);
  if (!seat?.bot) return { runAt: null };
  const command = await app.botThreads.run<typeof think>(THINK, {
    ruleset: game.ruleset.id,
    version: game.ruleset.version,
    bot: seat.bot,
    sight: sightOf(game, seat.side),
    seed: generators.seed(`${gameId} ${game.head.seq}`),
  });
  return move(app, game, seat.side, command);
}

/** Plays one side's plans. It has slots of its own and needs no thread, so it never waits for a bot. */
const plan: JobHandler<z.infer<typeof planSchema>> = {
  kind: 'plan',
  payload: planSchema,
  slots: 32,
  share: 4,
  async run(app, { gameId, side, idleAt }) {
    const { prisma } = app.database;
    const game = await app.games.load(gameId);
    const { seq } = game.head;
    if (hasEnded(game)) return void (await retirePlans(prisma, { gameId, side }, seq));

    const command = game.toAct[0] === side && (await plannedCommand(app, game, side));
    if (command) return move(app, game, side, command);
    if (idleAt === seq || !(await readPlans(prisma, gameId)).some((left) => left.side === side))
      return { runAt: null };
    return { runAt: new Date(app.now().getTime() + RECHECK_MS), payload: { gameId, side, idleAt: seq } };
  },
};

/** Plays a bot against a person. */
const bot: JobHandler<GamePayload> = { kind: 'bot', payload: gameSchema, slots: 16, share: 4, run: moveBot };

/** Plays a game between bots. With a slot for each thread, these keep a person's opponent waiting one move at most. */
const botGame: JobHandler<GamePayload> = {
  ...bot,
  kind: 'bot-game',
  slots: THREAD_COUNT,
  share: THREAD_COUNT,
};

export const autoplayJobs: readonly JobHandler[] = [plan, bot, botGame];
