import type { JobHandler } from '../jobs/runner.ts';
import type { Operation } from '../operations/operation.ts';
import { autoplayJobs } from './autoplay.ts';
import { createGame, forkGame } from './create.ts';
import { events, gameEvents } from './events.ts';
import { liveGame } from './live.ts';
import { addSeatKey, cancelGame, declineSeat, takeSeat } from './lobby.ts';
import { options, preview } from './options.ts';
import { leavePlan, plan, planReport, previewPlan, withdrawPlan } from './plans.ts';
import { play } from './play.ts';
import { game, games } from './read.ts';
import { receipt } from './receipt.ts';
import { record, records } from './records.ts';
import { rematch } from './rematch.ts';
import { board, boardPng, commentary, luck } from './replay.ts';
import { timeout } from './timeout.ts';
import { declineUndo, undo } from './undo.ts';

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
  preview,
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
];

export const gameJobs: readonly JobHandler[] = [...autoplayJobs, timeout];
