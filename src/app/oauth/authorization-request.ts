import OAuth2Server from '@node-oauth/oauth2-server';
import { fault } from '../../validation/faults.ts';
import type { Settings } from '../app.ts';
import type { Scope } from '../operations/operation.ts';
import { invalid, type Problem } from '../operations/problem.ts';
import { appsFault, CHALLENGE_METHOD, parametersOf, serverWith } from './protocol.ts';
import { destinationOf, withAnswer, type Destination } from './redirect-uri.ts';

/** All that an app can ask for. It is listed apart from a token's scopes, so that a new one is not offered by default. */
export const APP_SCOPES = ['read', 'play', 'organise', 'sign', 'appoint'] as const satisfies readonly Scope[];

const LONGEST_CLIENT_ID = 2000;

/** What an app asks for, and the secret code that it is sent if the player agrees. */
export interface Grant {
  readonly code: string;
  readonly clientId: string;
  readonly redirectUri: string;
  readonly scopes: (typeof APP_SCOPES)[number][];
  readonly challenge: string;
}

export interface AuthorizationRequest extends Destination {
  readonly grant: Grant | OAuth2Server.OAuthError;
  /** The address that gives the app an answer, with its `state` and the issuer (RFC 9207). */
  readonly answerUrl: (answer: Readonly<Record<string, string>>) => string;
}

export function badRequest(detail: string): Problem {
  return invalid([fault(['url'], detail)]);
}

/** Reads the address to which an app sent the player, and stores nothing. It throws if the app cannot be answered. */
export async function readAuthorizationRequest(
  { publicUrl }: Settings,
  address: string,
): Promise<AuthorizationRequest> {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) throw badRequest('must be an http or https address');
  const iss = publicUrl ?? url.origin;

  const [redirectUri, another] = url.searchParams.getAll('redirect_uri');
  if (!redirectUri || another !== undefined) throw badRequest('it must have one redirect_uri');
  const destination = destinationOf(redirectUri, iss);
  if (typeof destination === 'string') throw badRequest(`its redirect_uri ${destination}`);

  const state = url.searchParams.get('state') ?? undefined;
  return {
    ...destination,
    grant: await grantOf(url.searchParams, redirectUri).catch(appsFault),
    answerUrl: (answer) => withAnswer(redirectUri, { ...answer, state, iss }),
  };
}

async function grantOf(sent: URLSearchParams, redirectUri: string): Promise<Grant> {
  // The library would take `allowed` for the player's own answer.
  const { allowed, ...query } = parametersOf(sent);
  const model: Partial<OAuth2Server.AuthorizationCodeModel> = {
    saveAuthorizationCode: (code, client, user) => Promise.resolve({ ...code, client, user }),
  };
  const {
    authorizationCode,
    client,
    scope = [],
    codeChallenge = '',
  } = await serverWith(model, [redirectUri]).authorize(
    new OAuth2Server.Request({ method: 'GET', headers: {}, query }),
    new OAuth2Server.Response(),
    // The request is judged before anyone has signed in.
    { authenticateHandler: { handle: () => ({}) } },
  );

  // The library takes a missing method for S256, where RFC 7636 says that it means `plain`.
  if (query.code_challenge_method !== CHALLENGE_METHOD)
    throw new OAuth2Server.InvalidRequestError(`code_challenge_method must be ${CHALLENGE_METHOD}.`);
  if (!/^[\w-]{43}$/.test(codeChallenge))
    throw new OAuth2Server.InvalidRequestError(
      'code_challenge must be a SHA-256 hash in base64url, with no padding.',
    );
  if (client.id.length > LONGEST_CLIENT_ID)
    throw new OAuth2Server.InvalidRequestError(`client_id is longer than ${LONGEST_CLIENT_ID} characters.`);
  if (!scope.every((asked) => APP_SCOPES.some((offered) => offered === asked)))
    throw new OAuth2Server.InvalidScopeError(
      `An app can ask only for these scopes: ${APP_SCOPES.join(' ')}.`,
    );

  const scopes = APP_SCOPES.filter((offered) => offered === 'read' || scope.includes(offered));
  return { code: authorizationCode, clientId: client.id, redirectUri, scopes, challenge: codeChallenge };
}
