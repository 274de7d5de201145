import type { JobHandler } from '../jobs.ts';
import type { Operation } from '../operation.ts';

export const noticeOperations: readonly Operation[] = [];

export const noticeJobs: readonly JobHandler[] = [];
