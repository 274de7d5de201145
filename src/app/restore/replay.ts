import type { Queries } from '../../store/database.ts';
import { readNames } from '../../store/players/players.ts';
import { replayAct } from '../../store/restore/replay.ts';
import { eraseAccount } from '../players/erasure.ts';
import { ACTS, type Revocation } from './revocation-file.ts';

/** Of the acts on one subject, only the latest counts. An erasure is final, so nothing later replaces it. */
function standing(revocations: readonly Revocation[]): Revocation[] {
  const inOrder = revocations.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const keyOf = ({ act, subject }: Revocation): string =>
    act === 'player-erased' ? `${act}:${subject}` : subject;
  return [...new Map(inOrder.map((revocation) => [keyOf(revocation), revocation])).values()];
}

async function eraseAgain(db: Queries, ids: readonly string[], now: Date): Promise<number> {
  const named = await readNames(db, ids);
  for (const id of named.keys()) await eraseAccount(db, id, now);
  return named.size;
}

/** Does again whatever the backup has undone, and says how many acts that was. */
export async function replayRevocations(
  db: Queries,
  revocations: readonly Revocation[],
  now: Date,
): Promise<number> {
  const latest = standing(revocations);
  let redone = 0;
  for (const act of ACTS) {
    const done = latest.filter((revocation) => revocation.act === act);
    // A key that was put back in use needs nothing done, since it has cancelled its retirement.
    if (done.length === 0 || act === 'key-reinstated') continue;
    if (act === 'player-erased')
      redone += await eraseAgain(
        db,
        done.map(({ subject }) => subject),
        now,
      );
    else redone += await replayAct(db, act, done);
  }
  return redone;
}
