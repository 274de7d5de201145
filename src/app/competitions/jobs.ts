import { z } from 'zod';
import type { Competition } from '../../competitions/competition.ts';
import { withConsequences } from '../../competitions/consequences.ts';
import { isRefusal, type EventsOrRefusal } from '../../competitions/refusal.ts';
import { scorelineOfGame, scoreOfGame } from '../../competitions/matches/game-outcome.ts';
import { scoreFromGame } from '../../competitions/matches/ladder.ts';
import { releaseGame } from '../../competitions/matches/matches.ts';
import { referFromGame, takeFromGame } from '../../competitions/matches/results.ts';
import type { Game } from '../../engine/game/game.ts';
import { newId } from '../ids.ts';
import type { JobHandler } from '../jobs/runner.ts';
import { notifyInParts } from '../notices/commit.ts';
import { competitionNotices } from '../notices/from-competitions.ts';
import { rate, scheduleRating } from '../ratings/job.ts';
import { commitEvenIfHidden, receiptSchema, type Receipt } from './changes/commit.ts';
import { playerErased } from './players/erasure.ts';
import { syncGames } from './games/sync.ts';

/** What an ended game does to its match, or with one seat to its ladder attempt. */
function outcomeOf(competition: Competition, game: Game): EventsOrRefusal {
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
    if (game.setup.competition === null) await scheduleRating(app, game);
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

const manyNotices: JobHandler<Receipt> = {
  kind: 'competition-notices',
  payload: receiptSchema,
  slots: 1,
  async run(app, { id, from, to }) {
    const { competitions } = app;
    const latest = await competitions.find(id);
    if (!latest) return undefined;
    const before = from > 0 ? await competitions.rewind(latest, from) : undefined;
    const after = await competitions.rewind(latest, to);
    const events = await competitions.allEvents(id, from, to);
    await notifyInParts(app, competitionNotices(before, after, events));
    return undefined;
  },
};

export const competitionJobs: readonly JobHandler[] = [
  gameEnded,
  competitionGame,
  rate,
  manyNotices,
  playerErased,
];
