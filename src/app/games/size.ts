import type { App } from '../app.ts';

/** The `size` of an operation that handles a game's whole log. */
export async function gameSize(app: Pick<App, 'games'>, { gameId }: { gameId: string }): Promise<number> {
  return (await app.games.find(gameId))?.head.seq ?? 0;
}
