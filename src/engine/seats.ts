import type { BotName, CancelReason, Setup } from './events.ts';
import { begin, type Game } from './game.ts';
import type { Ruleset, Shapes } from './ruleset.ts';
import { Scribe, type Decision } from './table.ts';

export interface Sitter {
  readonly side: string;
  readonly playerId: string | null;
  readonly bot: BotName | null;
}

/** Starts a log with its `game-created`. */
export function open<T extends Shapes>(id: string, ruleset: Ruleset<T>, setup: Setup, at: string): Scribe<T> {
  const scribe = new Scribe(begin(id, ruleset, setup, at), at);
  scribe.write({ type: 'game-created', data: setup });
  return scribe;
}

/** Seats each sitter. The last seat to be taken starts the game. */
export function seat<T extends Shapes>(scribe: Scribe<T>, sitters: readonly Sitter[]): Decision<T> {
  for (const { side, playerId, bot } of sitters)
    scribe.write({ type: 'seat-taken', data: { side, playerId, bot } });
  if (scribe.game.status === 'active') scribe.askNext();
  return scribe;
}

export function takeSeat<T extends Shapes>(game: Game<T>, sitter: Sitter, at: string): Decision<T> {
  return seat(new Scribe(game, at), [sitter]);
}

export function declineSeat<T extends Shapes>(
  game: Game<T>,
  side: string,
  playerId: string,
  seed: string | null,
  at: string,
): Decision<T> {
  const scribe = new Scribe(game, at);
  scribe.write({ type: 'seat-declined', data: { side, playerId } });
  scribe.write({ type: 'game-cancelled', data: { reason: 'declined', seed } });
  return scribe;
}

export function cancel<T extends Shapes>(
  game: Game<T>,
  reason: CancelReason,
  seed: string | null,
  at: string,
): Decision<T> {
  const scribe = new Scribe(game, at);
  scribe.write({ type: 'game-cancelled', data: { reason, seed } });
  return scribe;
}

/** The sides that a player has sat down at. */
export function sidesHeldBy(game: Game, playerId: string | null): string[] {
  if (playerId === null) return [];
  return game.seats
    .filter((each) => each.status === 'taken' && each.playerId === playerId)
    .map((each) => each.side);
}
