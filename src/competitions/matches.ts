import { idIn, publishedRounds, type Competition, type Entrant, type Match } from './competition.ts';
import { refuse, type Decision } from './decision.ts';
import type { CompetitionEvent } from './events.ts';
import type { Scoreline } from './outcome.ts';

export interface Fixture {
  readonly home: Entrant;
  readonly away: Entrant;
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
    data: { by, match, ...fixture, bye: null, imported: false, rowId: null, result: null },
  };
}

/** A match that no draft made: any in a league, or an extra one in a round that is published. */
export function addMatch(competition: Competition, by: string, fixture: Fixture, gameId: string): Decision {
  const { home, away, round, date, scoreline } = fixture;
  const { format } = competition.settings;
  const matches = round === null ? undefined : publishedRounds(competition).get(round);
  if (format === 'ladder') return refuse('wrong-format', 'A ladder has attempts, and no matches.');
  if (format !== 'league' && !matches)
    return refuse('wrong-format', `In a ${format}, a match can be added only to a published round.`);
  if (home.id === away.id) return refuse('invalid-pairing', 'A match needs two different entrants.');
  const idle = [home, away].filter(({ status }) => status !== 'active').map(({ id }) => id);
  if (idle.length > 0) return refuse('invalid-pairing', 'Only entrants who are playing can be paired.', idle);

  const table = round === null ? null : (matches?.at(-1)?.table ?? 0) + 1;
  const game = !scoreline && getsGame(competition, home.id, away.id) ? gameId : null;
  const event = added(competition, by, { round, table, date, home: home.id, away: away.id, game });
  if (!scoreline) return [event];
  if (fixture.ruled)
    return [{ ...event, data: { ...event.data, result: { ...scoreline, source: 'ruling' } } }];
  const entrant = home.player === by ? home.id : away.id;
  return [event, { type: 'result-reported', data: { by, match: event.data.match, entrant, ...scoreline } }];
}

/** Plays a drawn knockout match again, at the same table, with the sides swapped. */
export function replay(competition: Competition, by: string, match: Match, gameId: string): Decision {
  const { round, table, home, away } = match;
  if (competition.settings.format !== 'knockout')
    return refuse('wrong-format', 'Only a knockout has replays.');
  if (match.result?.outcome !== 'draw' || away === null)
    return refuse('wrong-status', 'Only a drawn match is replayed.');
  const latest = [...competition.matches.values()].findLast(
    (each) => each.round === round && each.table === table,
  );
  if (latest !== match) return refuse('wrong-status', 'That match already has a replay.');
  const game = getsGame(competition, home, away) ? gameId : null;
  return [added(competition, by, { round, table, date: null, home: away, away: home, game })];
}
