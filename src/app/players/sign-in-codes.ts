import { z } from 'zod';
import { sha256 } from '../../engine/record/digest.ts';
import type { Queries } from '../../store/database.ts';
import { findPlayer } from '../../store/players/players.ts';
import {
  deleteSignInCodes,
  findSignInCode,
  insertSignInCode,
  listSignInCodes,
  type SignInCodeRow,
} from '../../store/players/sign-in-codes.ts';
import { DAY } from '../durations.ts';
import { newId, randomText } from '../ids.ts';
import { doneSchema, mutation, query, timeSchema, type Call } from '../operations/operation.ts';
import { page, pageInput, pageSchema } from '../operations/paging.ts';
import { notFound, unauthenticated, type Problem } from '../operations/problem.ts';
import { requireLastingToken } from '../operations/scopes.ts';
import { transact, transactSignedIn } from '../operations/transaction.ts';
import { labelSchema, newCredential } from './credentials.ts';
import { playerRefSchema } from './names.ts';
import { signedInSchema, signIn, signInAgain, signInReceipt } from './sign-in.ts';

const LINK_LIFETIME = DAY;

const kindSchema = z.enum(['link', 'recovery']).meta({
  id: 'SignInCodeKind',
  description: 'A `link` lasts a day. A `recovery` code can be written down, and lasts until it is used.',
});

const codeFields = {
  id: z.string(),
  kind: kindSchema,
  createdAt: timeSchema,
  expiresAt: timeSchema.nullable(),
};
const codeSchema = z
  .strictObject(codeFields)
  .meta({ id: 'SignInCode', description: 'An unused sign-in link or recovery code, less its secret.' });

export const newSignInCodeSchema = z
  .strictObject({ ...codeFields, code: z.string().describe('The web client takes it at `/sign-in#CODE`.') })
  .meta({ id: 'NewSignInCode', description: 'A secret that signs in once. It is shown only here.' });

type Kind = z.infer<typeof kindSchema>;
type NewSignInCode = z.infer<typeof newSignInCodeSchema>;

function present({ id, kind, createdAt, expiresAt }: SignInCodeRow): z.infer<typeof codeSchema> {
  return {
    id,
    kind: kindSchema.parse(kind),
    createdAt: createdAt.toISOString(),
    expiresAt: expiresAt?.toISOString() ?? null,
  };
}

/** 96 bits, in groups of four for whoever copies them by hand. */
function newRecoveryCode(): string {
  return randomText(12, 'hex')
    .toUpperCase()
    .replace(/.{4}(?!$)/g, '$&-');
}

/** Forgives what copying by hand changes: case, spacing, dashes, and letters written for 0 and 1. */
function hashOf(code: string): string {
  const bare = code
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  return sha256(bare.replaceAll('o', '0').replace(/[il]/g, '1'));
}

/**
 * Makes a code, in place of any with the same id. A recovery code also replaces the player's last one. Call
 * `holdPlayer` first.
 */
export async function issueSignInCode(
  db: Queries,
  { id, playerId, kind, createdAt }: { id: string; playerId: string; kind: Kind; createdAt: Date },
): Promise<NewSignInCode> {
  const isLink = kind === 'link';
  const code = isLink ? newCredential('link').text : newRecoveryCode();
  const expiresAt = isLink ? new Date(createdAt.getTime() + LINK_LIFETIME) : null;
  const row = { id, playerId, kind, createdAt, expiresAt };
  await deleteSignInCodes(db, playerId, isLink ? { id } : { kind });
  await insertSignInCode(db, { ...row, hash: hashOf(code) });
  return { ...present(row), code };
}

function issueOwn(
  { app, caller }: Call<'account'>,
  db: Queries,
  id: string,
  kind: Kind,
): Promise<NewSignInCode> {
  return issueSignInCode(db, { id, playerId: caller.playerId, kind, createdAt: app.now() });
}

