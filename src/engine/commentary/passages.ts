import { isEvent, type LoggedEvent } from '../game/events.ts';
import { advance, isOnTable, type Game } from '../game/game.ts';
import { remainingIn } from '../game/ruleset.ts';
import { commentOn } from './commentary.ts';

/** The commentary on one command, or on one event between commands. */
export interface Passage {
  /** That of its first event. */
  readonly seq: number;
  readonly text: string;
  readonly startsTurn: boolean;
  /** The game that it leaves. */
  readonly game: Game;
}

/** Tells a record's events, with whatever secrets it shows. Folding `game-created` twice changes nothing. */
export function* passages(start: Game, events: readonly LoggedEvent[]): Generator<Passage> {
  const sides = start.seats.map(({ side }) => side);
  let game = start;
  for (const group of grouped(events)) {
    const sentences = group.flatMap((event) => {
      const before = game;
      game = advance(before, [foldable(before, event)]);
      if (event.type === 'to-act' || (isOnTable(event) && game.ruleset.isRoutine(event))) return [];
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

/** Any card will do for a hidden one, since nothing that a spectator is shown depends on which it was. */
function foldable(game: Game, event: LoggedEvent): LoggedEvent {
  if (!isEvent(event, 'card-flipped') || event.data.card || event.secret) return event;
  return { ...event, secret: { card: remainingIn(game.decks, event.data.deck)[0], salt: '' } };
}
