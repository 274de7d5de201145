import { eraseFromActs } from '../../store/admin/acts.ts';
import { eraseFromCompetitions } from '../../store/competitions/names.ts';
import type { Queries } from '../../store/database.ts';
import { addJobs } from '../../store/jobs.ts';
import { erasePlayer } from '../../store/players/players.ts';
import { erasureJob } from '../competitions/players/erasure.ts';

/** Erases all that names a player, and leaves a job to take them out of their games. Call it in a transaction. */
export async function eraseAccount(db: Queries, playerId: string, now: Date): Promise<void> {
  await erasePlayer(db, playerId);
  await eraseFromActs(db, playerId);
  await eraseFromCompetitions(db, playerId);
  await addJobs(db, [erasureJob(playerId, now)]);
}
