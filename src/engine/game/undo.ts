import type { DecisionOrRefusal } from './decide.ts';
import { isEvent, type LoggedEvent } from './events.ts';
import type { Game } from './game.ts';
import type { Refusal } from './refusal.ts';
import { EventWriter } from './table.ts';

function refused(code: string, detail: string): { refusal: Refusal } {
  return { refusal: { code, detail } };
}

function refusalOfAnyUndo({ setup, status }: Game): { refusal: Refusal } | undefined {
  // The same cards would be dealt again, to a player who had seen them.
  if (setup.chance !== 'reported')
    return refused('not-reported', 'The service deals this game, so no command can be taken back.');
  if (status === 'active') return undefined;
  const remedy = status === 'finished' ? ' To play on from before its end, fork it.' : '';
  return refused('wrong-status', `The game is ${status}, so no command can be taken back.${remedy}`);
}

/**
 * `side` wants the last command taken back. That is done at once if its player holds every seat, or if the opponent
 * has asked for it. Otherwise it is a request.
 */
export function undo(game: Game, side: string, at: string, signature?: string): DecisionOrRefusal {
  const { undoable, undoRequestedBy, seats } = game;
  const refusal = refusalOfAnyUndo(game);
  if (refusal) return refusal;
  if (!undoable) return refused('nothing-to-undo', 'There is no command left to take back.');
  if (undoRequestedBy === side)
    return refused('undo-already-requested', 'You have already asked, and your opponent has yet to answer.');

  const writer = new EventWriter(game, at);
  const data = { side, commandSeq: undoable.seq, ...(signature !== undefined && { signature }) };
  // A seat with no key cannot speak for one that has a key.
  const speaksForAll = signature !== undefined || seats.every(({ publicKey }) => publicKey === undefined);
  const alone = speaksForAll && new Set(seats.map(({ playerId }) => playerId)).size === 1;
  if (alone || undoRequestedBy !== null) {
    writer.write({ type: 'command-undone', data });
    writer.askNext();
  } else writer.write({ type: 'undo-requested', data });
  return writer;
}

/** Ends a request with no take-back: the opponent declines it, or the side that made it withdraws it. */
export function declineUndo(game: Game, side: string, at: string): DecisionOrRefusal {
  const refusal = refusalOfAnyUndo(game);
  if (refusal) return refusal;
  if (game.undoRequestedBy === null)
    return refused('no-undo-request', 'Nobody is asking to take a command back.');
  const writer = new EventWriter(game, at);
  writer.write({ type: 'undo-declined', data: { side } });
  return writer;
}

/** A log without each stretch from a command's `declared` to the `command-undone` that takes it back. */
export function lessUndone(events: readonly LoggedEvent[]): LoggedEvent[] {
  const standing: LoggedEvent[] = [];
  for (const event of events) {
    if (isEvent(event, 'command-undone'))
      standing.length = standing.findLastIndex(({ seq }) => seq < event.data.commandSeq) + 1;
    else standing.push(event);
  }
  return standing;
}
