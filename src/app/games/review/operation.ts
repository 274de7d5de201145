import { z } from 'zod';
import { reviewFields } from '../../../engine/review/result.ts';
import { findReview } from '../../../store/games/reviews.ts';
import { query } from '../../operations/operation.ts';
import { conflict, Problem } from '../../operations/problem.ts';
import { tagged } from '../../operations/variants.ts';
import { descendsFromRunning, requireStatus, visit } from '../access.ts';
import { commandSchema, gameIdInput, variantOf } from '../views/shapes.ts';
import { queueReview, reviewIdOf } from './job.ts';

/** A failure is forgotten by the next sweep. */
const RETRY_SECONDS = 600;

const reviewSchema = z
  .discriminatedUnion('status', [
    z
      .strictObject({
        status: z.literal('working'),
        progress: z.number().describe('The share that is done, from 0 to 1.'),
      })
      .meta({ id: 'WorkingReview', description: 'A review that is not ready. Ask again in a moment.' }),
    z
      .strictObject({ status: z.literal('ready'), ...reviewFields(commandSchema) })
      .meta({ id: 'ReadyReview', description: 'A finished game, split into luck and choices.' }),
  ])
  .meta({ id: 'Review', description: "A game's review, or how far it has got." });

export const review = query({
  name: 'review',
  tag: 'Replay',
  summary: 'Was it the cards, or the choices? Review a finished game',
  description:
    "The first request starts the work, so ask again until `status` is `ready`. The chances come from bots' games. So that nobody is coached, a game that is not finished gets 409, and so does a fork of one that is still running.",
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}/review', id: 'gameId' },
  input: z.strictObject(gameIdInput),
  output: reviewSchema,
  cost: 400,
  async run(call, { gameId }) {
    const { app } = call;
    const { game, playerId } = await visit(call, gameId);
    requireStatus(game, 'finished');
    if (await descendsFromRunning(app, game))
      throw conflict(
        'wrong-status',
        'This is a fork of a game that is still running, so it cannot be reviewed until that game ends.',
      );

    const { progress = 0, result, failed } = (await findReview(app.database.prisma, reviewIdOf(game))) ?? {};
    if (failed)
      throw new Problem(
        'unavailable',
        'review-failed',
        'The review could not be worked out, and the fault has been logged. Ask again in ten minutes.',
        { retryAfter: RETRY_SECONDS },
      );
    if (!result) {
      await queueReview(app, gameId, playerId);
      return { status: 'working', progress } as const;
    }
    const variant = variantOf(game.ruleset);
    const commands = result.commands.map((each) => ({
      ...each,
      command: tagged(variant, each.command),
      best: tagged(variant, each.best),
    }));
    return { status: 'ready', ...result, commands } as const;
  },
});
