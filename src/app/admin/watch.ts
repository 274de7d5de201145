import { setTimeout as sleep } from 'node:timers/promises';
import { hiddenSince } from '../../store/admin/hidden.ts';
import { suspendedSince } from '../../store/players/suspensions.ts';
import type { App } from '../app.ts';
import { hidingTopic } from '../streams/hiding.ts';
import { accessTopic } from '../players/credentials.ts';

const INTERVAL = 1000;
/** Each stream also checks for itself at this interval, so it needs to be told of nothing older. */
const LOOK_BACK = 30_000;

/**
 * A change notification can be lost, and does not pass a pooler. So each instance also asks who was suspended and
 * what was hidden lately, and has the streams concerned check again. Returns a function that stops it.
 */
export function watchOperators(
  app: Pick<App, 'database' | 'now' | 'pubSub' | 'report'>,
): () => Promise<void> {
  const stopping = new AbortController();
  async function look(): Promise<void> {
    if (!app.pubSub.hasListeners()) return;
    const since = new Date(app.now().getTime() - LOOK_BACK);
    for (const id of await suspendedSince(app.database.prisma, since)) app.pubSub.tellHere(accessTopic(id));
    for (const id of await hiddenSince(app.database.prisma, since)) app.pubSub.tellHere(hidingTopic(id));
  }
  const watching = (async () => {
    while (await sleep(INTERVAL, true, { signal: stopping.signal }).catch(() => false))
      await look().catch(app.report);
  })();
  return () => {
    stopping.abort();
    return watching;
  };
}
