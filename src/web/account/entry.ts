import { digestOf, randomHex } from '../../client/digest.ts';
import { UmpireError, type CallOptions, type Client } from '../../client/index.ts';
import { clientFor, type Player } from '../shell/session.tsx';
import { storage } from '../shell/storage.ts';
import { deviceLabel } from './device.ts';

const TOKEN = /^umpire_token_[!-~]+$/;

/** Enough to outlast a few seconds with no network, before the player is asked to try again. */
const RETRIES = 5;

function itemFor(request: object): string {
  return `umpire:entry:${digestOf(request)}`;
}

/**
 * Sends a request that uses up a code, an invitation or a name. If its reply is lost, only the same Idempotency-Key
 * can get the token. So the key is stored until the service has answered, and outlasts another press or a reload.
 */
async function untilAnswered<Request extends object>(
  request: Request,
  send: (api: Client, labelled: Request & { label: string }, options: CallOptions) => Promise<Player>,
): Promise<Player> {
  const item = itemFor(request);
  const idempotencyKey = storage.getItem(item) ?? randomHex();
  storage.setItem(item, idempotencyKey);
  try {
    const labelled = { ...request, label: await deviceLabel() };
    const player = await send(clientFor(undefined, { retries: RETRIES }), labelled, { idempotencyKey });
    storage.removeItem(item);
    return player;
  } catch (error) {
    // A rate limit, a suspension or a failure of the service says nothing of whether an earlier try went through.
    const isFinal =
      error instanceof UmpireError &&
      [400, 401, 403, 409].includes(error.status) &&
      error.code !== 'suspended';
    if (isFinal) storage.removeItem(item);
    throw error;
  }
}

/** What follows the `#` of a link, or else all that was typed. */
export function secretIn(text: string): string {
  return text.trim().replace(/^.*#/, '');
}

export function signUpAs(name: string, invitation: string): Promise<Player> {
  const request = { name: name.trim(), invitation: secretIn(invitation) };
  return untilAnswered(request, (api, labelled, options) => api.createPlayer(labelled, options));
}

/** A code that is typed again must make the same request, whatever its case and spacing. */
function codeRequest(secret: string): { code: string } {
  return { code: secret.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '') };
}

/** Whether this browser has sent that code, and never heard what became of it. */
export function isUnanswered(secret: string): boolean {
  return storage.getItem(itemFor(codeRequest(secret))) !== null;
}

/** A token is how the command line signs someone in. It was also what 0.1.0 put in a link. */
async function enterByToken(token: string): Promise<Player> {
  const api = clientFor(token);
  const { id, name, scopes } = await api.me();
  // No route gives the `admin` scope, so an operator's browser keeps the token itself.
  if (scopes.includes('admin')) return { id, name, token };
  if (!scopes.includes('play') || !scopes.includes('organise'))
    throw new Error(
      "That is a bot's token, which cannot manage an account. Use a sign-in link, a passkey or a recovery code.",
    );
  return { id, name, token: (await api.createToken({ label: await deviceLabel() })).token };
}

/** Signs in with a token, a link's code or a recovery code. */
export async function enterBy(secret: string): Promise<Player> {
  if (TOKEN.test(secret)) return enterByToken(secret);
  const request = codeRequest(secret);
  const player = await untilAnswered(request, (api, labelled, options) =>
    api.signInWithCode(labelled, options),
  );
  return { ...player, spentRecoveryCode: !secret.startsWith('umpire_link_') };
}

/** Whose a token or a link is. The service does not say whose a recovery code is. */
export function ownerOf(secret: string): Promise<{ id: string; name: string | null }> {
  return TOKEN.test(secret) ? clientFor(secret).me() : clientFor(undefined).signInLinkOwner({ code: secret });
}
