import { z } from 'zod';
import type { Competition } from '../../competitions/competition.ts';
import { withConsequences } from '../../competitions/consequences.ts';
import { isRefusal, type Decision } from '../../competitions/decision.ts';
import { scorelineOfGame, scoreOfGame } from '../../competitions/game-outcome.ts';
import { scoreFromGame } from '../../competitions/ladder.ts';
import { releaseGame } from '../../competitions/matches.ts';
import { referFromGame, takeFromGame } from '../../competitions/results.ts';
import type { Game } from '../../engine/game/game.ts';
import { newId } from '../ids.ts';
import type { JobHandler } from '../jobs/runner.ts';
import { rateCompetition, rateGame } from '../ratings/rerating.ts';
import { commitEvenIfHidden } from './commit.ts';
import { playerErased } from './erasure.ts';
import { syncGames } from './games.ts';

/** What an ended game does to its match, or with one seat to its ladder attempt. */
function outcomeOf(competition: Competition, game: Game): Decision {
  const { id, seats } = game;
  if (seats.length < 2) return scoreFromGame(competition, id, scoreOfGame(game));
  const scoreline = scorelineOfGame(game);
  if (!scoreline) return releaseGame(competition, id);
  const taken = takeFromGame(competition, id, scoreline);
  return isRefusal(withConsequences(competition, taken, newId))
    ? referFromGame(competition, id, scoreline)
    : taken;
}

const gameEnded: JobHandler<{ gameId: string }> = {
  kind: 'game-ended',
  payload: z.object({ gameId: z.string() }),
  slots: 4,
  async run(app, { gameId }) {
    const game = await app.games.load(gameId);
    if (game.setup.competition === null) await rateGame(app, game);
    else if ((await app.competitions.find(game.setup.competition))?.status !== 'deleted')
      await commitEvenIfHidden(app, game.setup.competition, (competition) => ({
        decision: outcomeOf(competition, game),
      }));
    return undefined;
  },
};

const competitionGame: JobHandler<{ competitionId: string; gameId: string }> = {
  kind: 'competition-game',
  payload: z.object({ competitionId: z.string(), gameId: z.string() }),
  slots: 8,
  async run(app, { competitionId, gameId }) {
    await syncGames(app, competitionId, [gameId]);
    return undefined;
  },
};

/** One that format 1 stored has no `from`. */
const rating: JobHandler<{ competitionId: string; from: string }> = {
  kind: 'rate-competition',
  payload: z.object({ competitionId: z.string(), from: z.string().default('') }),
  slots: 1,
  async run(app, { competitionId, from }) {
    const competition = await app.competitions.find(competitionId);
    if (competition) await rateCompetition(app, competition, from);
    return undefined;
  },
};

export const competitionJobs: readonly JobHandler[] = [gameEnded, competitionGame, rating, playerErased];
