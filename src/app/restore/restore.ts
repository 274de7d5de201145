import type { Database, Queries } from '../../store/database.ts';
import { inBulk } from '../../store/installation/bulk.ts';
import { holdAppends } from '../../store/installation/streams.ts';
import { addNotices } from '../../store/notices/notices.ts';
import { abandonDeliveries, currentPlayers, unfinishedGames } from '../../store/restore/leftovers.ts';
import { noteNoRevocations } from '../../store/restore/revocations.ts';
import { accountNotice } from '../notices/from-accounts.ts';
import { waitingInGames } from '../notices/waiting.ts';
import type { Progress } from '../progress.ts';
import { renewDeals } from './renew-deals.ts';
import { replayRevocations } from './replay.ts';
import type { Revocation } from './revocation-file.ts';

/** What was done to make a restored backup safe. */
export interface Restored {
  readonly renewedDeals: number;
  readonly redoneActs: number;
  readonly toldPlayers: number;
}

/**
 * A player whose move was lost believes that they are waiting, so each turn is told again. The notice has the time of
 * the restore, since a webhook is sent none that is older.
 */
async function repeatTurns(db: Queries, playerId: string, now: Date): Promise<void> {
  const turns = (await waitingInGames(db, playerId)).filter(({ notice }) => notice.type === 'your-turn');
  await addNotices(
    db,
    turns.map((turn) => ({ ...turn, notice: { ...turn.notice, at: now.toISOString() } })),
  );
}

/** Makes a backup safe to serve. Call it in a transaction that notes no revocations. */
export async function secureRestored(
  db: Queries,
  revocations: readonly Revocation[],
  now: Date,
  progress: Progress,
): Promise<Restored> {
  const redoneActs = await replayRevocations(db, revocations, now);
  await abandonDeliveries(db);
  const renewedDeals = await renewDeals(db, await unfinishedGames(db), now, progress);
  const players = await currentPlayers(db);
  await addNotices(
    db,
    players.map((id) => accountNotice(id, 'service-restored', now)),
  );
  for (const id of players) await repeatTurns(db, id, now);
  return { renewedDeals, redoneActs, toldPlayers: players.length };
}

/** For a database that was put back by other means than an import. It is all or nothing, and moves wait for it. */
export function markRestored(
  { database, now }: { database: Database; now: () => Date },
  revocations: readonly Revocation[],
  progress: Progress,
): Promise<Restored> {
  return inBulk(database, async (db) => {
    await holdAppends(db);
    await noteNoRevocations(db);
    return secureRestored(db, revocations, now(), progress);
  });
}
