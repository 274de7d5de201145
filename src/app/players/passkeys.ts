import { z } from 'zod';
import type { RequestKey } from '../../store/log/request-keys.ts';
import {
  findPasskey,
  insertPasskey,
  listPasskeys,
  notePasskeyUse,
  removePasskey,
  type PasskeyRow,
} from '../../store/players/passkeys.ts';
import { findPlayer } from '../../store/players/players.ts';
import { fault } from '../../validation/faults.ts';
import { newId } from '../ids.ts';
import {
  doneSchema,
  mutation,
  query,
  timeSchema,
  type Call,
  type Operation,
} from '../operations/operation.ts';
import { page, pageInput, pageSchema } from '../operations/paging.ts';
import { conflict, invalid, notFound, unauthenticated } from '../operations/problem.ts';
import { requireMayRecover } from '../operations/scopes.ts';
import { transact, transactSignedIn } from '../operations/transaction.ts';
import { labelSchema } from './credentials.ts';
import { addWayToSignIn, signedInSchema, signIn, signInAgain, signInReceipt } from './sign-in.ts';
import {
  authenticationOptions,
  credentialSchema,
  optionsSchema,
  originSchema,
  provenCounter,
  registeredKey,
  registrationOptions,
} from './webauthn.ts';

const MAX_PASSKEYS = 20;

const passkeySchema = z
  .strictObject({
    id: z.string(),
    label: z.string().nullable(),
    createdAt: timeSchema,
    lastUsedAt: timeSchema.nullable(),
  })
  .meta({ id: 'Passkey', description: 'A passkey that signs in to my account.' });

function present({ id, label, createdAt, lastUsedAt }: PasskeyRow): z.infer<typeof passkeySchema> {
  return { id, label, createdAt: createdAt.toISOString(), lastUsedAt: lastUsedAt?.toISOString() ?? null };
}

const answerInput = z.strictObject({
  origin: originSchema,
  credential: credentialSchema,
  label: labelSchema,
});

function offerRegistration(
  call: Call<'account'>,
  origin: string | undefined,
  key?: RequestKey,
): Promise<z.infer<typeof optionsSchema>> {
  const { app, caller } = call;
  requireMayRecover(caller);
  return transactSignedIn(call, key, async (db) => {
    const held = await listPasskeys(db, caller.playerId, undefined, MAX_PASSKEYS);
    const name = (await findPlayer(db, caller.playerId))?.name ?? '';
    return registrationOptions(
      { app, db, origin, tokenId: caller.tokenId },
      { id: caller.playerId, name },
      held,
    );
  });
}

const beginPasskey = mutation({
  name: 'beginPasskey',
  tag: 'Players',
  summary: 'Get the challenge for adding a passkey',
  description:
    "Give it to `navigator.credentials.create`. A token that expires cannot add one, unless it came from an operator's link.",
  access: 'account',
  route: { method: 'POST', path: '/v1/me/passkey-challenges' },
  input: z.strictObject({ origin: originSchema }),
  output: optionsSchema,
  receipt: z.object({}),
  run: (call, { origin }) => offerRegistration(call, origin, call.remember({})),
  repeat: (call, _receipt, { origin }) => offerRegistration(call, origin),
});

const addPasskey = mutation({
  name: 'addPasskey',
  tag: 'Players',
  summary: 'Add a passkey',
  description: `It answers the challenge that this token was given, and its authenticator must verify the user. A player may have ${MAX_PASSKEYS}.`,
  access: 'account',
  route: { method: 'POST', path: '/v1/me/passkeys', status: 201 },
  input: answerInput,
  output: passkeySchema,
  receipt: z.object({ id: z.string() }),
  run(call, { origin, credential, label = null }) {
    const { app, caller } = call;
    const [id, { playerId, tokenId }] = [newId(), caller];
    return addWayToSignIn(call, call.remember({ id }), async (db) => {
      const key = await registeredKey({ app, db, origin, tokenId }, credential);
      if (typeof key === 'string') throw invalid([fault(['credential'], `${key}. Start again`)]);
      if ((await listPasskeys(db, playerId, undefined, MAX_PASSKEYS)).length === MAX_PASSKEYS)
        throw conflict('too-many-passkeys', `The limit is ${MAX_PASSKEYS} passkeys. Delete one first.`);
      const row = { ...key, id, playerId, label, createdAt: app.now(), lastUsedAt: null };
      if (!(await insertPasskey(db, row))) throw invalid([fault(['credential'], 'has been added before')]);
      return present(row);
    });
  },
  async repeat({ app }, { id }) {
    const row = await findPasskey(app.database.prisma, { id });
    if (!row) throw notFound('passkey');
    return present(row);
  },
});

