import { positionOf, type RatedResult } from '../../ratings/ratings.ts';
import { changedMatches } from './changed-matches.ts';
import type { Competition, Match } from '../competition.ts';
import { isForfeit, winnerOf } from './outcome.ts';

const SCORES = { home: 1, draw: 0.5, away: 0 };

function ratedResultOf(
  { id: stream, settings, entrants }: Competition,
  match: Match | undefined,
): RatedResult | undefined {
  if (!settings.rated || !match?.result || !match.finished || isForfeit(match.result.outcome))
    return undefined;
  const home = entrants.get(match.home)?.player;
  const away = match.away && entrants.get(match.away)?.player;
  if (!home || !away) return undefined;
  const score = SCORES[winnerOf(match.result.outcome) ?? 'draw'];
  return { position: positionOf(stream, match.finished), stream, match: match.id, home, away, score };
}

/** Every match of a rated competition that two accounts played, by its final result, from the position `from` on. */
export function ratedResults(competition: Competition, from: string): RatedResult[] {
  if (!competition.settings.rated) return [];
  const results: RatedResult[] = [];
  // A position starts with its time.
  const [since = ''] = from.split('_');
  for (const match of competition.matches.values()) {
    const result = match.finished && match.finished.at >= since && ratedResultOf(competition, match);
    if (result && result.position >= from) results.push(result);
  }
  return results;
}

function same(a: RatedResult | undefined, b: RatedResult | undefined): boolean {
  return a?.position === b?.position && a?.home === b?.home && a?.away === b?.away && a?.score === b?.score;
}

/** The position of the first rated result that a change adds, alters or takes away, if there is one. */
export function firstChangedResult(before: Competition | undefined, after: Competition): string | undefined {
  if (!before?.settings.rated && !after.settings.rated) return undefined;
  let first: string | undefined;
  for (const id of changedMatches(before, after)) {
    const pair = [
      before && ratedResultOf(before, before.matches.get(id)),
      ratedResultOf(after, after.matches.get(id)),
    ];
    if (same(pair[0], pair[1])) continue;
    for (const result of pair)
      if (result && (first === undefined || result.position < first)) first = result.position;
  }
  return first;
}
