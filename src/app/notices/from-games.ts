import { isEvent, type LoggedEvent } from '../../engine/game/events.ts';
import { hasEnded, type Game } from '../../engine/game/game.ts';
import type { AddressedNotice } from '../../store/notices/notices.ts';
import { people, seatsToAct } from '../games/seats/people.ts';
import { publicly } from './happening.ts';
import type { PlayerNotice, StoredNotice } from './notice.ts';

function noticesTo(
  { id: gameId, head: { seq, at }, setup: { competition } }: Game,
  type: StoredNotice['type'],
  recipients: readonly { readonly playerId: string; readonly side?: string }[],
): PlayerNotice[] {
  return recipients.map(({ playerId, side }) => ({
    playerId,
    stream: gameId,
    notice: { type, gameId, side, seq, at, competitionId: competition ?? undefined },
  }));
}

/** For when a plan no longer plays for `side`. None, unless it is their move. */
export function turnNotices(game: Game, side: string): PlayerNotice[] {
  const own = seatsToAct(game).filter((seat) => seat.side === side);
  return noticesTo(game, 'your-turn', people(own));
}

/** Everyone else in the game is told, and so is a creator who has no seat. */
function declineNotices(game: Game, events: readonly LoggedEvent[]): PlayerNotice[] {
  const declined = events.find((event) => isEvent(event, 'seat-declined'));
  if (!declined) return [];
  const seated = people(game.seats);
  const { createdBy } = game.setup;
  const concerned = seated.some(({ playerId }) => playerId === createdBy)
    ? seated
    : [...seated, { playerId: createdBy }];
  const others = concerned.filter(({ playerId }) => playerId !== declined.data.playerId);
  return noticesTo(game, 'game-declined', others);
}

const UNDO_ANSWERS: Partial<Record<string, StoredNotice['type']>> = {
  'command-undone': 'undo-agreed',
  'undo-declined': 'undo-declined',
  declared: 'undo-lapsed',
};

/** The opponent is told of a request to take back. The player who asked is told how it ended, unless they ended it. */
function undoNotices(before: Game | undefined, after: Game, [event]: readonly LoggedEvent[]): PlayerNotice[] {
  if (!event || !('side' in event.data)) return [];
  const { side } = event.data;
  const others = people(after.seats.filter((seat) => seat.side !== side));
  if (event.type === 'undo-requested') return noticesTo(after, 'undo-requested', others);
  const answer = UNDO_ANSWERS[event.type];
  const askers = others.filter((seat) => seat.side === before?.undoRequestedBy);
  return answer ? noticesTo(after, answer, askers) : [];
}

/** A player is notified when it becomes their move, and not again while it stays their move. */
function playerNotices(
  before: Game | undefined,
  after: Game,
  events: readonly LoggedEvent[],
): PlayerNotice[] {
  if (hasEnded(after))
    return [...noticesTo(after, 'game-ended', people(after.seats)), ...declineNotices(after, events)];
  if (!before && after.status === 'open') {
    const reserved = after.seats.filter(({ status }) => status === 'reserved');
    return noticesTo(after, 'invited', people(reserved));
  }
  const already = before ? seatsToAct(before) : [];
  const fresh = seatsToAct(after).filter(
    ({ playerId }) => !already.some((seat) => seat.playerId === playerId),
  );
  return noticesTo(after, 'your-turn', people(fresh));
}

/** A public game's start, and its end. One that is cancelled before it starts has neither. */
function happenings(before: Game | undefined, after: Game): AddressedNotice[] {
  const { id: gameId, status, setup, head, seats } = after;
  if (setup.visibility !== 'public' || before?.status === status) return [];
  if (status !== 'active' && before?.status !== 'active') return [];
  return [
    publicly(
      gameId,
      { type: status === 'active' ? 'game-started' : 'game-ended', seq: head.seq, at: head.at, gameId },
      [setup.competition, ...people(seats).map(({ playerId }) => playerId)],
    ),
  ];
}

/** Whom a change to a game tells, and what. */
export function gameNotices(
  before: Game | undefined,
  after: Game,
  events: readonly LoggedEvent[],
): AddressedNotice[] {
  return [
    ...undoNotices(before, after, events),
    ...playerNotices(before, after, events),
    ...happenings(before, after),
  ];
}
