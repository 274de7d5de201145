import type { Queries } from '../../../store/database.ts';
import { holdSolelyOrganised } from '../../../store/competitions/organisers.ts';
import { holdPlayer } from '../../../store/players/players.ts';
import { counted, listed } from '../../../text/words.ts';
import { conflict } from '../../operations/problem.ts';

const MOST_NAMED = 5;

/** Refuses to let a player go while a competition would be left with nobody to run it. Call it in their erasure's transaction. */
export async function requireSuccessors(db: Queries, playerId: string): Promise<void> {
  // This waits for any change that is counting on the player, such as a competition that they are creating.
  await holdPlayer(db, playerId);
  const competitions = await holdSolelyOrganised(db, playerId);
  if (competitions.length === 0) return;
  const names = competitions.slice(0, MOST_NAMED).map(({ name }) => `"${name}"`);
  const more = competitions.length - names.length;
  const all = listed(more > 0 ? [...names, counted(more, 'other')] : names);
  const each = competitions.length === 1 ? 'it' : 'each';
  throw conflict(
    'sole-organiser',
    `You are the only organiser of ${all}. First hand ${each} over, by adding another organiser, or archive it.`,
    { competitions: competitions.map(({ id }) => id) },
  );
}
