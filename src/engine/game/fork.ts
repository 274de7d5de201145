import { isEvent, type DataOf, type Fact, type LoggedEvent } from './events.ts';
import { isOnTable } from './game.ts';
import { unsalted } from './secrets.ts';
import type { EventWriter } from './table.ts';

/** The events of a log's commands, each from its `declared` to its `to-act`, less their salts. */
function commandsIn(events: readonly LoggedEvent[]): Fact[] {
  let inCommand = false;
  return events.flatMap((event) => {
    if (isEvent(event, 'declared')) inCommand = true;
    if (!inCommand) return [];
    if (!isOnTable(event)) inCommand = false;
    return [{ type: event.type, data: event.data, secret: unsalted(event) }];
  });
}

/** A game can be forked wherever it waits for a move. */
export function isForkPoint(event: Fact): boolean {
  return event.type === 'to-act';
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
