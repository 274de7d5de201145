import type { Queries } from '../database.ts';
import { jsonField } from '../json.ts';
import { unexpired } from '../players/tokens.ts';

export interface WebhookRow {
  readonly id: string;
  readonly playerId: string;
  readonly url: string;
  readonly secret: string;
  readonly types: string[];
  readonly exclude: string[];
  readonly createdAt: Date;
  /** The token that it ends with. Null for one that belongs to the account. */
  readonly tokenId: string | null;
}

/** A player's webhooks or push subscriptions, or with `tokenId` only that token's. */
export interface ReceiverOwner {
  readonly playerId: string;
  readonly tokenId?: string | undefined;
}

export interface DeliveryRow {
  readonly id: string;
  readonly webhookId: string;
  readonly messageId: string;
  readonly notice: unknown;
  readonly attempt: number;
  readonly at: Date;
  readonly outcome: string;
  readonly status: number | null;
  readonly detail: string;
  readonly retryAt: Date | null;
}

/**
 * False when its player already has `most`. Call `holdPlayer` first, so that concurrent inserts cannot pass the
 * limit.
 */
export async function insertWebhook(db: Queries, webhook: WebhookRow, most: number): Promise<boolean> {
  if ((await db.webhook.count({ where: { playerId: webhook.playerId } })) >= most) return false;
  await db.webhook.createMany({ data: webhook });
  return true;
}

export function findWebhook(db: Queries, owner: ReceiverOwner, id: string): Promise<WebhookRow | null> {
  return db.webhook.findFirst({ where: { id, ...owner } });
}

/** Null if it has been deleted, its player is suspended, or its token has expired. */
export function findWorkingWebhook(db: Queries, id: string, now: Date): Promise<WebhookRow | null> {
  const tokenWorks = [{ tokenId: null }, { token: unexpired(now) }];
  return db.webhook.findFirst({ where: { id, player: { suspendedAt: null }, OR: tokenWorks } });
}

export function listWebhooks(
  db: Queries,
  owner: ReceiverOwner,
  after: string | undefined,
  count: number,
): Promise<WebhookRow[]> {
  return db.webhook.findMany({
    where: { ...owner, id: { lt: after } },
    orderBy: { id: 'desc' },
    take: count,
  });
}

export async function removeWebhook(db: Queries, owner: ReceiverOwner, id: string): Promise<boolean> {
  return (await db.webhook.deleteMany({ where: { id, ...owner } })).count > 0;
}

/** Adds to a webhook's log, and cuts that to the latest `kept`. Call it in a transaction. */
export async function logDelivery(db: Queries, delivery: DeliveryRow, kept: number): Promise<void> {
  const { webhookId } = delivery;
  // It may have been deleted while its receiver was answering.
  if ((await db.$executeRaw`SELECT FROM webhook WHERE id = ${webhookId} FOR NO KEY UPDATE`) === 0) return;
  await db.webhookDelivery.createMany({ data: { ...delivery, notice: jsonField(delivery.notice) } });
  await db.$executeRaw`
    DELETE FROM webhook_delivery WHERE webhook_id = ${webhookId} AND id <= (
      SELECT id FROM webhook_delivery WHERE webhook_id = ${webhookId} ORDER BY id DESC OFFSET ${kept} LIMIT 1)`;
}

export function listDeliveries(
  db: Queries,
  webhookId: string,
  after: string | undefined,
  count: number,
): Promise<DeliveryRow[]> {
  return db.webhookDelivery.findMany({
    where: { webhookId, id: { lt: after } },
    orderBy: { id: 'desc' },
    take: count,
  });
}
