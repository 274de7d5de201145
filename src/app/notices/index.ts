import type { JobHandler } from '../jobs/runner.ts';
import type { Operation } from '../operations/operation.ts';
import { delivery } from './delivery.ts';
import { feed, happenings } from './feed.ts';
import { myNotices } from './list.ts';
import { pushDelivery } from './push/delivery.ts';
import { pushKey } from './push/key.ts';
import { createPushSubscription, deletePushSubscription, pushSubscriptions } from './push/subscriptions.ts';
import { notices } from './stream.ts';
import { createWebhook, deleteWebhook, webhookDeliveries, webhooks } from './webhooks.ts';

export const noticeOperations: readonly Operation[] = [
  myNotices,
  notices,
  feed,
  happenings,
  createWebhook,
  webhooks,
  deleteWebhook,
  webhookDeliveries,
  pushKey,
  createPushSubscription,
  pushSubscriptions,
  deletePushSubscription,
];

export const noticeJobs: readonly JobHandler[] = [delivery, pushDelivery];
