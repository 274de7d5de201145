import { holdUnerased } from '../../store/competitions/organisers.ts';
import type { Queries } from '../../store/database.ts';
import { unauthenticated } from '../operations/problem.ts';

/**
 * For the commit of something that a player starts or joins. Their erasure either comes first, and this refuses, or
 * waits for the commit, and so finds what it must undo.
 */
export async function requireUnerased(db: Queries, playerId: string): Promise<void> {
  if ((await holdUnerased(db, [playerId])) === 0) throw unauthenticated('That player has been erased.');
}