export const createSignInCode = mutation({
  name: 'createSignInCode',
  tag: 'Players',
  summary: 'Make a sign-in link or a recovery code',
  description:
    'Each signs in once. A new recovery code replaces the last, and a repeat replaces the secret. A token that expires cannot make one.',
  access: 'account',
  route: { method: 'POST', path: '/v1/me/sign-in-codes', status: 201 },
  input: z.strictObject({ kind: kindSchema }),
  output: newSignInCodeSchema,
  receipt: z.object({ id: z.string() }),
  run(call, { kind }) {
    requireLastingToken(call.caller);
    const id = newId();
    return transactSignedIn(call, call.remember({ id }), (db) => issueOwn(call, db, id, kind));
  },
  repeat(call, { id }, { kind }) {
    requireLastingToken(call.caller);
    return transactSignedIn(call, undefined, async (db) => {
      if (!(await deleteSignInCodes(db, call.caller.playerId, { id }))) throw notFound('sign-in code');
      return issueOwn(call, db, id, kind);
    });
  },
});

export const signInCodes = query({
  name: 'signInCodes',
  tag: 'Players',
  summary: 'List my unused sign-in links and recovery code',
  access: 'account',
  route: { method: 'GET', path: '/v1/me/sign-in-codes' },
  input: z.strictObject(pageInput),
  output: pageSchema('SignInCodePage', codeSchema, z.string()),
  run: ({ app, caller }, { after, limit }) =>
    page(
      limit,
      async (count) =>
        (await listSignInCodes(app.database.prisma, caller.playerId, app.now(), after, count)).map(present),
      ({ id }) => id,
    ),
});

export const revokeSignInCode = mutation({
  name: 'revokeSignInCode',
  tag: 'Players',
  summary: 'Revoke a sign-in link or a recovery code',
  access: 'account',
  route: { method: 'DELETE', path: '/v1/me/sign-in-codes/{id}', id: 'codeId', status: 204 },
  input: z.strictObject({ codeId: z.string() }),
  output: doneSchema,
  receipt: z.object({}),
  async run({ app, caller, remember }, { codeId }) {
    await transact(app, remember({}), async (db) => {
      if (!(await deleteSignInCodes(db, caller.playerId, { id: codeId }))) throw notFound('sign-in code');
    });
    return true;
  },
  repeat: () => Promise.resolve(true),
});

function unknownCode(): Problem {
  return unauthenticated(
    'That link or code is not known. It may have been used or revoked, or have expired.',
  );
}

const secretSchema = z.string().max(200);

export const signInLinkOwner = query({
  name: 'signInLinkOwner',
  tag: 'Players',
  summary: 'See whose a sign-in link is, without using it',
  access: 'anyone',
  route: { method: 'POST', path: '/v1/sign-in/link-owner' },
  input: z.strictObject({ code: secretSchema.describe('What follows the `#` of the link.') }),
  output: playerRefSchema,
  async run({ app }, { code }) {
    const { prisma } = app.database;
    const found = await findSignInCode(prisma, hashOf(code), app.now());
    // A recovery code is shorter, so it can be tried only under the limit on sign-ins.
    const player = found?.kind === 'link' ? await findPlayer(prisma, found.playerId) : null;
    if (!player) throw unknownCode();
    return { id: player.id, name: player.name };
  },
});

export const signInWithCode = mutation({
  name: 'signInWithCode',
  tag: 'Players',
  summary: 'Sign in with a link or a recovery code',
  description:
    'It uses the code up, and gives a new token. A repeat within a day, with the same Idempotency-Key of 32 characters or more, replaces that token.',
  access: 'anyone',
  route: { method: 'POST', path: '/v1/sign-in/code', status: 201 },
  input: z.strictObject({
    code: secretSchema.describe('A recovery code, or what follows the `#` of a link.'),
    label: labelSchema,
  }),
  output: signedInSchema,
  receipt: signInReceipt,
  run({ app, remember }, { code, label }) {
    const [id, hash] = [newId(), hashOf(code)];
    return transact(app, remember({ tokenId: id }), async (db) => {
      const found = await findSignInCode(db, hash, app.now());
      if (!found) throw unknownCode();
      const signedIn = await signIn(db, { id, playerId: found.playerId, label, createdAt: app.now() });
      if (!(await deleteSignInCodes(db, found.playerId, { hash }))) throw unknownCode();
      return signedIn;
    });
  },
  repeat: ({ app }, { tokenId }) => signInAgain(app, tokenId),
});
