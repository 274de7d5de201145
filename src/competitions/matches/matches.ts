import {
  idIn,
  isAdmitted,
  isPlayed,
  publishedRounds,
  sidesOf,
  type Competition,
  type Entrant,
  type Match,
} from '../competition.ts';
import { isRefusal, refuse, type EventsOrRefusal, type Refusal } from '../refusal.ts';
import type { CompetitionEvent } from '../events.ts';
import { foresee } from '../evolve.ts';
import { hasBracket } from '../settings.ts';
import type { Scoreline } from './outcome.ts';

export interface Fixture {
  readonly home: Entrant;
  /** Null for a bye. */
  readonly away: Entrant | null;
  readonly round: number | null;
  readonly date: string | null;
  /** Given when the match has been played already, so that it needs no game. */
  readonly scoreline: Scoreline | null;
  /** True when the scoreline is an organiser's, and false when it is the report of one of the two. */
  readonly ruled: boolean;
}

/** True when a game is made for these two: the competition has games, and both have accounts. */
export function getsGame(competition: Competition, home: string, away: string | null): boolean {
  const hasAccount = (id: string | null): boolean =>
    id !== null && competition.entrants.get(id)?.player != null;
  return competition.settings.games !== 'none' && hasAccount(home) && hasAccount(away);
}

function added(
  competition: Competition,
  by: string,
  fixture: Pick<Match, 'round' | 'table' | 'date' | 'home' | 'away' | 'game'>,
): Extract<CompetitionEvent, { type: 'match-added' }> {
  const match = idIn(competition, 'match', competition.head.seq);
  return {
    type: 'match-added',
    data: {
      by,
      match,
      ...fixture,
      bye: fixture.away === null ? 'bye' : null,
      imported: false,
      rowId: null,
      result: null,
    },
  };
}

/** A match that no draft made: any in a league, or an extra one in a round that is published. */
export function addMatch(
  competition: Competition,
  by: string,
  fixture: Fixture,
  gameId: string,
): EventsOrRefusal {
  const { home, away, round, date, scoreline } = fixture;
  const { format } = competition.settings;
  const matches = round === null ? undefined : publishedRounds(competition).get(round);
  if (format === 'ladder') return refuse('wrong-format', 'A ladder has attempts, and no matches.');
  // A round whose last match was removed can have it back, unless the rounds before it have gone too.
  const emptied =
    competition.removed.some((match) => match.round === round) &&
    (round === 1 || format === 'round-robin' || publishedRounds(competition).has((round ?? 0) - 1));
  if (format !== 'league' && !matches && !emptied)
    return refuse('wrong-format', `In a ${format}, a match can be added only to a published round.`);
  if (home.id === away?.id) return refuse('invalid-pairing', 'A match needs two different entrants.');
  if (!away && (round === null || scoreline))
    return refuse('invalid-pairing', 'A bye needs a round, and has no result.');
  // An organiser can record what was played, or forfeited, by someone who has dropped.
  const canPlay = (entrant: Entrant): boolean =>
    scoreline && fixture.ruled ? isAdmitted(entrant) : entrant.status === 'active';
  const idle = [home, away].flatMap((entrant) => (entrant && !canPlay(entrant) ? [entrant.id] : []));
  if (idle.length > 0) return refuse('invalid-pairing', 'Only entrants who are playing can be paired.', idle);

  const sides = { home: home.id, away: away?.id ?? null };
  // A league's round may hold several matches of one entrant, but not the same match twice.
  if (matches?.some((each) => each.home === sides.home && each.away === sides.away && each.date === date))
    return refuse('already-paired', `Round ${round} has that match already.`, sidesOf(sides));

  const table = round === null ? null : (matches?.at(-1)?.table ?? 0) + 1;
  const game = !scoreline && getsGame(competition, sides.home, sides.away) ? gameId : null;
  const event = added(competition, by, { round, table, date, ...sides, game });
  if (!scoreline) return [event];
  if (fixture.ruled)
    return [{ ...event, data: { ...event.data, result: { ...scoreline, source: 'ruling' } } }];
  const entrant = away?.player === by ? away.id : home.id;
  return [event, { type: 'result-reported', data: { by, match: event.data.match, entrant, ...scoreline } }];
}

/** Removes an unplayed match and adds another in one change, as when a substitute comes in. */
export function replaceMatch(
  competition: Competition,
  by: string,
  old: Match,
  fixture: Fixture,
  gameId: string,
): EventsOrRefusal {
  if (isPlayed(old))
    return refuse('wrong-status', 'That match has a result, reported or final. Clear it first.');
  const removal = { type: 'match-removed', data: { by, match: old.id } } as const;
  const when = { round: fixture.round ?? old.round, date: fixture.date ?? old.date };
  const addition = addMatch(foresee(competition, [removal]), by, { ...fixture, ...when }, gameId);
  return isRefusal(addition) ? addition : [removal, ...addition];
}

/** Plays a drawn match of a bracket again, at the same table, with the sides swapped. */
export function replay(competition: Competition, by: string, match: Match, gameId: string): EventsOrRefusal {
  const { round, table, home, away } = match;
  if (!hasBracket(competition.settings.format))
    return refuse('wrong-format', 'Only a knockout or a double elimination has replays.');
  if (match.result?.outcome !== 'draw' || away === null)
    return refuse('wrong-status', 'Only a drawn match is replayed.');
  const latest = [...competition.matches.values()].findLast(
    (each) => each.round === round && each.table === table,
  );
  if (latest !== match) return refuse('wrong-status', 'That match already has a replay.');
  const game = getsGame(competition, home, away) ? gameId : null;
  return [added(competition, by, { round, table, date: null, home: away, away: home, game })];
}

/** Why a match can have no new game, whatever became of its last. */
export function noNewGame(competition: Competition, match: Match): Refusal | undefined {
  if (match.result)
    return refuse('wrong-status', 'This match has a result. An organiser must clear it first.');
  if (!getsGame(competition, match.home, match.away))
    return refuse(
      'wrong-status',
      'A game needs two players with accounts, in a competition that makes games.',
    );
  const gone = sidesOf(match).filter((id) => competition.entrants.get(id)?.status !== 'active');
  return gone.length > 0
    ? refuse('wrong-status', 'An entrant who has dropped gets no new game.', gone)
    : undefined;
}

/** Frees a match from a game that was cancelled, so that it can have another. It is safe to repeat. */
export function releaseGame(competition: Competition, game: string): EventsOrRefusal {
  const match = [...competition.matches.values()].find((each) => each.game === game);
  return match && !match.result
    ? [{ type: 'game-changed', data: { by: null, match: match.id, game: null } }]
    : [];
}

/** The player who added a match, and may withdraw it until their opponent has a stake in it. */
export function withdrawerOf(competition: Competition, match: Match): string | null {
  const { origin, addedBy, result, report } = match;
  const side = sidesOf(match).find((id) => competition.entrants.get(id)?.player === addedBy);
  if (competition.settings.format !== 'league' || origin !== 'added' || side === undefined) return null;
  return result || (report && (report.disputed || report.entrant !== side)) ? null : addedBy;
}
