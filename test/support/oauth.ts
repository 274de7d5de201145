import { createHash } from 'node:crypto';
import { ok } from './games.ts';

const VERIFIER = 'a-verifier-that-is-long-enough-for-pkce-0123456789';
export const APP = {
  origin: 'https://app.example',
  id: 'example-app',
  callback: 'https://app.example/callback',
};

const form = (fields) =>
  new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));

/** The address to which an app sends a player. A change to `undefined` leaves that parameter out. */
export function authorizationUrl(issuer: string, changes = {}) {
  return `${issuer}/oauth/authorize?${form({
    response_type: 'code',
    client_id: APP.id,
    redirect_uri: APP.callback,
    scope: 'play',
    state: 'xyz',
    code_challenge: createHash('sha256').update(VERIFIER).digest('base64url'),
    code_challenge_method: 'S256',
    ...changes,
  })}`;
}

export function postForm(service, path: string, fields, headers = {}) {
  return service.post(path, String(form(fields)), {
    'content-type': 'application/x-www-form-urlencoded',
    ...headers,
  });
}

export function exchange(service, code: string, changes = {}, headers = {}) {
  const fields = { grant_type: 'authorization_code', client_id: APP.id, redirect_uri: APP.callback };
  return postForm(service, '/oauth/token', { ...fields, code, code_verifier: VERIFIER, ...changes }, headers);
}

const codeIn = ({ redirectUrl }) => new URL(redirectUrl).searchParams.get('code');

export async function codeFrom(service, player, changes = {}) {
  return codeIn(await ok(player.post('/v1/me/apps', { url: authorizationUrl(service.url, changes) })));
}

/** An app that the player has approved, as a caller. */
export async function approvedApp(service, player, { scope = 'play', redirect_uri = APP.callback } = {}) {
  const code = await codeFrom(service, player, { scope, redirect_uri });
  const { access_token: token } = await ok(exchange(service, code, { redirect_uri }));
  return { ...service.as(token), token };
}

/** The tour's calls. */
export async function apps({ call, refusal, stranger, ann }) {
  const url = authorizationUrl('https://umpire.example.org');
  await call(stranger, 'appRequest', { url });
  await exchange(stranger, codeIn(await call(ann, 'approveApp', { url })));
  await call(ann, 'apps');
  await call(ann, 'revokeApp', { origin: APP.origin });
  await refusal(ann, 'revokeApp', { origin: APP.origin });
}
