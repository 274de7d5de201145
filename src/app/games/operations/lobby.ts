import { z } from 'zod';
import { botSchema } from '../../../engine/game/events.ts';
import { hasEnded, type Game } from '../../../engine/game/game.ts';
import * as seats from '../../../engine/game/seats.ts';
import { fault } from '../../../validation/faults.ts';
import type { App } from '../../app.ts';
import { mutation } from '../../operations/operation.ts';
import { conflict, forbidden, invalid } from '../../operations/problem.ts';
import { requireConsent } from '../../operations/scopes.ts';
import { requireUnerased } from '../../players/unerased.ts';
import { descendsFromRunning, requireSeat, requireStatus, seatAt } from '../access.ts';
import { answersWithGame, changeGame } from '../change.ts';
import { publicKeySchema } from '../seats/keys.ts';
import { BOTS_NEED_SEEDS, OWN_SEAT_ONLY, RATED_NEEDS_TWO } from '../seats/seating.ts';
import { gameIdInput } from '../views/shapes.ts';

/** A seat shows its hand. In a fork, that can be the hand of a game that is still being played. */
async function holdsRunningHand(app: Pick<App, 'database'>, game: Game): Promise<boolean> {
  return game.ruleset.secretOptions && game.inheritsSecrets && descendsFromRunning(app, game);
}

export const takeSeat = mutation({
  ...answersWithGame,
  name: 'takeSeat',
  summary: 'Take a seat, or accept an invitation',
  description: 'The last seat to be taken starts the game.',
  route: { method: 'POST', path: '/v1/games/{id}/seats/{side}', id: 'gameId' },
  input: z.strictObject({
    ...gameIdInput,
    side: z.string(),
    bot: botSchema.optional().describe("Seats a bot instead. Only the game's creator may."),
    publicKey: publicKeySchema.optional(),
  }),
  run: (call, { gameId, side, bot = null, publicKey }) =>
    changeGame(
      call,
      gameId,
      async (game, at) => {
        if (publicKey) requireConsent(call.caller, 'sign');
        const { playerId } = call.caller;
        const { createdBy, chance, rated } = game.setup;
        const seat = seatAt(game, side);
        if (hasEnded(game)) requireStatus(game, 'open');
        if (seat.status === 'taken') throw conflict('seat-taken', `The ${side} seat is taken.`);
        if (seat.status === 'reserved' && (bot || seat.playerId !== playerId))
          throw forbidden(`The ${side} seat is reserved for another player.`);
        if (seat.status === 'open' && createdBy !== playerId && (await holdsRunningHand(call.app, game)))
          throw forbidden(
            'This fork holds the hand of a game that is still running, so until that ends its seat is only for its creator, or a player whom they invite.',
          );
        if (bot && createdBy !== playerId) throw forbidden("Only the game's creator may seat a bot.");
        if (bot && chance !== 'seeded') throw invalid([fault(['bot'], BOTS_NEED_SEEDS)]);
        if (bot && publicKey) throw invalid([fault(['publicKey'], OWN_SEAT_ONLY)]);
        if (rated && (bot || game.seats.some((other) => other !== seat && other.playerId === playerId))) {
          throw forbidden(`This game is rated, and ${RATED_NEEDS_TWO}.`);
        }
        return seats.takeSeat(game, { side, playerId: bot ? null : playerId, bot, publicKey }, at);
      },
      (db) => requireUnerased(db, call.caller.playerId),
    ),
});

export const addSeatKey = mutation({
  ...answersWithGame,
  name: 'addSeatKey',
  summary: 'Give a key to a seat that I hold',
  description:
    'For a seat that was taken without one, as in a competition. Giving the same key again changes nothing.',
  route: { method: 'POST', path: '/v1/games/{id}/seats/{side}/key', id: 'gameId' },
  input: z.strictObject({ ...gameIdInput, side: z.string(), publicKey: publicKeySchema }),
  run: (call, { gameId, side, publicKey }) =>
    changeGame(call, gameId, (game, at) => {
      requireConsent(call.caller, 'sign');
      requireSeat(game, side, call.caller.playerId);
      const seat = seatAt(game, side);
      if (seat.publicKey === publicKey) return { game, facts: [] };
      if (hasEnded(game)) requireStatus(game, 'active');
      if (seat.status !== 'taken')
        throw conflict('wrong-status', `Take the ${side} seat first, or with its key.`);
      if (seat.publicKey) throw conflict('key-taken', `The ${side} seat has a key already, and keeps it.`);
      return seats.addKey(game, side, publicKey, at);
    }),
});

export const declineSeat = mutation({
  ...answersWithGame,
  name: 'declineSeat',
  summary: 'Decline an invitation',
  description: 'That cancels the game.',
  route: { method: 'POST', path: '/v1/games/{id}/seats/{side}/decline', id: 'gameId' },
  input: z.strictObject({ ...gameIdInput, side: z.string() }),
  run: (call, { gameId, side }) =>
    changeGame(call, gameId, async (game, at) => {
      const { playerId } = call.caller;
      const seat = seatAt(game, side);
      requireStatus(game, 'open');
      if (seat.status !== 'reserved' || seat.playerId !== playerId)
        throw forbidden(`The ${side} seat is not reserved for you.`);
      return seats.declineSeat(game, side, playerId, await call.app.seeds.of(game), at);
    }),
});

export const cancelGame = mutation({
  ...answersWithGame,
  name: 'cancelGame',
  summary: 'Cancel an open game, or stop a game between bots',
  description: 'Only its creator may. To leave a game that you have started to play, concede.',
  route: { method: 'POST', path: '/v1/games/{id}/cancel', id: 'gameId' },
  input: z.strictObject(gameIdInput),
  run: (call, { gameId }) =>
    changeGame(call, gameId, async (game, at) => {
      if (game.setup.createdBy !== call.caller.playerId)
        throw forbidden("Only the game's creator may cancel it.");
      if (!seats.mayBeWithdrawn(game)) requireStatus(game, 'open');
      return seats.cancel(game, 'withdrawn', await call.app.seeds.of(game), at);
    }),
});

/** Cancels the game of a match that an organiser has ruled on, unless it has already ended. */
export async function cancelByRuling(app: Pick<App, 'games' | 'seeds'>, gameId: string): Promise<void> {
  await app.games.change(gameId, async (game, at) => {
    if (hasEnded(game)) return { state: game, facts: [] };
    const { game: state, facts } = seats.cancel(game, 'ruling', await app.seeds.of(game), at);
    return { state, facts };
  });
}
