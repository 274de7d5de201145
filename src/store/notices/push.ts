import type { Queries } from '../database.ts';
import { json } from '../json.ts';
import { unexpired } from '../players/tokens.ts';
import type { AddressedNotice } from './notices.ts';
import type { ReceiverOwner } from './webhooks.ts';

export interface PushSubscriptionRow {
  readonly id: string;
  readonly playerId: string;
  readonly tokenId: string;
  readonly endpoint: string;
  readonly p256dh: string;
  readonly auth: string;
  readonly createdAt: Date;
}

/**
 * Replaces any that has its endpoint, since a browser has one player at a time. False when its player has `most`
 * others. Call `holdPlayer` first, so that concurrent calls cannot pass the limit.
 */
export async function saveSubscription(
  db: Queries,
  subscription: PushSubscriptionRow,
  most: number,
): Promise<boolean> {
  const { playerId, endpoint, createdAt } = subscription;
  const others = { playerId, endpoint: { not: endpoint }, token: unexpired(createdAt) };
  if ((await db.pushSubscription.count({ where: others })) >= most) return false;
  // Not an update, because a deletion is noted, and so a restore cannot bring the former one back.
  await db.pushSubscription.deleteMany({ where: { endpoint } });
  await db.pushSubscription.upsert({ where: { endpoint }, create: subscription, update: subscription });
  return true;
}

export function findSubscription(
  db: Queries,
  owner: ReceiverOwner,
  id: string,
): Promise<PushSubscriptionRow | null> {
  return db.pushSubscription.findFirst({ where: { id, ...owner } });
}

/** Null if it has been deleted, its player is suspended, or its token has expired. */
export function findWorkingSubscription(
  db: Queries,
  id: string,
  now: Date,
): Promise<PushSubscriptionRow | null> {
  const token = { ...unexpired(now), player: { suspendedAt: null } };
  return db.pushSubscription.findFirst({ where: { id, token } });
}

/** Those whose tokens have not expired, newest first. */
export function listSubscriptions(
  db: Queries,
  owner: ReceiverOwner,
  now: Date,
  after: string | undefined,
  count: number,
): Promise<PushSubscriptionRow[]> {
  return db.pushSubscription.findMany({
    where: { ...owner, token: unexpired(now), id: { lt: after } },
    orderBy: { id: 'desc' },
    take: count,
  });
}

export async function removeSubscription(db: Queries, owner: ReceiverOwner, id: string): Promise<boolean> {
  return (await db.pushSubscription.deleteMany({ where: { id, ...owner } })).count > 0;
}

/** Queues notices for their players' browsers alone. They are not kept, and no webhook is told. */
export async function addPushes(db: Queries, notices: readonly AddressedNotice[]): Promise<void> {
  await db.$executeRaw`SELECT add_pushes(${json(notices)})`;
}

export interface PushKeyRow {
  readonly publicKey: string;
  readonly privateKey: string;
}

const KEY_ID = 'vapid';

/** The installation's key. If it has none yet, the first instance to `make` one decides it. */
export async function readPushKey(db: Queries, make: () => PushKeyRow): Promise<PushKeyRow> {
  const where = { id: KEY_ID };
  const stored = await db.pushKey.findUnique({ where });
  if (stored) return stored;
  await db.pushKey.createMany({ data: { ...where, ...make() }, skipDuplicates: true });
  return db.pushKey.findUniqueOrThrow({ where });
}
