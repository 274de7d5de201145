import type { JobHandler } from '../jobs/runner.ts';
import type { Operation } from '../operations/operation.ts';
import { autoplayJobs } from './jobs/autoplay.ts';
import { createGame } from './operations/create.ts';
import { decks } from './operations/decks.ts';
import { events, gameEvents } from './operations/events.ts';
import { forkGame } from './operations/fork.ts';
import { liveGame } from './operations/live.ts';
import { addSeatKey, cancelGame, declineSeat, takeSeat } from './operations/lobby.ts';
import { options, preview } from './operations/options.ts';
import { leavePlan, plan, planReport, previewPlan, withdrawPlan } from './operations/plans.ts';
import { play } from './operations/play.ts';
import { game, games } from './operations/read.ts';
import { receipt } from './operations/receipt.ts';
import { record, records } from './operations/records.ts';
import { rematch } from './operations/rematch.ts';
import { board, boardPng, commentary, luck } from './operations/replay.ts';
import { timeout } from './jobs/timeout.ts';
import { declineUndo, undo } from './operations/undo.ts';
import { whatIf } from './operations/what-if.ts';
import { reviewJob } from './review/job.ts';
import { review } from './review/operation.ts';

export const gameOperations: readonly Operation[] = [
  createGame,
  games,
  game,
  liveGame,
  takeSeat,
  addSeatKey,
  declineSeat,
  cancelGame,
  rematch,
  forkGame,
  play,
  options,
  decks,
  preview,
  whatIf,
  previewPlan,
  undo,
  declineUndo,
  leavePlan,
  plan,
  planReport,
  withdrawPlan,
  events,
  gameEvents,
  record,
  records,
  receipt,
  commentary,
  board,
  boardPng,
  luck,
  review,
];

export const gameJobs: readonly JobHandler[] = [...autoplayJobs, timeout, reviewJob];
