import type { JobHandler } from '../jobs.ts';
import type { Operation } from '../operation.ts';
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
