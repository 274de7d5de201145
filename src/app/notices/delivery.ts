import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import { sha256 } from '../../engine/record/digest.ts';
import { findWorkingWebhook, logDelivery, type WebhookRow } from '../../store/notices/webhooks.ts';
import type { App } from '../app.ts';
import { newId } from '../ids.ts';
import type { Again, JobHandler } from '../jobs/runner.ts';
import { transact } from '../operations/transaction.ts';
import { attemptDelivery, DELIVERY_SLOTS } from './attempt.ts';
import { presentNotice, storedNoticeSchema } from './notice.ts';

export const DELIVERIES_KEPT = 200;

const payloadSchema = z.object({
  webhookId: z.string(),
  notice: storedNoticeSchema,
  attempt: z.int().default(1),
});

type Payload = z.infer<typeof payloadSchema>;

async function send(
  app: Pick<App, 'database' | 'now' | 'settings'>,
  webhook: WebhookRow,
  { webhookId, notice, attempt }: Payload,
  jobId: string,
): Promise<Again<Payload> | undefined> {
  const messageId = `msg_${sha256(jobId).slice(0, 32)}`;
  const body = JSON.stringify(presentNotice(notice));
  const at = app.now();
  const headers = {
    'content-type': 'application/json',
    'webhook-id': messageId,
    'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
    'webhook-signature': new Webhook(webhook.secret).sign(messageId, at, body),
  };
  const { retryAt, ...posted } = await attemptDelivery(app, { url: webhook.url, headers, body }, attempt);
  const row = { id: newId(), webhookId, messageId, notice, attempt, at, ...posted, retryAt };
  await transact(app, undefined, (db) => logDelivery(db, row, DELIVERIES_KEPT));
  return retryAt ? { runAt: retryAt, payload: { webhookId, notice, attempt: attempt + 1 } } : undefined;
}

/** Sends one notice to one webhook, at least once. */
export const delivery: JobHandler<Payload> = {
  kind: 'webhook',
  payload: payloadSchema,
  ...DELIVERY_SLOTS,
  async run(app, payload, jobId) {
    const webhook = await findWorkingWebhook(app.database.prisma, payload.webhookId, app.now());
    return webhook ? send(app, webhook, payload, jobId) : undefined;
  },
};
