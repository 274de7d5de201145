import { z } from 'zod';
import { hasEnded, type Game } from '../../../engine/game/game.ts';
import { seat, sidesHeldBy } from '../../../engine/game/seats.ts';
import { EventWriter } from '../../../engine/game/table.ts';
import type { Queries } from '../../../store/database.ts';
import { claimRematch, readEndings, readRematched } from '../../../store/games/endings.ts';
import { findTry, saveTry } from '../../../store/games/tries.ts';
import { readNames } from '../../../store/players/players.ts';
import { inheritScenarioUse } from '../../../store/scenarios/uses.ts';
import { newId } from '../../ids.ts';
import { mutation } from '../../operations/operation.ts';
import { conflict, forbidden, unavailable } from '../../operations/problem.ts';
import { requireConsent } from '../../operations/scopes.ts';
import { requireUnerased } from '../../players/unerased.ts';
import { playable } from '../../scenarios/choice.ts';
import { requireStillOffered } from '../../scenarios/inheriting.ts';
import { visit } from '../access.ts';
import { withinLimit } from './create.ts';
import { answersWithGame, changeGame, type GameCall } from '../change.ts';
import { presentGame, type GameView } from '../views/present.ts';
import { publicKeySchema } from '../seats/keys.ts';
import { seatingOf } from '../seats/seating.ts';
import { gameIdInput } from '../views/shapes.ts';
import { startGame } from '../start.ts';

/** Rolls back a new game whose request lost the race to make the rematch. */
class RematchTaken extends Error {}

/** Undefined if another request has just made the rematch. `cancelled` is the earlier one that it replaces. */
async function startRematch(
  call: GameCall,
  game: Game,
  cancelled: string | null,
  publicKey?: string,
): Promise<Game | undefined> {
  const { app, caller } = call;
  const players = game.seats.flatMap(({ playerId }) => playerId ?? []);
  const names = await readNames(app.database.prisma, players);
  if (players.some((id) => !names.has(id)))
    throw conflict('player-erased', 'Your opponent has erased their account, so they cannot be invited.');
  await requireStillOffered(app, game.id, game.scenario);
  const swapped = game.seats.map(({ side }, index) => {
    const other = game.seats.at(index - 1);
    const player = other?.playerId ?? undefined;
    return {
      side,
      player,
      bot: other?.bot ?? undefined,
      publicKey: player === caller.playerId ? publicKey : undefined,
    };
  });
  const { chance, visibility, rated, clock } = game.setup;
  const terms = {
    ...playable(game.scenario, ['scenario'], { stored: true }),
    chance,
    visibility,
    rated,
    clock,
  };
  const seating = await seatingOf(call, terms.ruleset.sides(terms.scenario), swapped, terms);
  const tryOf = await findTry(app.database.prisma, game.id);
  const id = newId();
  const alongside = async (db: Queries): Promise<void> => {
    await requireUnerased(db, caller.playerId);
    if (!(await claimRematch(db, game.id, id, cancelled))) throw new RematchTaken();
    await inheritScenarioUse(db, id, { streamId: game.id });
    if (tryOf) await saveTry(db, id, tryOf);
  };
  const next = { ...terms, ...seating, id, competition: null, createdBy: caller.playerId, alongside };
  try {
    return await withinLimit(call, tryOf, () =>
      startGame(app, next, (seq) => call.remember({ gameId: id, seq })),
    );
  } catch (error) {
    if (error instanceof RematchTaken) return undefined;
    throw error;
  }
}

/** Answers with a rematch that is already made, after taking any seat that it keeps for the caller. */
function joinRematch(call: GameCall, id: string, publicKey?: string): Promise<GameView> {
  const { playerId } = call.caller;
  return changeGame(call, id, (game, at) => {
    const writer = new EventWriter(game, at);
    const sitters = game.seats
      .filter((each) => each.status === 'reserved' && each.playerId === playerId)
      .map(({ side }) => ({ side, playerId, bot: null, publicKey }));
    return game.status === 'open' && sitters.length > 0 ? seat(writer, sitters) : writer;
  });
}

async function rematchFor(call: GameCall, game: Game, publicKey?: string): Promise<GameView> {
  const { database, games } = call.app;
  const namedNow = async (): Promise<string | null> =>
    (await readEndings(database.prisma, [game.id])).get(game.id)?.rematch ?? null;
  const id = await namedNow();
  if (id !== null && (await games.load(id)).status !== 'cancelled') return joinRematch(call, id, publicKey);
  const started = await startRematch(call, game, id, publicKey);
  if (started) return presentGame(call, started);
  const winner = await namedNow();
  if (winner === null) throw unavailable();
  return joinRematch(call, winner, publicKey);
}

/** A cancelled rematch was never played, so asking from it asks again for the game that it was to follow. */
async function gameToFollow(app: GameCall['app'], game: Game): Promise<Game> {
  const earlier = game.status === 'cancelled' ? await readRematched(app.database.prisma, game.id) : undefined;
  return earlier === undefined ? game : gameToFollow(app, await app.games.load(earlier));
}

export const rematch = mutation({
  ...answersWithGame,
  name: 'rematch',
  summary: 'Play an ended game again, with sides swapped',
  description:
    'The terms are the same, and the rematch of a try is a try. The caller is seated, and their opponent is invited. A game has one rematch: asking again gives the same game, and when the opponent asks, they accept it. Only one that was declined or withdrawn is replaced. That one has no rematch of its own, so asking for one is the same as asking the game before it.',
  route: { method: 'POST', path: '/v1/games/{id}/rematch', id: 'gameId', status: 201 },
  input: z.strictObject({ ...gameIdInput, publicKey: publicKeySchema.optional() }),
  async run(call, { gameId, publicKey }) {
    if (publicKey) requireConsent(call.caller, 'sign');
    const { game: asked, playerId } = await visit(call, gameId);
    const game = await gameToFollow(call.app, asked);
    if (sidesHeldBy(game, playerId).length === 0)
      throw forbidden('Only a player of a game may ask for a rematch.');
    if (!hasEnded(game))
      throw conflict('wrong-status', `The game is ${game.status}, and a rematch needs it to have ended.`);
    return rematchFor(call, game, publicKey);
  },
});
