import { hasEnded, type Game } from '../../engine/game/game.ts';
import type { ChainFlaw } from '../../engine/record/chain.ts';
import { scorelineText } from '../history.ts';
import { sidesOf, type Competition } from '../competition.ts';
import type { CompetitionEvent } from '../events.ts';
import { scorelineOfGame, scoreOfGame } from '../matches/game-outcome.ts';
import { sameScoreline, type Scoreline } from '../matches/outcome.ts';

/** As much of a sound game as its competition is checked against. */
export interface PlayedGame extends Pick<Game, 'id' | 'createdAt' | 'status' | 'seats' | 'result'> {
  readonly competition: string | null;
}

export function playedGame({ id, setup, createdAt, status, seats, result }: Game): PlayedGame {
  return { id, competition: setup.competition, createdAt, status, seats, result };
}

/** What the service said at `seq` that a game came to. Null is a cancelled match's game, or an abandoned attempt. */
export type Claim = {
  readonly seq: number;
  readonly game: string;
  /** In the order of the seats. */
  readonly players: readonly (string | null)[];
} & ({ readonly scoreline: Scoreline | null } | { readonly score: number | null });

/** The games that an event asks for. */
export function gamesAskedFor({ type, data }: CompetitionEvent): string[] {
  if (type === 'round-published') return data.games.map(({ game }) => game);
  return 'game' in data && data.game !== null ? [data.game] : [];
}

export function claimIn(
  before: Competition,
  { type, data }: CompetitionEvent,
  seq: number,
): Claim | undefined {
  if (data.by !== null) return undefined;
  const playerOf = (entrant: string): string | null => before.entrants.get(entrant)?.player ?? null;
  if (type === 'attempt-scored') {
    const attempt = before.attempts.get(data.attempt);
    if (!attempt?.game) return undefined;
    return { seq, game: attempt.game, players: [playerOf(attempt.entrant)], score: data.score };
  }
  const match = 'match' in data ? before.matches.get(data.match) : undefined;
  if (!match?.game) return undefined;
  const about = { seq, game: match.game, players: sidesOf(match).map(playerOf) };
  if (type === 'result-recorded') return { ...about, scoreline: data.result };
  if (type === 'result-reported') return { ...about, scoreline: data };
  return type === 'game-changed' ? { ...about, scoreline: null } : undefined;
}

const outcomeText = (scoreline: Scoreline | null): string =>
  scoreline ? scorelineText(scoreline) : 'cancelled';
const scoreText = (score: number | null): string => (score === null ? 'no score' : `a score of ${score}`);

/** How a claim differs from its game. Only the terms of a game that has not ended can be compared. */
export function flawInClaim(competition: string, claim: Claim, game: PlayedGame): ChainFlaw | undefined {
  const flaw = (why: string): ChainFlaw => ({ seq: claim.seq, why });
  const { id, seats } = game;
  if (game.competition !== competition) return flaw(`game ${id} was not made for this competition`);
  if (
    seats.length !== claim.players.length ||
    seats.some((seat, index) => seat.playerId !== claim.players[index])
  )
    return flaw(`game ${id} has other players, or has them on other sides`);
  if (!hasEnded(game)) return undefined;
  const [said, was] =
    'score' in claim
      ? [scoreText(claim.score), scoreText(scoreOfGame(game))]
      : [outcomeText(claim.scoreline), outcomeText(scorelineOfGame(game))];
  const agrees =
    'score' in claim
      ? claim.score === scoreOfGame(game)
      : sameScoreline(claim.scoreline, scorelineOfGame(game));
  return agrees ? undefined : flaw(`it gives game ${id} as ${said}, but the game itself gives ${was}`);
}
