import { adminOperations } from './admin/index.ts';
import { competitionJobs, competitionOperations } from './competitions/index.ts';
import { gameJobs, gameOperations } from './games/index.ts';
import type { JobHandler } from './jobs/runner.ts';
import { sweep } from './jobs/sweep.ts';
import { keyOperations } from './keys/index.ts';
import { noticeJobs, noticeOperations } from './notices/index.ts';
import { oauthOperations } from './oauth/index.ts';
import type { Operation } from './operations/operation.ts';
import { playerOperations } from './players/index.ts';
import { scenarioOperations } from './scenarios/index.ts';

/** All that the service offers. REST and GraphQL are each made from this list. */
export const operations: readonly Operation[] = [
  ...playerOperations,
  ...scenarioOperations,
  ...gameOperations,
  ...keyOperations,
  ...noticeOperations,
  ...competitionOperations,
  ...oauthOperations,
  ...adminOperations,
];

export const jobHandlers: readonly JobHandler[] = [...gameJobs, ...noticeJobs, ...competitionJobs, sweep];
