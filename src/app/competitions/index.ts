import type { Operation } from '../operations/operation.ts';
import { leaderboard } from '../ratings/leaderboard.ts';
import { player, ratingHistory } from '../ratings/profile.ts';
import { archiveOperations } from './archive.ts';
import { attemptOperations } from './attempts.ts';
import { createCompetition, cutToKnockout } from './create.ts';
import { entrantOperations } from './entrants.ts';
import { entryOperations } from './entry.ts';
import { resultsCsv, roundCsv, standingsCsv, standingsXlsx } from './files/exports.ts';
import { importResults } from './files/import.ts';
import { historyOperations } from './history.ts';
import { matchOperations } from './matches.ts';
import { mergeEntrants } from './merge.ts';
import { pairingOperations } from './pairing.ts';
import { competitionRecord } from './record.ts';
import { resultOperations } from './results.ts';
import { roundOperations } from './rounds.ts';
import { scheduleOperations } from './schedule.ts';
import { setupOperations } from './setup.ts';
import { standingsOperations } from './standings.ts';

export { competitionJobs } from './jobs.ts';

export const competitionOperations: readonly Operation[] = [
  createCompetition,
  ...setupOperations,
  ...archiveOperations,
  cutToKnockout,
  ...historyOperations,
  competitionRecord,
  ...entryOperations,
  ...entrantOperations,
  mergeEntrants,
  ...pairingOperations,
  ...roundOperations,
  ...scheduleOperations,
  ...matchOperations,
  ...resultOperations,
  ...standingsOperations,
  ...attemptOperations,
  importResults,
  resultsCsv,
  roundCsv,
  standingsCsv,
  standingsXlsx,
  player,
  ratingHistory,
  leaderboard,
];
