import { z } from 'zod';
import { searchPlayers } from '../../store/players/names.ts';
import { findPlayer, findPlayerByName } from '../../store/players/players.ts';
import { nameKey } from '../../text/names.ts';
import { fault } from '../../validation/faults.ts';
import { withdrawPlayer } from '../competitions/players/erasure.ts';
import { requireSuccessors } from '../competitions/players/sole-organiser.ts';
import { newId } from '../ids.ts';
import { ALL_SCOPES, doneSchema, mutation, query, timeSchema, type Call } from '../operations/operation.ts';
import { limitSchema, page, pageSchema } from '../operations/paging.ts';
import { invalid, unauthenticated } from '../operations/problem.ts';
import { transact, transactSignedIn } from '../operations/transaction.ts';
import { accessTopic, labelSchema } from './credentials.ts';
import { eraseAccount } from './erasure.ts';
import { nameSchema, playerRefSchema } from './names.ts';
import { enrol, renameSelf } from './naming.ts';
import { signIn, signInAgain, signInReceipt } from './sign-in.ts';
import { admitNewPlayer, invitationInput } from './signup-policy.ts';
import { scopeSchema } from './tokens.ts';

const signUpInput = z.strictObject({
  name: nameSchema,
  label: labelSchema.describe('For the first token.'),
  ...invitationInput,
});

export const createPlayer = mutation({
  name: 'createPlayer',
  tag: 'Players',
  summary: 'Sign up',
  description:
    'A name that could be mistaken for another player, a bot or `me` is refused. The token is shown only here. A repeat within a day, with the same Idempotency-Key of 32 characters or more, gives a new token for the same player.',
  access: 'anyone',
  route: { method: 'POST', path: '/v1/players', status: 201 },
  input: signUpInput,
  output: z
    .strictObject({ id: z.string(), name: z.string(), token: z.string() })
    .meta({ id: 'NewPlayer', description: 'A player and their first token, which is shown only here.' }),
  receipt: signInReceipt,
  run({ app, remember }, { name, label, invitation }) {
    const [playerId, tokenId] = [newId(), newId()];
    return transact(app, remember({ tokenId }), async (db) => {
      await admitNewPlayer(app, db, invitation);
      await enrol(db, playerId, name, app.now());
      return signIn(db, { id: tokenId, playerId, label, createdAt: app.now() });
    });
  },
  repeat: ({ app }, { tokenId }) => signInAgain(app, tokenId),
});

const meSchema = z
  .strictObject({
    id: z.string(),
    name: z.string(),
    createdAt: timeSchema,
    tokenId: z.string().describe('The token that asked.'),
    scopes: z.array(scopeSchema),
    tokenExpiresAt: timeSchema.nullable().describe('Null if the token lasts until it is revoked.'),
  })
  .meta({ id: 'Me', description: 'The caller, and the token that they sent.' });

async function presentCaller({ app, caller }: Call<'read'>): Promise<z.infer<typeof meSchema>> {
  const player = await findPlayer(app.database.prisma, caller.playerId);
  if (!player?.name) throw unauthenticated('That player has been erased.');
  return {
    id: player.id,
    name: player.name,
    createdAt: player.createdAt.toISOString(),
    tokenId: caller.tokenId,
    scopes: ALL_SCOPES.filter((scope) => caller.scopes.includes(scope)),
    tokenExpiresAt: caller.expiresAt?.toISOString() ?? null,
  };
}

export const me = query({
  name: 'me',
  tag: 'Players',
  summary: 'Who the token belongs to',
  access: 'read',
  route: { method: 'GET', path: '/v1/me' },
  input: z.strictObject({}),
  output: meSchema,
  run: presentCaller,
});

export const updateMe = mutation({
  name: 'updateMe',
  tag: 'Players',
  summary: 'Change my name',
  description:
    "Every game and competition shows the new name, and the old one is free for others. A name that could be mistaken for another player, a bot or `me` is refused, and so is a change that undoes an operator's.",
  access: 'account',
  route: { method: 'PATCH', path: '/v1/me' },
  input: z.strictObject({ name: nameSchema }),
  output: meSchema,
  receipt: z.object({}),
  async run(call, { name }) {
    await transactSignedIn(call, call.remember({}), (db) =>
      renameSelf(db, call.caller.playerId, name, call.app.now()),
    );
    return presentCaller(call);
  },
  repeat: presentCaller,
});

export const players = query({
  name: 'players',
  tag: 'Players',
  summary: 'Find players by name',
  description:
    'Use it to find whom to invite. Give `name` or `startsWith`. Both ignore case and spacing, and matches come in the order of their names.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/players' },
  input: z.strictObject({
    name: nameSchema.optional().describe('The whole name, which at most one player has.'),
    startsWith: nameSchema.optional().describe('The start of the name.'),
    after: z.string().max(100).optional().describe('The `next` of the page before.'),
    limit: limitSchema,
  }),
  output: pageSchema('PlayerPage', playerRefSchema, z.string()),
  async run({ app }, { name, startsWith, after, limit }) {
    const { prisma } = app.database;
    if (startsWith !== undefined && name === undefined)
      return page(
        limit,
        (count) => searchPlayers(prisma, startsWith, after, count),
        (player) => player.name,
      );
    if (name === undefined || startsWith !== undefined)
      throw invalid([fault(['name'], 'give either "name" or "startsWith"')]);
    const player = await findPlayerByName(prisma, nameKey(name));
    return { items: player ? [{ id: player.id, name: player.name }] : [], next: null };
  },
});

export const eraseMe = mutation({
  name: 'eraseMe',
  tag: 'Players',
  summary: 'Erase my name',
  description:
    'Also deletes my tokens, passkeys, sign-in codes, webhooks and plans. It drops me from competitions, concedes my running games and cancels my open ones. Events hold ids and never names, so every record still verifies. The only organiser of a competition must first hand it over, or archive it.',
  access: 'account',
  route: { method: 'DELETE', path: '/v1/me', status: 204 },
  input: z.strictObject({}),
  output: doneSchema,
  // The caller's tokens are deleted, so a retry is impossible and no idempotency key is kept.
  receipt: z.never(),
  async run({ app, caller }) {
    await transact(app, undefined, async (db) => {
      await requireSuccessors(db, caller.playerId);
      await eraseAccount(db, caller.playerId, app.now());
    });
    app.pubSub.publish(accessTopic(caller.playerId));
    await withdrawPlayer(app, caller.playerId).catch(app.report);
    return true;
  },
  repeat: () => Promise.resolve(true),
});
