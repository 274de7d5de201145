import { counted } from '../../text/words.ts';
import {
  entrantOf,
  entrantsIn,
  idIn,
  publishedRounds,
  type Competition,
  type Entrant,
} from '../competition.ts';
import { refuse, type EventsOrRefusal, type Refusal } from '../refusal.ts';
import type { CompetitionEvent } from '../events.ts';
import { bracketClosed, isFull, waitingList } from './places.ts';
import { ENTRANT_LIMITS } from '../settings.ts';

const ALREADY_ENTERED = refuse('already-entered', 'That player already has a place in this competition.');

export function tooMany({ settings: { format }, entrants }: Competition, more: number): Refusal | undefined {
  const limit = ENTRANT_LIMITS[format];
  if (entrants.size + more <= limit) return undefined;
  return refuse('too-many-entrants', `The limit is ${limit} entrants in a ${format}.`);
}

/** Why nobody more can enter, even at an organiser's hand. */
export function entryClosed(competition: Competition): Refusal | undefined {
  return bracketClosed(competition) ?? tooMany(competition, 1);
}

/** A place can be free while others wait, as after the last round. Only an organiser may then go ahead of them. */
function mustWait(competition: Competition, by: string): boolean {
  return isFull(competition) || (waitingList(competition).length > 0 && !competition.organisers.includes(by));
}

/** Enters a guest (`player` is null) or the caller, or invites another player. An invited caller accepts. */
export function enter(
  competition: Competition,
  by: string,
  player: string | null,
  club: string | null,
): EventsOrRefusal {
  const held = player === null ? undefined : entrantOf(competition, player);
  if (held) return held.invitee === by ? accept(competition, by, held, club) : ALREADY_ENTERED;
  if (competition.settings.entry === 'invitation' && !competition.organisers.includes(by))
    return refuse('entry-closed', 'Entry is by invitation. Ask an organiser.');
  const entrant = idIn(competition, 'entrant', competition.head.seq);
  const entered = mustWait(competition, by) ? 'entrant-waitlisted' : 'entrant-added';
  const type = player === null || player === by ? entered : 'entrant-invited';
  return entryClosed(competition) ?? [{ type, data: { by, entrant, player, club } }];
}

export function accept(
  competition: Competition,
  by: string,
  entrant: Entrant,
  club: string | null,
): EventsOrRefusal {
  if (entrant.invitee === null) return [];
  const closed = entrant.status === 'invited' ? bracketClosed(competition) : undefined;
  if (closed) return closed;
  const data = { by, entrant: entrant.id };
  if (entrant.status === 'invited' && mustWait(competition, by))
    return [{ type: 'entrant-waitlisted', data: { ...data, player: entrant.invitee, club } }];
  const accepted = { type: 'invitation-accepted', data } as const;
  return club === null ? [accepted] : [accepted, { type: 'club-changed', data: { ...data, club } }];
}

export function decline(by: string, entrant: Entrant): EventsOrRefusal {
  if (entrant.invitee === null) return refuse('wrong-status', 'There is no invitation to decline.');
  const type = entrant.status === 'invited' ? 'entrant-removed' : 'link-declined';
  return [{ type, data: { by, entrant: entrant.id } }];
}

/**
 * Offers a guest's place, with its results, to a player. The player must accept, since the results may change
 * their rating.
 */
export function link(competition: Competition, by: string, guest: Entrant, player: string): EventsOrRefusal {
  if (guest.player === player || guest.invitee === player) return [];
  if (guest.player !== null || guest.status === 'invited')
    return refuse('wrong-status', 'Only a guest can be tied to a player.');
  if (entrantOf(competition, player)) return ALREADY_ENTERED;
  const offered = { type: 'link-offered', data: { by, entrant: guest.id, player } } as const;
  return player === by
    ? [offered, { type: 'invitation-accepted', data: { by, entrant: guest.id } }]
    : [offered];
}

