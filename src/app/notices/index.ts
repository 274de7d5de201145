import type { JobHandler } from '../jobs/runner.ts';
import type { Operation } from '../operations/operation.ts';
import { delivery } from './delivery.ts';
import { notices } from './stream.ts';
import { createWebhook, deleteWebhook, webhookDeliveries, webhooks } from './webhooks.ts';

export const noticeOperations: readonly Operation[] = [
  notices,
  createWebhook,
  webhooks,
  deleteWebhook,
  webhookDeliveries,
];

export const noticeJobs: readonly JobHandler[] = [delivery];
