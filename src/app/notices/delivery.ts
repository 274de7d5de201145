import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import { sha256 } from '../../engine/record/digest.ts';
import { findWorkingWebhook, logDelivery, type WebhookRow } from '../../store/notices/webhooks.ts';
import type { App } from '../app.ts';
import { newId } from '../ids.ts';
import type { Again, JobHandler } from '../jobs/runner.ts';
import { transact } from '../operations/transaction.ts';
import { presentNotice, storedNoticeSchema } from './notice.ts';
import { post, type Posted } from './post.ts';

const [MINUTE, HOUR] = [60, 3600];
/** Seconds to wait after each failed attempt. When these run out, the delivery is abandoned. */
const BACK_OFF = [1, 5, 30, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 15 * HOUR];
const TIMEOUT = 10_000;
const GONE = 410;
export const DELIVERIES_KEPT = 200;

const payloadSchema = z.object({
  webhookId: z.string(),
  notice: storedNoticeSchema,
  attempt: z.int().default(1),
});

type Payload = z.infer<typeof payloadSchema>;

function retryTime({ outcome, status }: Posted, attempt: number, now: Date): Date | null {
  const seconds = outcome === 'delivered' || status === GONE ? undefined : BACK_OFF[attempt - 1];
  return seconds === undefined ? null : new Date(now.getTime() + seconds * 1000);
}

async function send(
  app: Pick<App, 'database' | 'now' | 'settings'>,
  webhook: WebhookRow,
  { webhookId, notice, attempt }: Payload,
  jobId: string,
): Promise<Again<Payload> | undefined> {
  const messageId = `msg_${sha256(jobId).slice(0, 32)}`;
  const body = JSON.stringify(presentNotice(notice));
  const at = app.now();
  const posted = await post({
    url: webhook.url,
    headers: {
      'content-type': 'application/json',
      'user-agent': 'skirmish-umpire',
      'webhook-id': messageId,
      'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
      'webhook-signature': new Webhook(webhook.secret).sign(messageId, at, body),
    },
    body,
    allowPrivate: app.settings.allowPrivateWebhooks,
    timeoutMs: TIMEOUT,
  });
  const retryAt = retryTime(posted, attempt, app.now());
  const row = { id: newId(), webhookId, messageId, notice, attempt, at, ...posted, retryAt };
  await transact(app, undefined, (db) => logDelivery(db, row, DELIVERIES_KEPT));
  return retryAt ? { runAt: retryAt, payload: { webhookId, notice, attempt: attempt + 1 } } : undefined;
}

/** Sends one notice to one webhook, at least once. */
export const delivery: JobHandler<Payload> = {
  kind: 'webhook',
  payload: payloadSchema,
  slots: 512,
  share: 4,
  async run(app, payload, jobId) {
    const webhook = await findWorkingWebhook(app.database.prisma, payload.webhookId, app.now());
    return webhook ? send(app, webhook, payload, jobId) : undefined;
  },
};
