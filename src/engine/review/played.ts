import { isEvent, type LoggedEvent } from '../game/events.ts';
import { advance, type Game } from '../game/game.ts';
import type { Shapes } from '../game/ruleset.ts';
import { unsalted } from '../game/secrets.ts';

/** A command of a log, with the game on either side of it. */
export interface PlayedCommand {
  /** How many commands came before it. */
  readonly index: number;
  readonly seq: number;
  /** 0 while the sides deploy. */
  readonly turn: number;
  readonly side: string;
  /** Whole, with any secret parts. */
  readonly command: Shapes['command'];
  readonly before: Game;
  readonly after: Game;
}

/** Walks the commands in `events`, which follow `start` and hold no take-back. */
export function* playedCommands(start: Game, events: readonly LoggedEvent[]): Generator<PlayedCommand> {
  let game = start;
  let [index, turn] = [0, 0];
  let open: Omit<PlayedCommand, 'after'> | undefined;
  for (const event of events) {
    if (isEvent(event, 'declared')) {
      const command = { ...(event.data.command as Shapes['command']), ...unsalted(event) };
      open = { index: index++, seq: event.seq, turn, side: event.data.side, command, before: game };
    }
    if (isEvent(event, 'turn-started')) turn = event.data.turn;
    game = advance(game, [event]);
    if (open && (event.type === 'to-act' || event.type === 'game-finished')) {
      yield { ...open, after: game };
      open = undefined;
    }
  }
}
