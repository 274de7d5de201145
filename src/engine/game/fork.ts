import { isEvent, type DataOf, type Fact, type LoggedEvent } from './events.ts';
import { isOnTable } from './game.ts';
import { unsalted } from './secrets.ts';
import type { EventWriter } from './table.ts';
import { lessUndone } from './undo.ts';

/** The events of the commands that stand in a log, each from its `declared` to its `to-act`, less their salts. */
function commandsIn(events: readonly LoggedEvent[]): Fact[] {
  let inCommand = false;
  return lessUndone(events).flatMap((event) => {
    if (isEvent(event, 'declared')) inCommand = true;
    if (!inCommand) return [];
    if (!isOnTable(event)) inCommand = false;
    return [{ type: event.type, data: event.data, secret: unsalted(event) }];
  });
}

/**
 * A game can be forked wherever it waits for a move. This is the `to-act` that ends what event `at` is part of.
 * Asking for a take-back, or declining one, moves nothing, so there it is the `to-act` before.
 */
export function forkPointOf(events: readonly LoggedEvent[], at: number): LoggedEvent | undefined {
  const waits = events.filter(({ type }) => type === 'to-act');
  const type = events[at - 1]?.type;
  return type === 'undo-requested' || type === 'undo-declined'
    ? waits.findLast(({ seq }) => seq < at)
    : waits.find(({ seq }) => seq >= at);
}

/** Copies a parent's commands into a log that has just been opened, and marks where the fork's own deal starts. */
export function inherit(
  writer: EventWriter,
  parent: DataOf<'forked'>['parent'],
  events: readonly LoggedEvent[],
): void {
  for (const fact of commandsIn(events)) writer.copy(fact);
  writer.write({ type: 'forked', data: { parent } });
}
