import type { Competition } from '../../competitions/competition.ts';
import { ratedResults } from '../../competitions/matches/rated-results.ts';
import type { Game } from '../../engine/game/game.ts';
import { positionOf, type RatedResult } from '../../ratings/ratings.ts';
import type { ResultRow } from '../../store/competitions/ratings.ts';

/** The rated result of a game outside any competition. A competition's game is rated through its match. */
function ratedResultsOfGame({ id, setup, seats, result, head }: Game): RatedResult[] {
  const [home, away] = seats;
  if (!setup.rated || setup.competition !== null || !result || !home?.playerId || !away?.playerId) return [];
  const score = result.winner === null ? 0.5 : Number(result.winner === home.side);
  return [
    {
      position: positionOf(id, head),
      stream: id,
      match: null,
      home: home.playerId,
      away: away.playerId,
      score,
    },
  ];
}

/** Which player was at home makes no difference to a rating, so it is not stored. */
function resultRowOf({ position, stream, match, home, away, score }: RatedResult): ResultRow {
  return home < away
    ? { position, streamId: stream, matchId: match, playerId: home, opponentId: away, score }
    : { position, streamId: stream, matchId: match, playerId: away, opponentId: home, score: 1 - score };
}

/** The rated results of a game or a competition. Of a competition's, those before the position `from` are left out. */
export function resultsOf(stream: Game | Competition, from = ''): ResultRow[] {
  return ('matches' in stream ? ratedResults(stream, from) : ratedResultsOfGame(stream)).map(resultRowOf);
}
