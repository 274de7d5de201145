import { z } from 'zod';
import type { Queries } from '../../store/database.ts';
import { deleteToken, listTokens, saveTicket, type TokenRow } from '../../store/players.ts';
import { newId } from '../ids.ts';
import { doneSchema, mutation, query, SCOPES, timeSchema, type Call } from '../operations/operation.ts';
import { page, pageInput, pageSchema } from '../operations/paging.ts';
import { notFound } from '../operations/problem.ts';
import { transact, transactSignedIn } from '../operations/transaction.ts';
import { accessTopic, issueToken, newCredential, reissueToken } from './credentials.ts';

export const scopeSchema = z.enum(SCOPES).meta({
  id: 'Scope',
  description:
    'Every token may `read`. `play` makes and plays games, and `organise` runs competitions. Only a token with all three may manage the account.',
});

const tokenFields = {
  id: z.string(),
  label: z.string().nullable(),
  scopes: z.array(scopeSchema),
  createdAt: timeSchema,
};
const tokenSchema = z
  .strictObject(tokenFields)
  .meta({ id: 'Token', description: 'A token, less its secret.' });

function present({ id, label, scopes, createdAt }: TokenRow): z.infer<typeof tokenSchema> {
  return {
    id,
    label,
    scopes: SCOPES.filter((scope) => scopes.includes(scope)),
    createdAt: createdAt.toISOString(),
  };
}

export const createToken = mutation({
  name: 'createToken',
  tag: 'Players',
  summary: 'Make a token',
  description: 'For another device, or a bot. Its secret is shown only here, and a repeat replaces it.',
  access: 'account',
  route: { method: 'POST', path: '/v1/me/tokens', status: 201 },
  input: z.strictObject({
    label: z.string().min(1).max(100).optional().describe('To tell it from the others.'),
    scopes: z.array(scopeSchema).min(1).optional().describe('The default is all of them.'),
  }),
  output: z
    .strictObject({ ...tokenFields, token: z.string() })
    .meta({ id: 'NewToken', description: 'A token with its secret, which is shown only here.' }),
  receipt: z.object({ id: z.string() }),
  async run(call, { label = null, scopes = [...SCOPES] }) {
    const row = {
      id: newId(),
      playerId: call.caller.playerId,
      label,
      scopes: [...new Set(['read', ...scopes])],
      createdAt: call.app.now(),
    };
    return {
      ...present(row),
      token: await transactSignedIn(call, call.remember({ id: row.id }), (db) => issueToken(db, row)),
    };
  },
  async repeat(call, { id }) {
    const reissued = await transactSignedIn(call, undefined, (db) => reissueToken(db, id));
    if (!reissued) throw notFound('token');
    return { ...present(reissued), token: reissued.token };
  },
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
      async (count) => (await listTokens(app.database.prisma, caller.playerId, after, count)).map(present),
      ({ id }) => id,
    ),
});

export const revokeToken = mutation({
  name: 'revokeToken',
  tag: 'Players',
  summary: 'Revoke a token',
  description: 'It stops working at once, and its streams end.',
  access: 'account',
  route: { method: 'DELETE', path: '/v1/me/tokens/{id}', id: 'tokenId', status: 204 },
  input: z.strictObject({ tokenId: z.string() }),
  output: doneSchema,
  receipt: z.object({}),
  async run({ app, caller, remember }, { tokenId }) {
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
