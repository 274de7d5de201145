import distance from 'damerau-levenshtein';
import { z } from 'zod';
import { namesOfLikeLength } from '../../store/admin/players.ts';
import type { Queries } from '../../store/database.ts';
import { findPlayerByName, holdPlayer } from '../../store/players/players.ts';
import { isSuspended } from '../../store/players/suspensions.ts';
import { nameKey } from '../../text/names.ts';
import { parse } from '../../validation/faults.ts';
import type { App } from '../app.ts';
import { newId } from '../ids.ts';
import { transactWithNotices } from '../notices/commit.ts';
import { accountNotice } from '../notices/from-accounts.ts';
import { SCOPES } from '../operations/operation.ts';
import { invalid } from '../operations/problem.ts';
import { issueToken } from '../players/credentials.ts';
import { nameSchema } from '../players/names.ts';
import { enrol, prepareNames } from '../players/naming.ts';
import { logAct } from './acts.ts';

const MOST_NAMED = 3;

export interface Issued {
  readonly token: string;
  readonly isNew: boolean;
  /** For a new player: the names that theirs may be a slip for, nearest first. */
  readonly nearNames: readonly string[];
  readonly suspended: boolean;
}

/** The names that are one slip of the hand away, or two for a long name. */
async function nearNames(db: Queries, name: string): Promise<string[]> {
  const key = nameKey(name);
  const slips = key.length < 6 ? 1 : 2;
  return (await namesOfLikeLength(db, name, slips))
    .map((other) => ({ other, steps: distance(key, nameKey(other)).steps }))
    .filter(({ steps }) => steps <= slips)
    .sort((a, b) => a.steps - b.steps)
    .slice(0, MOST_NAMED)
    .map(({ other }) => other);
}

/** For the command line, which is the only source of the `admin` scope. It makes the player if need be. */
export async function tokenFor(
  app: Pick<App, 'database' | 'jobsDue' | 'now' | 'pubSub'>,
  name: string,
  { admin }: { admin?: boolean } = {},
): Promise<Issued> {
  const { faults } = parse(z.object({ name: nameSchema }), { name });
  if (faults) throw invalid(faults);
  await prepareNames(app);
  const known = await findPlayerByName(app.database.prisma, nameKey(name));
  const near = known ? [] : await nearNames(app.database.prisma, name);
  const playerId = known?.id ?? newId();
  return transactWithNotices(app, undefined, async (db, notify) => {
    const createdAt = app.now();
    if (!known) await enrol(db, playerId, name, createdAt);
    if (!(await holdPlayer(db, playerId)))
      throw new Error('That player has just been erased. Ask again, to make a new one of that name.');
    if (admin) await logAct(db, { app, caller: null }, { action: 'admin-token-made', playerId });
    if (known) notify([accountNotice(playerId, 'operator-token-made', createdAt)]);
    const grant = admin
      ? { label: 'Operator', scopes: [...SCOPES, 'admin'] as const }
      : { label: 'Made by an operator', scopes: SCOPES };
    return {
      token: (await issueToken(db, { id: newId(), playerId, createdAt, ...grant })).token,
      isNew: !known,
      nearNames: near,
      suspended: await isSuspended(db, playerId),
    };
  });
}
