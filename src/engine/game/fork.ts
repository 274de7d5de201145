import { isEvent, type DataOf, type Fact, type LoggedEvent } from './events.ts';
import { isOnTable } from './game.ts';
import type { Ruleset, Shapes } from './ruleset.ts';
import { unsalted } from './secrets.ts';
import { lessUndone } from './undo.ts';

/**
 * A signature holds only in its own game. Without it, a command is sealed only if its rules seal it. Entropy that was
 * given to a renewed deal is left out too, since a fork inherits no renewal that would allow it.
 */
function inherited(ruleset: Ruleset, event: LoggedEvent): Fact {
  const secret = unsalted(event);
  if (!isEvent(event, 'declared')) return { type: event.type, data: event.data, secret };
  const { signature, entropy, ...rest } = event.data;
  const whole = { ...(rest.command as Shapes['command']), ...secret };
  const data = entropy !== undefined && whole.type === 'deploy' ? { ...rest, entropy } : rest;
  return { type: event.type, data, secret: signature === undefined || ruleset.seal(whole) ? secret : null };
}

/** The events of the commands that stand in a log, each from its `declared` to its `to-act`, less salts and signatures. */
function commandsIn(ruleset: Ruleset, events: readonly LoggedEvent[]): Fact[] {
  const facts: Fact[] = [];
  let inCommand = false;
  for (const event of lessUndone(events)) {
    if (isEvent(event, 'declared')) inCommand = true;
    if (!inCommand) continue;
    if (!isOnTable(event)) inCommand = false;
    facts.push(inherited(ruleset, event));
  }
  return facts;
}

/** Asking for a take-back, declining one, or adding a key leaves the game waiting for the same move. */
export function movesNothing({ type }: Fact): boolean {
  return type === 'undo-requested' || type === 'undo-declined' || type === 'key-added';
}

/**
 * A game can be forked wherever it waits for a move. This is the `to-act` that ends what event `at` is part of, or
 * the one before, if that event moves nothing.
 */
export function forkPointOf(events: readonly LoggedEvent[], at: number): LoggedEvent | undefined {
  const waits = events.filter(({ type }) => type === 'to-act');
  const event = events[at - 1];
  return event && movesNothing(event)
    ? waits.findLast(({ seq }) => seq < at)
    : waits.find(({ seq }) => seq >= at);
}

/** What follows the first event of a fork: its parent's commands, and the mark where its own deal starts. */
export function inheritance(
  ruleset: Ruleset,
  parent: DataOf<'forked'>['parent'],
  events: readonly LoggedEvent[],
): Fact[] {
  return [...commandsIn(ruleset, events), { type: 'forked', data: { parent } }];
}
