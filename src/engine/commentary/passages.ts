import { isEvent, type LoggedEvent } from '../game/events.ts';
import { advance, isOnTable, type Game } from '../game/game.ts';
import { remainingIn } from '../game/ruleset.ts';
import { commentOn } from './commentary.ts';

const PASSAGE_STARTERS = new Set([
  'game-created',
  'key-added',
  'declared',
  'turn-started',
  'forked',
  'deal-renewed',
  'undo-requested',
  'undo-declined',
  'command-undone',
  'timed-out',
  'game-finished',
  'game-cancelled',
]);

/** True for an event that the commentary reads better without. */
export function isRoutine({ ruleset }: Game, event: LoggedEvent): boolean {
  return event.type === 'to-act' || (isOnTable(event) && ruleset.words.isRoutine(event));
}

/** True where live commentary starts a new paragraph: at each command, and at each separate part of a long one. */
export function startsPassage({ ruleset }: Game, event: LoggedEvent): boolean {
  return (
    PASSAGE_STARTERS.has(event.type) || (isOnTable(event) && ruleset.words.startsPassage?.(event) === true)
  );
}

/** A transcript's commentary on one whole command, or on one event between commands. */
export interface Passage {
  /** The `seq` of its first event. */
  readonly seq: number;
  readonly text: string;
  readonly startsTurn: boolean;
  /** The game after its last event. */
  readonly game: Game;
}

/** Puts a record into words, with any secrets that it shows. `start` may already include `game-created`, as folding that twice changes nothing. */
export function* passages(start: Game, events: readonly LoggedEvent[]): Generator<Passage> {
  const sides = start.seats.map(({ side }) => side);
  let game = start;
  for (const group of grouped(events)) {
    const sentences = group.flatMap((event) => {
      const before = game;
      game = advance(before, [foldable(before, event)]);
      if (isRoutine(game, event) || (isOnTable(event) && game.ruleset.words.isImplied?.(event))) return [];
      return commentOn({ seq: event.seq, before, event, after: game }, sides);
    });
    const startsTurn = group.some(({ type }) => type === 'turn-started');
    yield { seq: game.head.seq - group.length + 1, text: sentences.join(' '), startsTurn, game };
  }
}

function grouped(events: readonly LoggedEvent[]): LoggedEvent[][] {
  const groups: LoggedEvent[][] = [];
  for (const event of events) {
    const opens = isOnTable(event) ? event.type === 'declared' : event.type !== 'to-act';
    if (opens) groups.push([]);
    groups.at(-1)?.push(event);
  }
  return groups;
}

/** Substitutes any remaining card for a hidden one. Nothing that a spectator is shown depends on which it was. */
function foldable(game: Game, event: LoggedEvent): LoggedEvent {
  if (!isEvent(event, 'card-flipped') || event.data.card || event.secret) return event;
  return { ...event, secret: { card: remainingIn(game.decks, event.data.deck)[0], salt: '' } };
}
