import type { JobHandler } from '../jobs.ts';
import type { Folded, StreamKind } from '../log.ts';
import type { Operation } from '../operation.ts';
import { NO_EVENTS } from '../../engine/chain.ts';

export type Competition = Folded;

export const competitionStream: StreamKind<Competition> = {
  noun: 'competition',
  firstEvent: 'competition-created',
  fold: (id) => ({ id, head: NO_EVENTS }),
  advance: (state) => state,
  weight: () => 1,
  consequences: () => ({}),
};

export const competitionOperations: readonly Operation[] = [];

export const competitionJobs: readonly JobHandler[] = [];
