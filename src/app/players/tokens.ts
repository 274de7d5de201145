import { z } from 'zod';
import type { Queries } from '../../store/database.ts';
import { deleteToken, expiryOf, listTokens, saveTicket, type TokenRow } from '../../store/players/tokens.ts';
import { fault, type Fault } from '../../validation/faults.ts';
import { newId } from '../ids.ts';
import {
  ALL_SCOPES,
  doneSchema,
  mutation,
  query,
  SCOPES,
  timeSchema,
  type Call,
  type Caller,
  type Scope,
} from '../operations/operation.ts';
import { page, pageInput, pageSchema } from '../operations/paging.ts';
import { forbidden, invalid, notFound, rejectFaults, suspended } from '../operations/problem.ts';
import { requireAccess } from '../operations/scopes.ts';
import { transact, transactSignedIn } from '../operations/transaction.ts';
import { accessTopic, issueToken, labelSchema, newCredential, reissueToken } from './credentials.ts';

export const scopeSchema = z.enum(ALL_SCOPES).meta({
  id: 'Scope',
  description:
    "Every token may `read`. `play` makes and plays games, and `organise` runs competitions. Only a token with those three may manage the account. An app also needs `sign` to give a seat a key, and `appoint` to add or remove an organiser. `admin` is the operator's, and no route grants it.",
});

const tokenFields = {
  id: z.string(),
  label: z.string().nullable(),
  scopes: z.array(scopeSchema),
  createdAt: timeSchema,
  expiresAt: timeSchema.nullable().describe('Null if it lasts until it is revoked.'),
  lastUsedAt: timeSchema.nullable().describe('To within a minute. Null if no use is known.'),
};
const tokenSchema = z
  .strictObject(tokenFields)
  .meta({ id: 'Token', description: 'A token, less its secret.' });

function present(row: TokenRow, now: Date): z.infer<typeof tokenSchema> {
  return {
    id: row.id,
    label: row.label,
    scopes: ALL_SCOPES.filter((scope) => row.scopes.includes(scope)),
    createdAt: row.createdAt.toISOString(),
    expiresAt: expiryOf(row, now)?.toISOString() ?? null,
    lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
  };
}

function requireNoLongerLived({ expiresAt: limit }: Caller, expiresAt: Date | null): void {
  if (limit && (!expiresAt || expiresAt > limit))
    throw forbidden(`This token expires at ${limit.toISOString()}, so it cannot make one that lasts longer.`);
}

const NOT_GRANTED: Partial<Record<Scope, string>> = {
  admin: 'only `umpire token NAME --admin` grants "admin"',
  sign: 'is only for apps. A token of your own has that power with "play"',
  appoint: 'is only for apps. A token of your own has that power with "organise"',
};

function faultsInScope(scope: Scope, index: number): Fault[] {
  const why = NOT_GRANTED[scope];
  return why ? [fault(['scopes', index], why)] : [];
}

export const createToken = mutation({
  name: 'createToken',
  tag: 'Players',
  summary: 'Make a token',
  description:
    'For a bot or another program. Its secret is shown only here, and a repeat replaces it. It cannot last longer than the token that makes it.',
  access: 'account',
  route: { method: 'POST', path: '/v1/me/tokens', status: 201 },
  input: z.strictObject({
    label: labelSchema,
    scopes: z.array(scopeSchema).min(1).optional().describe('The default is `read`, `play` and `organise`.'),
    expiresAt: z.iso
      .datetime({ offset: true })
      .nullish()
      .describe(
        'When it stops working, in ISO 8601. The default is when the token that makes it does, if ever.',
      ),
  }),
  output: z
    .strictObject({ ...tokenFields, token: z.string() })
    .meta({ id: 'NewToken', description: 'A token with its secret, which is shown only here.' }),
  receipt: z.object({ id: z.string() }),
  async run(call, { label, scopes = [...SCOPES], expiresAt: asked }) {
    const { app, caller } = call;
    rejectFaults(scopes.flatMap(faultsInScope));
    const [id, createdAt] = [newId(), app.now()];
    const expiresAt = asked ? new Date(asked) : caller.expiresAt;
    if (asked && expiresAt && (expiresAt <= createdAt || expiresAt.getUTCFullYear() > 9999))
      throw invalid([fault(['expiresAt'], 'must be in the future, and before the year 10000')]);
    requireNoLongerLived(caller, expiresAt);
    const issued = await transactSignedIn(call, call.remember({ id }), (db) =>
      issueToken(db, { id, playerId: caller.playerId, label, scopes, createdAt, expiresAt }),
    );
    return { ...present(issued, createdAt), token: issued.token };
  },
  repeat: (call, { id }) =>
    transactSignedIn(call, undefined, async (db) => {
      const reissued = await reissueToken(db, id);
      if (!reissued) throw notFound('token');
      // An Idempotency-Key belongs to the player, so another of their tokens may be the one that repeats it.
      requireNoLongerLived(call.caller, reissued.expiresAt);
      return { ...present(reissued, call.app.now()), token: reissued.token };
    }),
});