const passkeys = query({
  name: 'passkeys',
  tag: 'Players',
  summary: 'List my passkeys',
  access: 'account',
  route: { method: 'GET', path: '/v1/me/passkeys' },
  input: z.strictObject(pageInput),
  output: pageSchema('PasskeyPage', passkeySchema, z.string()),
  run: ({ app, caller }, { after, limit }) =>
    page(
      limit,
      async (count) => (await listPasskeys(app.database.prisma, caller.playerId, after, count)).map(present),
      ({ id }) => id,
    ),
});

const deletePasskey = mutation({
  name: 'deletePasskey',
  tag: 'Players',
  summary: 'Delete a passkey',
  description: 'Browsers that signed in with it stay signed in.',
  access: 'account',
  route: { method: 'DELETE', path: '/v1/me/passkeys/{id}', id: 'passkeyId', status: 204 },
  input: z.strictObject({ passkeyId: z.string() }),
  output: doneSchema,
  receipt: z.object({}),
  run: ({ app, caller, remember }, { passkeyId }) =>
    transact(app, remember({}), async (db) => {
      if (!(await removePasskey(db, caller.playerId, passkeyId))) throw notFound('passkey');
      return true;
    }),
  repeat: () => Promise.resolve(true),
});

const beginPasskeySignIn = mutation({
  name: 'beginPasskeySignIn',
  tag: 'Players',
  summary: 'Get the challenge for signing in with a passkey',
  description: 'Give it to `navigator.credentials.get`.',
  access: 'anyone',
  route: { method: 'POST', path: '/v1/sign-in/passkey-challenges' },
  input: z.strictObject({ origin: originSchema }),
  output: optionsSchema,
  receipt: z.object({}),
  run: ({ app, remember }, { origin }) =>
    transact(app, remember({}), (db) => authenticationOptions({ app, db, origin, tokenId: null })),
  repeat: ({ app }, _receipt, { origin }) =>
    authenticationOptions({ app, db: app.database.prisma, origin, tokenId: null }),
});

const signInWithPasskey = mutation({
  name: 'signInWithPasskey',
  tag: 'Players',
  summary: 'Sign in with a passkey',
  description:
    'It gives a new token. A repeat within a day, with the same Idempotency-Key of 32 characters or more, replaces that token.',
  access: 'anyone',
  route: { method: 'POST', path: '/v1/sign-in/passkey', status: 201 },
  input: answerInput,
  output: signedInSchema,
  receipt: signInReceipt,
  run({ app, remember }, { origin, credential, label }) {
    const id = newId();
    return transact(app, remember({ tokenId: id }), async (db) => {
      const passkey =
        typeof credential.id === 'string' && (await findPasskey(db, { credentialId: credential.id }));
      if (!passkey) throw unauthenticated('That passkey is not known here. It may have been deleted.');
      const counter = await provenCounter({ app, db, origin, tokenId: null }, credential, passkey);
      if (typeof counter === 'string') throw unauthenticated(`That credential ${counter}. Try again.`);
      const signedIn = await signIn(db, { id, playerId: passkey.playerId, label, createdAt: app.now() });
      if (!(await notePasskeyUse(db, passkey.id, counter, app.now())))
        throw unauthenticated('That passkey has been deleted.');
      return signedIn;
    });
  },
  repeat: ({ app }, { tokenId }) => signInAgain(app, tokenId),
});

export const passkeyOperations: readonly Operation[] = [
  beginPasskey,
  addPasskey,
  passkeys,
  deletePasskey,
  beginPasskeySignIn,
  signInWithPasskey,
];
