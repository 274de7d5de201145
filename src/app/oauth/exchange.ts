import OAuth2Server from '@node-oauth/oauth2-server';
import { sha256 } from '../../engine/record/digest.ts';
import type { Queries } from '../../store/database.ts';
import {
  deleteTokenByHash,
  findCode,
  useCode,
  type AuthorizationCodeRow,
} from '../../store/players/oauth.ts';
import { holdPlayer } from '../../store/players/players.ts';
import { isSuspended } from '../../store/players/suspensions.ts';
import { deleteToken } from '../../store/players/tokens.ts';
import type { App } from '../app.ts';
import { DAY } from '../durations.ts';
import { transact } from '../operations/transaction.ts';
import { accessTopic, issueToken } from '../players/credentials.ts';
import { APP_SCOPES } from './authorization-request.ts';
import { appsFault, GRANT_TYPE, serverWith, type Parameters } from './protocol.ts';

const TOKEN_LIFETIME = 365 * DAY;

type Parts = Pick<App, 'database' | 'now' | 'pubSub'>;

const nothing = (): Promise<false> => Promise.resolve(false);
const NO_CODE = { getAuthorizationCode: nothing, revokeAuthorizationCode: nothing, saveToken: nothing };

/** Uses a code up, or says why it is of no use. A second use means that it leaked, so its token is revoked. */
async function redeem(db: Queries, code: AuthorizationCodeRow, form: Parameters, now: Date): Promise<void> {
  const refuse = (detail: string): Error => new OAuth2Server.InvalidGrantError(detail);
  if (!(await holdPlayer(db, code.playerId))) throw refuse('The player has been erased.');
  if (await isSuspended(db, code.playerId)) throw refuse('The player is suspended.');
  if (!(await useCode(db, code.hash))) {
    await deleteToken(db, code.playerId, code.id);
    throw refuse('That code has been used before, so any token that it gave has been revoked.');
  }
  if (code.expiresAt <= now) throw refuse('That code has expired.');
  // The library checks this too, but not with the error that RFC 6749 gives it.
  if (form.redirect_uri !== code.redirectUri)
    throw refuse('redirect_uri must be exactly as it was in the authorization request.');
}

/** The library reads the system's clock, so it is given times as far from that as ours are from `now`. */
function modelFor(
  db: Queries,
  code: AuthorizationCodeRow,
  form: Parameters,
  now: Date,
): Partial<OAuth2Server.AuthorizationCodeModel> {
  const { id, playerId, clientId, redirectUri, appOrigin, scopes, challenge } = code;
  return {
    async getAuthorizationCode(authorizationCode) {
      await redeem(db, code, form, now);
      return {
        authorizationCode,
        expiresAt: new Date(Date.now() + code.expiresAt.getTime() - now.getTime()),
        redirectUri,
        scope: scopes,
        codeChallenge: challenge,
        client: { id: clientId, grants: [GRANT_TYPE] },
        user: { id: playerId },
      };
    },
    revokeAuthorizationCode: () => Promise.resolve(true),
    async saveToken(_suggested, client, user) {
      const expiresAt = new Date(now.getTime() + TOKEN_LIFETIME);
      const granted = APP_SCOPES.filter((scope) => scopes.includes(scope));
      const row = { id, playerId, label: appOrigin, appOrigin, scopes: granted, createdAt: now, expiresAt };
      const accessTokenExpiresAt = new Date(Date.now() + TOKEN_LIFETIME);
      return {
        accessToken: (await issueToken(db, row)).token,
        accessTokenExpiresAt,
        scope: scopes,
        client,
        user,
      };
    },
  };
}

/** OAuth's token endpoint. It gives the reply's body, or throws an `OAuthError`. */
export async function exchangeCode(app: Parts, form: Parameters, headers: object): Promise<unknown> {
  const code = await findCode(app.database.prisma, sha256(form.code ?? ''));
  const request = new OAuth2Server.Request({ method: 'POST', headers, query: {}, body: form });
  const response = new OAuth2Server.Response();
  // A refusal commits too, since the code stays used, and a replay's revocation stands.
  const refusal = await transact(app, undefined, (db) =>
    serverWith(code ? modelFor(db, code, form, app.now()) : NO_CODE)
      .token(request, response)
      .then(() => undefined, appsFault),
  );
  if (!refusal) return response.body;
  if (code) app.pubSub.publish(accessTopic(code.playerId));
  throw refusal;
}

/** RFC 7009. A public client cannot prove its id, so holding the token is enough. An unknown one is no error. */
export async function revokeBySecret(app: Parts, { token }: Parameters): Promise<void> {
  if (token === undefined) throw new OAuth2Server.InvalidRequestError('Missing parameter: `token`');
  const playerId = await deleteTokenByHash(app.database.prisma, sha256(token));
  if (playerId) app.pubSub.publish(accessTopic(playerId));
}
