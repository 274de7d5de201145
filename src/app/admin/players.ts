import { z } from 'zod';
import { listPlayers, type AdminPlayerRow } from '../../store/admin/players.ts';
import type { Queries } from '../../store/database.ts';
import { holdPlayer } from '../../store/players/players.ts';
import { deleteSignInCodes } from '../../store/players/sign-in-codes.ts';
import { setSuspended } from '../../store/players/suspensions.ts';
import { offerFreePlaces } from '../competitions/players/restoration.ts';
import { newId } from '../ids.ts';
import { transactWithNotices } from '../notices/commit.ts';
import { accountNotice } from '../notices/from-accounts.ts';
import {
  mutation,
  query,
  timeSchema,
  type Call,
  type Operation,
  type WriteCall,
} from '../operations/operation.ts';
import { page, pageInput, pageSchema } from '../operations/paging.ts';
import { conflict, notFound } from '../operations/problem.ts';
import { transact } from '../operations/transaction.ts';
import { accessTopic } from '../players/credentials.ts';
import { nameSchema } from '../players/names.ts';
import { DAYS_NAME_IS_FIXED, renamePlayer as rename } from '../players/naming.ts';
import { issueSignInCode, newSignInCodeSchema } from '../players/sign-in-codes.ts';
import { byOperator, logAct, reasonInput, searchInput } from './acts.ts';

const playerSchema = z
  .strictObject({
    id: z.string(),
    name: z.string(),
    createdAt: timeSchema,
    lastSeenAt: timeSchema.nullable().describe('When one of their tokens was last used, to the minute.'),
    suspendedAt: timeSchema.nullable(),
    operator: z.boolean().describe('Whether they have a token with the `admin` scope.'),
  })
  .meta({ id: 'AdminPlayer', description: 'A player, as an operator sees them.' });

type AdminPlayer = z.infer<typeof playerSchema>;

function present({ createdAt, lastSeenAt, suspendedAt, ...row }: AdminPlayerRow): AdminPlayer {
  return {
    ...row,
    createdAt: createdAt.toISOString(),
    lastSeenAt: lastSeenAt?.toISOString() ?? null,
    suspendedAt: suspendedAt?.toISOString() ?? null,
  };
}

async function playerWith(db: Queries, id: string): Promise<AdminPlayer> {
  const [row] = await listPlayers(db, { id }, 1);
  if (!row) throw notFound('player');
  return present(row);
}

/** Locks the player until the transaction ends, so that an erasure comes wholly before the act or after it. */
async function heldPlayer(db: Queries, id: string): Promise<AdminPlayer> {
  await holdPlayer(db, id);
  return playerWith(db, id);
}

const adminPlayers = query({
  ...byOperator,
  name: 'adminPlayers',
  summary: 'Find players',
  description: 'Newest first.',
  route: { method: 'GET', path: '/v1/admin/players' },
  input: z.strictObject({
    ...searchInput,
    suspended: z.boolean().optional().describe('Only those who are suspended, or only those who are not.'),
    ...pageInput,
  }),
  output: pageSchema('AdminPlayerPage', playerSchema, z.string()),
  cost: 10,
  run: ({ app }, { limit, ...filter }) =>
    page(
      limit,
      async (count) => (await listPlayers(app.database.prisma, filter, count)).map(present),
      ({ id }) => id,
    ),
});

const playerInput = z.strictObject({ playerId: z.string(), ...reasonInput });

type PlayerInput = z.infer<typeof playerInput>;

const changesPlayer = {
  ...byOperator,
  output: playerSchema,
  receipt: z.object({ id: z.string() }),
  repeat: ({ app }: Call<'admin'>, { id }: { id: string }) => playerWith(app.database.prisma, id),
};

