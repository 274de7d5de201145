import { sidesOf, type Competition, type Match } from '../../competitions/competition.ts';
import type { CompetitionEvent } from '../../competitions/events.ts';
import { asCompetitionEvent } from '../../competitions/evolve.ts';
import { newsOfAdmissions, newsOfMatches, newsOfPlaces, type News } from '../../competitions/news.ts';
import { newObligations, type Obligation } from '../../competitions/obligations.ts';
import type { LoggedEvent } from '../../engine/game/events.ts';
import type { AddressedNotice } from '../../store/notices/notices.ts';
import { publicly, type StoredHappening } from './happening.ts';
import type { PlayerNotice, StoredNotice } from './notice.ts';

interface Told extends Omit<News, 'type'> {
  readonly type: StoredNotice['type'];
}

export function competitionNotice(
  { id, head }: Competition,
  { type, player, match, entrant }: Told,
): PlayerNotice {
  const about = {
    competitionId: id,
    matchId: match?.id,
    round: match?.round ?? undefined,
    entrantId: entrant,
  };
  return {
    playerId: player,
    stream: id,
    subject: match?.id ?? entrant,
    notice: { type, seq: head.seq, at: head.at, ...about },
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
  if (type === 'points-adjusted' || type === 'attempt-removed') entrants.push(data.entrant);
  if (type === 'attempt-scored') entrants.push(competition.attempts.get(data.attempt)?.entrant ?? '');
  return playersOf(competition, data.by === null ? [] : entrants)
    .filter((playerId) => playerId !== data.by)
    .map((player) => ({
      ...competitionNotice(competition, { type: 'ruling', player, match }),
      subject: String(seq),
    }));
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

function happenings(
  before: Competition | undefined,
  competition: Competition,
  logged: LoggedEvent,
): AddressedNotice[] {
  const event = asCompetitionEvent(logged);
  const { type, data } = event;
  if (type === 'competition-created' || type === 'results-imported')
    return [happening(competition, type, logged)];
  if (type === 'round-published') {
    const matches = [...competition.matches.values()].filter(({ round }) => round === data.number);
    return [happening(competition, type, logged, matches)];
  }
  if (type === 'round-withdrawn') {
    const matches = [...(before?.matches.values() ?? [])].filter(({ round }) => round === data.number);
    return matches.length > 0 ? [happening(competition, type, logged, matches)] : [];
  }
  const removed = type === 'match-removed' ? before?.matches.get(data.match) : undefined;
  const match = removed?.result ? { ...removed, result: null } : decidedBy(competition, event);
  return match ? [happening(competition, 'match-result', logged, [match])] : [];
}

/** A file or a merge can change a season of one player's results, and they are told of that once. */
function withResultsGathered(news: readonly News[]): News[] {
  const results = new Map<string, News>();
  for (const each of news)
    if (each.type === 'result-changed')
      results.set(each.player, results.has(each.player) ? { ...each, match: null } : each);
  return [...news.filter(({ type }) => type !== 'result-changed'), ...results.values()];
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
  const ruled = events.flatMap((event) => rulings(after, asCompetitionEvent(event), event.seq));
  const ruledOn = new Set(ruled.map(({ playerId, notice }) => `${playerId} ${notice.matchId}`));
  const ofMatches = newsOfMatches(before, after).filter(
    ({ player, match }) => !ruledOn.has(`${player} ${match?.id}`),
  );
  // The service itself takes a place away only from an erased player, who cannot be told.
  const ofPlaces = actor === null ? [] : newsOfPlaces(before, after);
  const news = [
    ...newsOfAdmissions(before, after),
    ...[...ofPlaces, ...withResultsGathered(ofMatches)].filter(({ player }) => player !== actor),
    ...newObligations(before, after).filter(isNews),
  ];
  return [
    ...news.map((each) => competitionNotice(after, each)),
    ...ruled,
    ...told.flatMap((event) => happenings(before, after, event)),
  ];
}
