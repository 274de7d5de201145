import type { LoggedEvent } from '../game/events.ts';
import { advance, isOnTable, type Game } from '../game/game.ts';
import type { Shapes, Step } from '../game/ruleset.ts';

/** One event of a log, with the whole game on either side of it. */
export interface Moment<T extends Shapes = Shapes> extends Step<T> {
  readonly before: Game<T>;
  readonly event: LoggedEvent;
  readonly after: Game<T>;
}

/** Walks `events`, which follow `start`. */
export function* moments<T extends Shapes>(
  start: Game<T>,
  events: Iterable<LoggedEvent>,
): Generator<Moment<T>> {
  let before = start;
  for (const event of events) {
    const after = advance(before, [event]);
    yield { seq: event.seq, before, event, after };
    before = after;
  }
}

/** What happened on the table, as one list of steps for each command. */
export function stepsByCommand<T extends Shapes>(
  start: Game<T>,
  events: Iterable<LoggedEvent>,
): Moment<T>[][] {
  const commands: Moment<T>[][] = [];
  for (const moment of moments(start, events)) {
    if (moment.event.type === 'declared') commands.push([]);
    if (isOnTable(moment.event)) commands.at(-1)?.push(moment);
  }
  return commands;
}