export const tokens = query({
  name: 'tokens',
  tag: 'Players',
  summary: 'List my tokens',
  access: 'account',
  route: { method: 'GET', path: '/v1/me/tokens' },
  input: z.strictObject(pageInput),
  output: pageSchema('TokenPage', tokenSchema, z.string()),
  run: ({ app, caller }, { after, limit }) =>
    page(
      limit,
      async (count) =>
        (await listTokens(app.database.prisma, caller.playerId, after, count)).map((row) =>
          present(row, app.now()),
        ),
      ({ id }) => id,
    ),
});

export const revokeToken = mutation({
  name: 'revokeToken',
  tag: 'Players',
  summary: 'Revoke a token',
  description:
    'It stops working at once, and its streams, its plans and its own webhooks end. Any token may revoke itself, and over REST it may do so even while its player is suspended. To revoke another needs `read`, `play` and `organise`.',
  access: 'read',
  whileSuspended: true,
  route: { method: 'DELETE', path: '/v1/me/tokens/{id}', id: 'tokenId', status: 204 },
  input: z.strictObject({
    tokenId: z.string().describe("A token's id, or `current` for the one that asks."),
  }),
  output: doneSchema,
  receipt: z.object({}),
  async run({ app, caller, remember }, { tokenId: named }) {
    const tokenId = named === 'current' ? caller.tokenId : named;
    if (tokenId !== caller.tokenId) {
      if (caller.suspended) throw suspended();
      requireAccess('account', caller);
    }
    await transact(app, remember({}), async (db) => {
      if (!(await deleteToken(db, caller.playerId, tokenId))) throw notFound('token');
    });
    app.pubSub.publish(accessTopic(caller.playerId));
    return true;
  },
  repeat: () => Promise.resolve(true),
});

const TICKET_LIFETIME = 300_000;

const ticketSchema = z
  .strictObject({ ticket: z.string(), expiresAt: timeSchema })
  .meta({ id: 'Ticket', description: 'A short-lived credential for streams.' });

async function issueTicket(
  { app, caller }: Call<'read'>,
  db: Queries,
  id: string,
): Promise<z.infer<typeof ticketSchema>> {
  const { text, hash } = newCredential('ticket');
  const expiresAt = new Date(app.now().getTime() + TICKET_LIFETIME);
  await saveTicket(db, { id, hash, tokenId: caller.tokenId, expiresAt });
  return { ticket: text, expiresAt: expiresAt.toISOString() };
}

export const createTicket = mutation({
  name: 'createTicket',
  tag: 'Players',
  summary: 'Make a ticket for streams',
  description:
    "A browser's EventSource cannot send a header, so streams take `?ticket=`. It opens streams for five minutes, and does nothing else.",
  access: 'read',
  route: { method: 'POST', path: '/v1/me/tickets', status: 201 },
  input: z.strictObject({}),
  output: ticketSchema,
  receipt: z.object({ id: z.string() }),
  run(call) {
    const id = newId();
    return transactSignedIn(call, call.remember({ id }), (db) => issueTicket(call, db, id));
  },
  repeat: (call, { id }) => transactSignedIn(call, undefined, (db) => issueTicket(call, db, id)),
});
