import { TrialLog } from '../../engine/luck/trial-log.ts';
import type { App } from '../app.ts';
import { notFound } from '../operations/problem.ts';

/** Reads a game's whole log for its trials. It leaves nothing in the cache of games. */
export async function trialLogOf({ games }: Pick<App, 'games'>, gameId: string): Promise<TrialLog> {
  let log: TrialLog | undefined;
  for await (const events of games.pages(gameId, 0, Infinity)) {
    // Folding `game-created` twice changes nothing, so the game after it also serves as the game before.
    log ??= new TrialLog(games.apply(gameId, undefined, events.slice(0, 1)));
    log.add(events);
  }
  if (!log) throw notFound('game');
  return log;
}
