import type { Game } from '../../engine/game/game.ts';
import type { Scoreline } from './outcome.ts';

type Played = Pick<Game, 'seats' | 'result'>;

function pointsOf({ seats, result }: Played): number[] {
  return seats.map(({ side }) => result?.scores.find((score) => score.side === side)?.points ?? 0);
}

/** What a game of two gives its match, whose home entrant has the first seat. Null with no result. */
export function scorelineOfGame(game: Played): Scoreline | null {
  const { seats, result } = game;
  if (!result) return null;
  const [home = 0, away = 0] = pointsOf(game);
  const outcome = result.winner === null ? 'draw' : result.winner === seats[0]?.side ? 'home' : 'away';
  return { outcome, scores: { home, away } };
}

/** What a solo game gives its ladder attempt. Null unless it was played out. */
export function scoreOfGame(game: Played): number | null {
  const playedOut = game.result?.reason === 'points' || game.result?.reason === 'wiped-out';
  return playedOut ? (pointsOf(game)[0] ?? null) : null;
}
