import type { JobHandler } from '../jobs/runner.ts';
import type { Operation } from '../operations/operation.ts';
import { delivery } from './delivery.ts';
import { feed } from './feed.ts';
import { myNotices } from './list.ts';
import { notices } from './stream.ts';
import { createWebhook, deleteWebhook, webhookDeliveries, webhooks } from './webhooks.ts';

export const noticeOperations: readonly Operation[] = [
  myNotices,
  notices,
  feed,
  createWebhook,
  webhooks,
  deleteWebhook,
  webhookDeliveries,
];

export const noticeJobs: readonly JobHandler[] = [delivery];
