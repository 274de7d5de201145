import type { Queries } from '../../store/database.ts';
import { isReplayedInSql, replayAct, type ReplayedInSql } from '../../store/restore/replay.ts';
import { deleteCompetitionAgain, removeOrganiserAgain } from './replay-competitions.ts';
import { eraseAgain, renameAgain } from './replay-players.ts';
import { ACTS, type Revocation } from './revocation-file.ts';

type Act = Revocation['act'];

/** Does one act again. False if the backup needed nothing done. */
type Replay = (db: Queries, revocation: Revocation, now: Date) => Promise<boolean>;

/** The acts that take more than one statement. */
const REPLAYS: Record<Exclude<Act, ReplayedInSql>, Replay> = {
  'player-erased': eraseAgain,
  'player-renamed': renameAgain,
  'organiser-removed': removeOrganiserAgain,
  'competition-deleted': deleteCompetitionAgain,
  // A key that was put back in use needs nothing done, since it has cancelled its retirement.
  'key-reinstated': () => Promise.resolve(false),
};

/** Acts that undo each other. */
const OPPOSITES: readonly (readonly Act[])[] = [
  ['player-suspended', 'suspension-ended'],
  ['scenario-hidden', 'competition-hidden', 'shown-again'],
  ['key-retired', 'key-reinstated', 'key-removed'],
];

/** Oldest first. Of an act and its opposites on one subject, only the latest counts. */
function standing(revocations: readonly Revocation[]): Revocation[] {
  const inOrder = revocations.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const keyOf = ({ act, subject }: Revocation): string =>
    `${OPPOSITES.find((acts) => acts.includes(act))?.[0] ?? act} ${subject}`;
  const latest = new Map(inOrder.map((revocation) => [keyOf(revocation), revocation]));
  return inOrder.filter((revocation) => latest.get(keyOf(revocation)) === revocation);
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
    if (done.length === 0) continue;
    if (isReplayedInSql(act)) redone += await replayAct(db, act, done);
    else for (const revocation of done) if (await REPLAYS[act](db, revocation, now)) redone += 1;
  }
  return redone;
}
