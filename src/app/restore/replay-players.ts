import { insertAct, listRenames } from '../../store/admin/acts.ts';
import type { Queries } from '../../store/database.ts';
import { findPlayer } from '../../store/players/players.ts';
import { randomText } from '../ids.ts';
import { eraseAccount } from '../players/erasure.ts';
import { renamePlayer } from '../players/naming.ts';
import type { Revocation } from './revocation-file.ts';

export async function eraseAgain(db: Queries, { subject }: Revocation, now: Date): Promise<boolean> {
  if (!(await findPlayer(db, subject))?.name) return false;
  await eraseAccount(db, subject, now);
  return true;
}

/**
 * The file does not hold the name that the operator gave, so the player gets a neutral one. The act goes back into the
 * log with its own id and time, which bars the old name, and tells a later restore that it has been done.
 */
export async function renameAgain(db: Queries, { subject, at }: Revocation): Promise<boolean> {
  const [playerId = '', actId = ''] = subject.split('/');
  const formerName = (await findPlayer(db, playerId))?.name;
  const [latest] = await listRenames(db, playerId);
  if (!formerName || (latest && latest.id >= actId)) return false;
  const newName = `Player ${randomText(4, 'hex')}`;
  await renamePlayer(db, playerId, newName);
  await insertAct(db, {
    id: actId,
    at: new Date(at),
    action: 'player-renamed',
    operatorId: null,
    playerId,
    subjectId: null,
    reason: 'A restore would have undone a rename. The name that the operator gave was lost.',
    formerName,
    newName,
  });
  return true;
}
