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
import { transactWithNotices } from '../notices/commit.ts';
import { accountNotice } from '../notices/from-accounts.ts';
import { doneSchema, mutation, query, timeSchema, type Call, type Caller } from '../operations/operation.ts';
import { page, pageInput, pageSchema } from '../operations/paging.ts';
import { notFound, unauthenticated, type Problem } from '../operations/problem.ts';
import { requireLastingToken, requireMayRecover } from '../operations/scopes.ts';
import { transact, transactSignedIn } from '../operations/transaction.ts';
import { labelSchema, newCredential, type TokenOrder } from './credentials.ts';
import { playerRefSchema } from './names.ts';
import { addWayToSignIn, signedInSchema, signIn, signInAgain, signInReceipt } from './sign-in.ts';

const LINK_LIFETIME = DAY;
const OPERATOR_TOKEN_LIFETIME = 7 * DAY;

/** An operator's link is stored as a kind of its own, and is shown as a `link`. */
const OPERATOR_LINK = 'operator-link';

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
    kind: kind === OPERATOR_LINK ? 'link' : kindSchema.parse(kind),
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
  {
    id,
    playerId,
    kind,
    createdAt,
  }: { id: string; playerId: string; kind: Kind | typeof OPERATOR_LINK; createdAt: Date },
): Promise<NewSignInCode> {
  const isLink = kind !== 'recovery';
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

function requireMayIssue(caller: Caller, kind: Kind): void {
  if (kind === 'recovery') requireMayRecover(caller);
  else requireLastingToken(caller);
}

export const createSignInCode = mutation({
  name: 'createSignInCode',
  tag: 'Players',
  summary: 'Make a sign-in link or a recovery code',
  description:
    "Each signs in once. A new recovery code replaces the last, and a repeat replaces the secret. A token that expires cannot make one, except that one from an operator's link can make a recovery code.",
  access: 'account',
  route: { method: 'POST', path: '/v1/me/sign-in-codes', status: 201 },
  input: z.strictObject({ kind: kindSchema }),
  output: newSignInCodeSchema,
  receipt: z.object({ id: z.string() }),
  run(call, { kind }) {
    requireMayIssue(call.caller, kind);
    const id = newId();
    return addWayToSignIn(call, call.remember({ id }), (db) => issueOwn(call, db, id, kind));
  },
  repeat(call, { id }, { kind }) {
    requireMayIssue(call.caller, kind);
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
    'That link or code is not known. Each works only once, so it may have been used. Or it was revoked or replaced, or has expired.',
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
    const player = found && found.kind !== 'recovery' ? await findPlayer(prisma, found.playerId) : null;
    if (!player) throw unknownCode();
    return { id: player.id, name: player.name };
  },
});

/** Whoever uses an operator's link cannot choose the label, so that the player can always tell its token. */
function operatorTerms(now: Date): Partial<TokenOrder> {
  const expiresAt = new Date(now.getTime() + OPERATOR_TOKEN_LIFETIME);
  return { label: "An operator's sign-in link", expiresAt, fromOperator: true };
}

export const signInWithCode = mutation({
  name: 'signInWithCode',
  tag: 'Players',
  summary: 'Sign in with a link or a recovery code',
  description:
    "It uses the code up, and gives a new token. So that a lost reply does not lose both, send an Idempotency-Key of 32 characters or more: a repeat within a day then replaces that token. The token from an operator's link is labelled as such, and lasts 7 days.",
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
    return transactWithNotices(app, remember({ tokenId: id }), async (db, notify) => {
      const found = await findSignInCode(db, hash, app.now());
      if (!found) throw unknownCode();
      const terms = found.kind === OPERATOR_LINK ? operatorTerms(app.now()) : { label };
      const signedIn = await signIn(db, { ...terms, id, playerId: found.playerId, createdAt: app.now() });
      if (!(await deleteSignInCodes(db, found.playerId, { hash }))) throw unknownCode();
      if (found.kind === 'recovery') notify([accountNotice(found.playerId, 'recovery-code-used', app.now())]);
      return signedIn;
    });
  },
  repeat: ({ app }, { tokenId }) => signInAgain(app, tokenId),
});
