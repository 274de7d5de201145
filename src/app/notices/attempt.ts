import type { App } from '../app.ts';
import { post, type Post, type Posted } from './post.ts';

const [MINUTE, HOUR] = [60, 3600];
/** Seconds to wait after each failed attempt. When these run out, the delivery is abandoned. */
const BACK_OFF = [1, 5, 30, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 15 * HOUR];
const TIMEOUT = 10_000;
const GONE = 410;

/** How many deliveries of one kind an instance makes at once: in all, and for one player. */
export const DELIVERY_SLOTS = { slots: 512, share: 4 };

/** Makes one attempt, counted from 1, to deliver to a webhook or a browser. `retryAt` is null if it is the last. */
export async function attemptDelivery(
  app: Pick<App, 'now' | 'settings'>,
  { url, headers, body }: Pick<Post, 'url' | 'headers' | 'body'>,
  attempt: number,
): Promise<Posted & { readonly retryAt: Date | null }> {
  const posted = await post({
    url,
    headers: { ...headers, 'user-agent': 'skirmish-umpire' },
    body,
    allowPrivate: app.settings.allowPrivateWebhooks,
    timeoutMs: TIMEOUT,
  });
  const isLast = posted.outcome === 'delivered' || posted.status === GONE;
  const seconds = isLast ? undefined : BACK_OFF[attempt - 1];
  return {
    ...posted,
    retryAt: seconds === undefined ? null : new Date(app.now().getTime() + seconds * 1000),
  };
}
