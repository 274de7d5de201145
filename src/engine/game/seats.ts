import type { BotName, CancelReason, Setup } from './events.ts';
import { begin, type Game } from './game.ts';
import type { Ruleset, Shapes } from './ruleset.ts';
import { EventWriter, type Decision } from './table.ts';

export interface SeatHolder {
  readonly side: string;
  readonly playerId: string | null;
  readonly bot: BotName | null;
  readonly publicKey?: string | undefined;
}

/** Starts a log with its `game-created`. */
export function open<T extends Shapes>(
  id: string,
  ruleset: Ruleset<T>,
  setup: Setup,
  at: string,
): EventWriter<T> {
  const writer = new EventWriter(begin(id, ruleset, setup, at), at);
  writer.write({ type: 'game-created', data: setup });
  return writer;
}

/** Puts each player or bot in their seat. The last seat to be taken starts the game. */
export function seat<T extends Shapes>(writer: EventWriter<T>, sitters: readonly SeatHolder[]): Decision<T> {
  for (const { side, playerId, bot } of sitters)
    writer.write({ type: 'seat-taken', data: { side, playerId, bot } });
  if (writer.game.status === 'active') writer.askNext();
  for (const { side, publicKey } of sitters)
    if (publicKey !== undefined) writer.write({ type: 'key-added', data: { side, publicKey } });
  return writer;
}

/** For a seat that a person has taken, and that has no key. A key is never changed or removed. */
export function addKey<T extends Shapes>(
  game: Game<T>,
  side: string,
  publicKey: string,
  at: string,
): Decision<T> {
  const writer = new EventWriter(game, at);
  writer.write({ type: 'key-added', data: { side, publicKey } });
  return writer;
}

export function takeSeat<T extends Shapes>(game: Game<T>, sitter: SeatHolder, at: string): Decision<T> {
  return seat(new EventWriter(game, at), [sitter]);
}

export function declineSeat<T extends Shapes>(
  game: Game<T>,
  side: string,
  playerId: string,
  seed: string | null,
  at: string,
): Decision<T> {
  const writer = new EventWriter(game, at);
  writer.write({ type: 'seat-declined', data: { side, playerId } });
  writer.write({ type: 'game-cancelled', data: { reason: 'declined', seed } });
  return writer;
}

/** Its creator may withdraw a game that has not started, or one that only bots play. */
export function mayBeWithdrawn({ status, seats }: Game): boolean {
  return status === 'open' || (status === 'active' && seats.every(({ bot }) => bot !== null));
}

export function cancel<T extends Shapes>(
  game: Game<T>,
  reason: CancelReason,
  seed: string | null,
  at: string,
): Decision<T> {
  const writer = new EventWriter(game, at);
  writer.write({ type: 'game-cancelled', data: { reason, seed } });
  return writer;
}

/** The sides that a player has sat down at. */
export function sidesHeldBy(game: Game, playerId: string | null): string[] {
  if (playerId === null) return [];
  return game.seats
    .filter((each) => each.status === 'taken' && each.playerId === playerId)
    .map((each) => each.side);
}
