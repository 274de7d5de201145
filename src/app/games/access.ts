import { hasEnded, type Game, type Seat, type Status } from '../../engine/game/game.ts';
import { sidesHeldBy } from '../../engine/game/seats.ts';
import { runsOrDescendsFromRunning } from '../../store/games/ancestors.ts';
import { listed } from '../../text/words.ts';
import { fault } from '../../validation/faults.ts';
import type { App } from '../app.ts';
import type { Call } from '../operations/operation.ts';
import { conflict, forbidden, invalid, notFound, unauthenticated } from '../operations/problem.ts';

/** A private game is "not found" for anyone but its creator and those with a seat or an invitation. */
export function requireVisible(game: Game, playerId: string | null): void {
  if (game.setup.visibility === 'public') return;
  if (
    playerId !== null &&
    (game.setup.createdBy === playerId || game.seats.some((seat) => seat.playerId === playerId))
  )
    return;
  throw notFound('game');
}

/** True if a game is a fork of one that is still running, however many forks back. */
export async function descendsFromRunning({ database }: Pick<App, 'database'>, game: Game): Promise<boolean> {
  return game.parent !== null && runsOrDescendsFromRunning(database.prisma, game.parent.gameId);
}

/** True once a game's secrets are everyone's: it has ended, and so has any game whose secrets it inherited. */
export async function isRevealed(app: Pick<App, 'database'>, game: Game): Promise<boolean> {
  return hasEnded(game) && !(game.inheritsSecrets && (await descendsFromRunning(app, game)));
}

/**
 * The sides whose secrets a player may see, given the game as it stands now. Its end shows them all to its creator
 * and its players at once, and to others when it `isRevealed`.
 */
export async function sidesKnownTo(
  app: Pick<App, 'database'>,
  game: Game,
  playerId: string | null,
): Promise<string[]> {
  const held = sidesHeldBy(game, playerId);
  if (!hasEnded(game)) return held;
  const tookPart = held.length > 0 || game.setup.createdBy === playerId;
  return tookPart || (await isRevealed(app, game)) ? game.seats.map(({ side }) => side) : [];
}

/** A game as it stands, and the sides whose secrets the caller may know. */
export interface Visit {
  readonly game: Game;
  readonly playerId: string | null;
  readonly known: readonly string[];
}

export async function visit({ app, caller }: Call, gameId: string): Promise<Visit> {
  const game = await app.games.load(gameId);
  const playerId = caller?.playerId ?? null;
  requireVisible(game, playerId);
  return { game, playerId, known: await sidesKnownTo(app, game, playerId) };
}

export function notASide(sides: readonly string[]): string {
  return `is not a side of this game, which has ${listed(sides)}`;
}

/** The seat that a request's `side` field names. */
export function seatAt(game: Game, side: string): Seat {
  const seat = game.seats.find((each) => each.side === side);
  if (!seat) throw invalid([fault(['side'], notASide(game.seats.map((each) => each.side)))]);
  return seat;
}

export function requireSeat(game: Game, side: string, playerId: string | null): void {
  const seat = seatAt(game, side);
  if (playerId === null)
    throw unauthenticated(`Only the player of the ${side} seat may ask this, so send their token.`);
  if (seat.playerId !== playerId) throw forbidden(`You do not hold the ${side} seat.`);
}

export function requireStatus(game: Game, status: Status): void {
  if (game.status !== status)
    throw conflict('wrong-status', `The game is ${game.status}, and this needs it to be ${status}.`);
}

export function requireSeq(game: Game, field: string, seq: number): void {
  if (seq > game.head.seq)
    throw invalid([fault([field], `is past the game's latest event, which is ${game.head.seq}`)]);
}
