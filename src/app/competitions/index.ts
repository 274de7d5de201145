import type { Operation } from '../operations/operation.ts';
import { leaderboard } from '../ratings/leaderboard.ts';
import { player, ratingHistory } from '../ratings/profile.ts';
import { archiveOperations } from './operations/archive.ts';
import { attemptOperations } from './operations/attempts.ts';
import { createCompetition, cutToKnockout } from './operations/create.ts';
import { entrantOperations } from './operations/entrants.ts';
import { entryOperations } from './operations/entry.ts';
import { resultsCsv, roundCsv, standingsCsv, standingsXlsx } from './files/exports.ts';
import { importResults } from './files/import.ts';
import { historyOperations } from './operations/history.ts';
import { matchOperations } from './operations/matches.ts';
import { mergeEntrants } from './operations/merge.ts';
import { pairingOperations } from './operations/pairing.ts';
import { competitionRecord } from './operations/record.ts';
import { resultOperations } from './operations/results.ts';
import { roundOperations } from './operations/rounds.ts';
import { scheduleOperations } from './operations/schedule.ts';
import { setupOperations } from './operations/setup.ts';
import { standingsOperations } from './operations/standings.ts';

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
