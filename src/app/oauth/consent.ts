import OAuth2Server from '@node-oauth/oauth2-server';
import { z } from 'zod';
import { sha256 } from '../../engine/record/digest.ts';
import type { Queries } from '../../store/database.ts';
import { deleteUnusedCode, insertCode } from '../../store/players/oauth.ts';
import { newId } from '../ids.ts';
import { mutation, query, type Call } from '../operations/operation.ts';
import { notFound } from '../operations/problem.ts';
import { requireLastingToken } from '../operations/scopes.ts';
import { transactSignedIn } from '../operations/transaction.ts';
import { scopeSchema } from '../players/tokens.ts';
import { badRequest, readAuthorizationRequest } from './authorization-request.ts';
import { errorFields } from './protocol.ts';
import { appKindSchema, appOriginOf } from './redirect-uri.ts';

const CODE_LIFETIME = 120_000;

const input = z.strictObject({
  url: z
    .string()
    .max(16_384)
    .describe('The whole address at `/oauth/authorize` to which the app sent the player.'),
});

export const appRequest = query({
  name: 'appRequest',
  tag: 'Apps',
  summary: 'See what an app asks for',
  description:
    'For a consent page. It changes nothing, and refuses a request whose `redirect_uri` cannot be used.',
  access: 'anyone',
  route: { method: 'POST', path: '/v1/app-requests' },
  input,
  output: z
    .strictObject({
      origin: z.string().describe('Of the `redirect_uri`.'),
      kind: appKindSchema,
      scopes: z.array(scopeSchema),
      fault: z.string().nullable().describe('Why the request cannot be approved. It then has no scopes.'),
      declineUrl: z.string().describe('Tells the app of the fault, or else that the player declined.'),
    })
    .meta({ id: 'RequestedAccess', description: "An app's request to act for a player." }),
  async run({ app }, { url }) {
    const { origin, kind, grant, answerUrl } = await readAuthorizationRequest(app.settings, url);
    if (grant instanceof Error)
      return { origin, kind, scopes: [], fault: grant.message, declineUrl: answerUrl(errorFields(grant)) };
    const declined = errorFields(new OAuth2Server.AccessDeniedError('The player declined.'));
    return { origin, kind, scopes: grant.scopes, fault: null, declineUrl: answerUrl(declined) };
  },
});

const approvalSchema = z
  .strictObject({
    redirectUrl: z.string().describe('Send the player here. Its code works once, for two minutes.'),
  })
  .meta({ id: 'AppApproval', description: "A player's consent, on its way to the app." });

async function approve(
  { app, caller }: Call<'account'>,
  db: Queries,
  id: string,
  url: string,
): Promise<z.infer<typeof approvalSchema>> {
  requireLastingToken(caller);
  const { origin, grant, answerUrl } = await readAuthorizationRequest(app.settings, url);
  if (grant instanceof Error) throw badRequest(grant.message);
  const { code, ...asked } = grant;
  const expiresAt = new Date(app.now().getTime() + CODE_LIFETIME);
  await insertCode(db, {
    ...asked,
    id,
    hash: sha256(code),
    playerId: caller.playerId,
    appOrigin: appOriginOf(origin),
    expiresAt,
  });
  return { redirectUrl: answerUrl({ code }) };
}

export const approveApp = mutation({
  name: 'approveApp',
  tag: 'Apps',
  summary: "Agree to an app's request",
  description:
    'For a consent page. A repeat replaces the code, unless it has been used. A token that expires cannot agree.',
  access: 'account',
  route: { method: 'POST', path: '/v1/me/apps' },
  input,
  output: approvalSchema,
  receipt: z.object({ id: z.string() }),
  run(call, { url }) {
    const id = newId();
    return transactSignedIn(call, call.remember({ id }), (db) => approve(call, db, id, url));
  },
  repeat: (call, { id }, { url }) =>
    transactSignedIn(call, undefined, async (db) => {
      if (!(await deleteUnusedCode(db, id))) throw notFound('unused code');
      return approve(call, db, id, url);
    }),
});
