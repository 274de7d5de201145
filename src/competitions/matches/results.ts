import type { Competition, Match } from '../competition.ts';
import { refuse, type EventsOrRefusal, type Refusal } from '../refusal.ts';
import type { CompetitionEvent } from '../events.ts';
import { sameScoreline, type MatchResult, type Scoreline } from './outcome.ts';

export function recorded(by: string | null, match: Match, result: MatchResult | null): CompetitionEvent {
  return {
    type: 'result-recorded',
    data: { by, match: match.id, result, correction: match.result !== null },
  };
}

export function staleVersion(match: Match, expected: number | undefined): Refusal | undefined {
  if (expected === undefined || expected === match.version) return undefined;
  return refuse(
    'stale-version',
    `The match has changed: it is at version ${match.version}, not ${expected}.`,
  );
}

/** An organiser's ruling, which replaces any result. Null makes the match unplayed again. */
export function rule(by: string, match: Match, scoreline: Scoreline | null): EventsOrRefusal {
  if (match.bye) return refuse('wrong-status', 'A bye has no result.');
  const ruled = scoreline ? match.result?.source === 'ruling' : match.report === null;
  if (ruled && sameScoreline(match.result, scoreline)) return [];
  return [recorded(by, match, scoreline && { ...scoreline, source: 'ruling' })];
}

function closedToPlayers(match: Match): Refusal | undefined {
  if (match.bye) return refuse('wrong-status', 'A bye has no result.');
  if (match.result?.source === 'ruling')
    return refuse('wrong-status', 'An organiser has ruled on this match, and a ruling is final.');
  if (match.result)
    return refuse('wrong-status', 'This match has a result. Only an organiser can correct it, by a ruling.');
  if (match.report?.disputed)
    return refuse('wrong-status', 'This match is disputed, and waits for an organiser.');
  return undefined;
}

/**
 * A player's report. If the opponent has already reported, the same result confirms theirs and a different one
 * disputes it.
 */
export function report(by: string, match: Match, entrant: string, scoreline: Scoreline): EventsOrRefusal {
  if (match.result?.source === 'players' && sameScoreline(match.result, scoreline)) return [];
  const closed = closedToPlayers(match);
  if (closed) return closed;
  if (match.report && match.report.entrant !== entrant) {
    const agrees = sameScoreline(match.report, {
      ...scoreline,
      scores: scoreline.scores ?? match.report.scores,
    });
    return answer(by, match, entrant, agrees, scoreline);
  }
  if (sameScoreline(match.report, scoreline)) return [];
  return [{ type: 'result-reported', data: { by, match: match.id, entrant, ...scoreline } }];
}

/** Confirms or disputes the opponent's report. A dispute can carry the player's own `claim`. */
export function answer(
  by: string,
  match: Match,
  entrant: string,
  agrees: boolean,
  claim?: Scoreline,
): EventsOrRefusal {
  if (agrees ? match.result?.source === 'players' : match.report?.disputed) return [];
  const closed = closedToPlayers(match);
  if (closed) return closed;
  if (!match.report || match.report.entrant === entrant)
    return refuse('wrong-status', 'Your opponent has reported no result for you to answer.');
  const { outcome, scores } = match.report;
  return agrees
    ? [recorded(by, match, { outcome, scores, source: 'players' })]
    : [{ type: 'result-disputed', data: { by, match: match.id, entrant, ...(claim && { claim }) } }];
}

/** Records a finished game's result. It never replaces a result, so it is safe to repeat. */
export function takeFromGame(competition: Competition, game: string, scoreline: Scoreline): EventsOrRefusal {
  const match = [...competition.matches.values()].find((each) => each.game === game);
  return match && match.finished === null ? [recorded(null, match, { ...scoreline, source: 'game' })] : [];
}

/** Leaves a game's result for an organiser to settle, as a disputed report, when it cannot be recorded. */
export function referFromGame(competition: Competition, game: string, scoreline: Scoreline): EventsOrRefusal {
  const match = [...competition.matches.values()].find((each) => each.game === game);
  if (!match || match.away === null || match.report?.disputed) return [];
  const [entrant, other] = scoreline.outcome === 'away' ? [match.away, match.home] : [match.home, match.away];
  return [
    { type: 'result-reported', data: { by: null, match: match.id, entrant, ...scoreline } },
    { type: 'result-disputed', data: { by: null, match: match.id, entrant: other } },
  ];
}
