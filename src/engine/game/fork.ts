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
function movesNothing({ type }: Fact): boolean {
  return type === 'undo-requested' || type === 'undo-declined' || type === 'key-added';
}

/** True if the game waits for a move after `event`, and whatever event `at` is part of is over by then. */
export function waitsAfter(event: LoggedEvent, at: number): boolean {
  return event.seq >= at && (event.type === 'to-act' || (event.seq === at && movesNothing(event)));
}

function lastAsking(events: readonly LoggedEvent[], upTo: number): LoggedEvent | undefined {
  return events.findLast(({ type, seq }) => type === 'to-act' && seq <= upTo);
}

/**
 * A game can be forked wherever it waits for a move. This is the `to-act` that ends what event `at` is part of, or
 * the one before, if that event moves nothing.
 */
export function forkPointOf(events: readonly LoggedEvent[], at: number): LoggedEvent | undefined {
  const wait = events.find((event) => waitsAfter(event, at));
  return wait && lastAsking(events, wait.seq);
}

/**
 * The last command to be declared by event `at`, with the `to-act` that it answered. Nothing asked for the first command
 * that a fork inherited, so there the game's first event stands in.
 */
export function commandAt(
  events: readonly LoggedEvent[],
  at: number,
): { seq: number; side: string; askedBy: LoggedEvent } | undefined {
  const declared = events.slice(0, at).findLast((event) => isEvent(event, 'declared'));
  const askedBy = declared && (lastAsking(events, declared.seq) ?? events[0]);
  return declared && askedBy && { seq: declared.seq, side: declared.data.side, askedBy };
}

/** What follows the first event of a fork: its parent's commands, and the mark where its own deal starts. */
export function inheritance(
  ruleset: Ruleset,
  parent: DataOf<'forked'>['parent'],
  events: readonly LoggedEvent[],
): Fact[] {
  return [...commandsIn(ruleset, events), { type: 'forked', data: { parent } }];
}
