import { positionOf, type RatedResult } from '../ratings/ratings.ts';
import type { Competition } from './competition.ts';
import { isForfeit, winnerOf } from './outcome.ts';

/** Every match of a rated competition that two accounts played, by its final result. */
export function ratedResults(competition: Competition): RatedResult[] {
  if (!competition.settings.rated) return [];
  return [...competition.matches.values()].flatMap(({ id, result, finished, ...match }) => {
    const home = competition.entrants.get(match.home)?.player;
    const away = match.away && competition.entrants.get(match.away)?.player;
    if (!result || !finished || !home || !away || isForfeit(result.outcome)) return [];
    const score = { home: 1, draw: 0.5, away: 0 }[winnerOf(result.outcome) ?? 'draw'];
    const stream = competition.id;
    return [{ position: positionOf(stream, finished), stream, match: id, home, away, score }];
  });
}
