import { batchingReads } from '../../store/read-batcher.ts';
import type { App } from '../app.ts';

/** The app for the queries of one reply. Their reads share statements, and each stream is loaded once. */
export function batchingApp(app: App): App {
  const database = batchingReads(app.database);
  return {
    ...app,
    database,
    games: app.games.forOneReply(database),
    competitions: app.competitions.forOneReply(database),
  };
}
