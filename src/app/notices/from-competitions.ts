import { sidesOf, type Competition, type Match } from '../../competitions/competition.ts';
import type { CompetitionEvent } from '../../competitions/events.ts';
import { asCompetitionEvent } from '../../competitions/evolve.ts';
import { newObligations, type Obligation } from '../../competitions/obligations.ts';
import type { LoggedEvent } from '../../engine/game/events.ts';
import type { AddressedNotice } from '../../store/notices/notices.ts';
import { publicly, type StoredHappening } from './happening.ts';
import type { PlayerNotice, StoredNotice } from './notice.ts';

function body({ id, head }: Competition, type: StoredNotice['type'], match: Match | null): StoredNotice {
  const about = { competitionId: id, matchId: match?.id, round: match?.round ?? undefined };
  return { type, seq: head.seq, at: head.at, ...about };
}

export function obligationNotice(
  competition: Competition,
  { type, player, match }: Obligation,
): PlayerNotice {
  return {
    playerId: player,
    stream: competition.id,
    subject: match?.id,
    notice: body(competition, type, match),
  };
}

function playersOf({ entrants }: Competition, ids: readonly string[]): string[] {
  return ids.flatMap((id) => entrants.get(id)?.player ?? []);
}

/** The match whose result an event gives, corrects or clears. */
function decidedBy({ matches }: Competition, { type, data }: CompetitionEvent): Match | undefined {
  return type === 'result-recorded' || (type === 'match-added' && data.result)
    ? matches.get(data.match)
    : undefined;
}

/** The players whose match, attempt or points an organiser has ruled on. */
function rulings(competition: Competition, event: CompetitionEvent, seq: number): PlayerNotice[] {
  const { type, data } = event;
  const match = decidedBy(competition, event) ?? null;
  const entrants: string[] = [];
  if (match && (match.result === null || match.result.source === 'ruling')) entrants.push(...sidesOf(match));
  if (type === 'points-adjusted') entrants.push(data.entrant);
  if (type === 'attempt-scored') entrants.push(competition.attempts.get(data.attempt)?.entrant ?? '');
  const notice = body(competition, 'ruling', match);
  return playersOf(competition, data.by === null ? [] : entrants)
    .filter((playerId) => playerId !== data.by)
    .map((playerId) => ({ playerId, stream: competition.id, subject: String(seq), notice }));
}

function happening(
  competition: Competition,
  type: StoredHappening['type'],
  { seq, at }: LoggedEvent,
  matches: readonly Match[] = [],
): AddressedNotice {
  const { id: competitionId, organisers } = competition;
  const round = matches[0]?.round ?? null;
  const fixtures = matches.map(({ id, home, away, bye, game, result }) => ({
    id,
    home,
    away,
    bye,
    game,
    result,
  }));
  const players =
    type === 'competition-created' ? organisers : playersOf(competition, matches.flatMap(sidesOf));
  return publicly(competitionId, { type, seq, at, competitionId, round, matches: fixtures }, [
    competitionId,
    ...players,
  ]);
}

function happenings(competition: Competition, logged: LoggedEvent): AddressedNotice[] {
  const event = asCompetitionEvent(logged);
  const { type, data } = event;
  if (type === 'competition-created' || type === 'results-imported')
    return [happening(competition, type, logged)];
  if (type === 'round-published') {
    const matches = [...competition.matches.values()].filter(({ round }) => round === data.number);
    return [happening(competition, type, logged, matches)];
  }
  const match = decidedBy(competition, event);
  return match ? [happening(competition, 'match-result', logged, [match])] : [];
}

/** Whom a change to a competition tells, and what. A results file is one happening, however many rows it has. */
export function competitionNotices(
  before: Competition | undefined,
  after: Competition,
  events: readonly LoggedEvent[],
): AddressedNotice[] {
  const imports = events.filter(({ type }) => type === 'results-imported');
  const told = imports.length > 0 ? imports : events;
  const actor = events.map(asCompetitionEvent)[0]?.data.by;
  // A player who adds their own match knows of it already.
  const isNews = ({ type, player, match }: Obligation): boolean =>
    type !== 'paired' || player !== actor || match?.origin === 'paired';
  const news = newObligations(before, after).filter(isNews);
  return [
    ...news.map((each) => obligationNotice(after, each)),
    ...told.flatMap((event) => rulings(after, asCompetitionEvent(event), event.seq)),
    ...told.flatMap((event) => happenings(after, event)),
  ];
}
