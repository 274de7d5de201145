import { waitsAfter } from '../../engine/game/fork.ts';
import type { Game } from '../../engine/game/game.ts';
import type { App } from '../app.ts';
import { requireSeq } from './access.ts';

/** Most commands have fewer events than this. */
const EVENTS_A_READ = 50;

/** The game once the command that event `at` is part of had been played, since only then was a side to act. */
export async function positionAt(
  { games }: Pick<App, 'games'>,
  latest: Game,
  at: number | undefined,
): Promise<Game> {
  if (at === undefined) return latest;
  requireSeq(latest, 'at', at);
  const last = latest.head.seq;
  for (let after = at - 1; after < last; after += EVENTS_A_READ) {
    const events = await games.events(latest.id, after, Math.min(after + EVENTS_A_READ, last));
    const wait = events.find((event) => waitsAfter(event, at));
    if (wait) return games.rewind(latest, wait.seq);
  }
  return latest;
}
