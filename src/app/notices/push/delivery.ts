import { generateRequestDetails } from 'web-push';
import { z } from 'zod';
import { sha256 } from '../../../engine/record/digest.ts';
import {
  findWorkingSubscription,
  removeSubscription,
  type PushSubscriptionRow,
} from '../../../store/notices/push.ts';
import type { App } from '../../app.ts';
import type { JobHandler } from '../../jobs/runner.ts';
import { attemptDelivery, DELIVERY_SLOTS } from '../attempt.ts';
import type { Post } from '../post.ts';
import { vapidDetails } from './key.ts';
import { messageOf, pushedNoticeSchema, type PushMessage } from './message.ts';

/** How long a push service keeps a message for a device that is switched off. */
const SECONDS_KEPT = 7 * 86_400;
/** Push services answer with either, for a subscription that has ended. */
const GONE: readonly (number | null)[] = [404, 410];

const payloadSchema = z.object({
  subscriptionId: z.string(),
  notice: pushedNoticeSchema,
  attempt: z.int().default(1),
});

/** The library encrypts and signs. It does not send, since it would connect to any address. */
async function requestFor(
  app: Pick<App, 'database' | 'settings'>,
  { endpoint, p256dh, auth }: PushSubscriptionRow,
  message: PushMessage,
): Promise<Pick<Post, 'url' | 'headers' | 'body'>> {
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      vapidDetails: await vapidDetails(app),
      TTL: SECONDS_KEPT,
      urgency: message.type === 'clock-low' ? 'high' : 'normal',
      // The push service keeps only the latest of a topic. With the secret in it, the topic tells it nothing of the game.
      topic: sha256(auth + message.path).slice(0, 32),
    },
  );
  return { url: endpoint, headers, body };
}

/** Sends one notice to one browser, at least once, unless it is dealt with first. */
export const pushDelivery: JobHandler<z.infer<typeof payloadSchema>> = {
  kind: 'push',
  payload: payloadSchema,
  ...DELIVERY_SLOTS,
  async run(app, { subscriptionId, notice, attempt }) {
    const { prisma } = app.database;
    const subscription = await findWorkingSubscription(prisma, subscriptionId, app.now());
    if (!subscription) return undefined;
    const { playerId } = subscription;
    const message = await messageOf(app, notice, playerId);
    if (!message) return undefined;

    const { status, retryAt } = await attemptDelivery(
      app,
      await requestFor(app, subscription, message),
      attempt,
    );
    if (GONE.includes(status)) return void (await removeSubscription(prisma, { playerId }, subscriptionId));
    return retryAt
      ? { runAt: retryAt, payload: { subscriptionId, notice, attempt: attempt + 1 } }
      : undefined;
  },
};