/** The entrants who have a match, an attempt or an adjustment, and so cannot be removed. */
export function entrantsWithRecord({ matches, attempts, adjustments }: Competition): Set<string | null> {
  return new Set([
    ...entrantsIn(matches.values()),
    ...[...attempts.values(), ...adjustments].map(({ entrant }) => entrant),
  ]);
}

export function remove(competition: Competition, by: string, { id }: Entrant): EventsOrRefusal {
  if (entrantsWithRecord(competition).has(id))
    return refuse('wrong-status', 'That entrant has a record here. Drop them instead.');
  return [{ type: 'entrant-removed', data: { by, entrant: id } }];
}

function notAdmitted(entrant: Entrant): Refusal | undefined {
  if (entrant.status === 'waiting')
    return refuse('wrong-status', 'That entrant is still on the waiting list.');
  return entrant.status === 'invited'
    ? refuse('wrong-status', 'That player has not accepted yet.')
    : undefined;
}

export function drop(by: string, entrant: Entrant): EventsOrRefusal {
  if (entrant.status === 'dropped') return [];
  return notAdmitted(entrant) ?? [{ type: 'entrant-dropped', data: { by, entrant: entrant.id } }];
}

export function bringBack(competition: Competition, by: string, entrant: Entrant): EventsOrRefusal {
  if (entrant.status === 'active') return [];
  if (entrant.status === 'dropped' && isFull(competition))
    return refuse('entry-closed', 'Every place is taken, so there is none to return to.');
  return notAdmitted(entrant) ?? [{ type: 'entrant-returned', data: { by, entrant: entrant.id } }];
}

export function adjust(by: string, entrant: Entrant, points: number, reason: string): EventsOrRefusal {
  return (
    notAdmitted(entrant) ?? [{ type: 'points-adjusted', data: { by, entrant: entrant.id, points, reason } }]
  );
}

/** The half-point byes that an entrant has had, and those still to come. A request that got none is not counted. */
function byesAskedFor(competition: Competition, { id, requestedByes }: Entrant): number {
  const published = publishedRounds(competition);
  const had = [...competition.matches.values()].filter(({ home, bye }) => home === id && bye === 'half-bye');
  return had.length + requestedByes.filter((round) => !published.has(round)).length;
}

/** Asks for a bye in a round to come, or with `wanted` false takes the request back. */
export function askForBye(
  competition: Competition,
  by: string,
  entrant: Entrant,
  number: number,
  wanted: boolean,
): EventsOrRefusal {
  const { format, rounds } = competition.settings;
  if (format !== 'swiss') return refuse('wrong-format', 'Only a Swiss has requested byes.');
  if (entrant.requestedByes.includes(number) === wanted) return [];
  if (wanted && number > (rounds ?? number)) return refuse('no-such-round', `The last round is ${rounds}.`);
  if (publishedRounds(competition).has(number))
    return refuse('wrong-status', `Round ${number} is already published.`);
  if (wanted && entrant.status !== 'active')
    return refuse('wrong-status', 'Only an entrant who is playing can ask for a bye.');
  const limit = competition.settings.maxRequestedByes ?? Infinity;
  if (wanted && byesAskedFor(competition, entrant) >= limit)
    return refuse('no-byes-left', `Each entrant may ask for ${counted(limit, 'bye')}, and none is left.`);
  return [{ type: wanted ? 'bye-requested' : 'bye-withdrawn', data: { by, entrant: entrant.id, number } }];
}

/** Takes an entrant out of play because the account that holds, or was offered, the place is erased. */
export function withdrawErased({ id, status, invitee }: Entrant): CompetitionEvent[] {
  const data = { by: null, entrant: id };
  if (status === 'invited' || (status === 'waiting' && invitee === null))
    return [{ type: 'entrant-removed', data }];
  if (invitee !== null) return [{ type: 'link-declined', data }];
  return status === 'active' ? [{ type: 'entrant-dropped', data }] : [];
}