const renamePlayer = mutation({
  ...changesPlayer,
  name: 'renamePlayer',
  summary: 'Rename a player',
  description: `The rules for any new name hold, and the log keeps both names. The player cannot change it for ${DAYS_NAME_IS_FIXED} days, and can never take back the old one.`,
  route: { method: 'PATCH', path: '/v1/admin/players/{id}', id: 'playerId' },
  input: playerInput.extend({ name: nameSchema }),
  run: (call, { playerId, name, reason }) =>
    transact(call.app, call.remember({ id: playerId }), async (db) => {
      const player = await heldPlayer(db, playerId);
      if (player.name === name) return player;
      await rename(db, playerId, name);
      await logAct(db, call, {
        action: 'player-renamed',
        playerId,
        reason,
        formerName: player.name,
        newName: name,
      });
      return { ...player, name };
    }),
});

async function changeSuspension(
  call: WriteCall<'admin', { id: string }>,
  { playerId, reason }: PlayerInput,
  since: Date | null,
): Promise<AdminPlayer> {
  const player = await transact(call.app, call.remember({ id: playerId }), async (db) => {
    await heldPlayer(db, playerId);
    if (await setSuspended(db, playerId, since))
      await logAct(db, call, { action: since ? 'player-suspended' : 'player-restored', playerId, reason });
    return playerWith(db, playerId);
  });
  call.app.pubSub.publish(accessTopic(playerId));
  return player;
}

const suspendPlayer = mutation({
  ...changesPlayer,
  name: 'suspendPlayer',
  summary: 'Suspend a player',
  description:
    'Their tokens, streams, sockets and webhooks stop at once, and they cannot sign in. Their games and competitions stay as they are, and their clocks run. They leave the leaderboard, and waiting lists pass them over.',
  route: { method: 'POST', path: '/v1/admin/players/{id}/suspend', id: 'playerId' },
  input: playerInput,
  run(call, input) {
    if (input.playerId === call.caller.playerId)
      throw conflict('own-account', 'You cannot suspend yourself, since you could not then undo it.');
    return changeSuspension(call, input, call.app.now());
  },
});

const restorePlayer = mutation({
  ...changesPlayer,
  name: 'restorePlayer',
  summary: "End a player's suspension",
  description: 'The tokens and webhooks that they had work again.',
  route: { method: 'POST', path: '/v1/admin/players/{id}/restore', id: 'playerId' },
  input: playerInput,
  async run(call, input) {
    const player = await changeSuspension(call, input, null);
    await offerFreePlaces(call.app, player.id).catch(call.app.report);
    return player;
  },
});

const createSignInLinkFor = mutation({
  ...byOperator,
  name: 'createSignInLinkFor',
  summary: 'Make a sign-in link for a player',
  description:
    'For one who is locked out. It works once, within a day, and the player gets a notice of it. Its token is labelled, lasts 7 days, and never has the `admin` scope. A repeat replaces its secret.',
  route: { method: 'POST', path: '/v1/admin/players/{id}/sign-in-links', id: 'playerId', status: 201 },
  input: playerInput,
  output: newSignInCodeSchema,
  receipt: z.object({ id: z.string() }),
  run(call, { playerId, reason }) {
    const id = newId();
    return transactWithNotices(call.app, call.remember({ id }), async (db, notify) => {
      if ((await heldPlayer(db, playerId)).suspendedAt)
        throw conflict('wrong-status', 'That player is suspended, and cannot sign in. Restore them first.');
      await logAct(db, call, { action: 'sign-in-link-made', playerId, reason });
      notify([accountNotice(playerId, 'sign-in-link-made', call.app.now())]);
      return issueSignInCode(db, { id, playerId, kind: 'operator-link', createdAt: call.app.now() });
    });
  },
  repeat: ({ app }, { id }, { playerId }) =>
    transact(app, undefined, async (db) => {
      await heldPlayer(db, playerId);
      // Otherwise a repeat would make a second link, which the log does not have.
      if (!(await deleteSignInCodes(db, playerId, { id }))) throw notFound('sign-in link');
      return issueSignInCode(db, { id, playerId, kind: 'operator-link', createdAt: app.now() });
    }),
});

export const adminPlayerOperations: readonly Operation[] = [
  adminPlayers,
  renamePlayer,
  suspendPlayer,
  restorePlayer,
  createSignInLinkFor,
];
