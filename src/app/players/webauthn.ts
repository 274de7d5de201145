import { isIP } from 'node:net';
import type { AuthenticationResponseJSON, RegistrationResponseJSON } from '@simplewebauthn/server';
import { z } from 'zod';
import type { Queries } from '../../store/database.ts';
import { insertChallenge, takeChallenge, type PasskeyRow } from '../../store/players/passkeys.ts';
import { fault } from '../../validation/faults.ts';
import type { App } from '../app.ts';
import { invalid } from '../operations/problem.ts';

const CHALLENGE_LIFETIME = 300_000;
/** In bytes, as WebAuthn has it. */
const LONGEST_CREDENTIAL_ID = 1023;

/** The library is slow to load, and most starts never need it. */
const library = (): Promise<typeof import('@simplewebauthn/server')> => import('@simplewebauthn/server');

export const originSchema = z
  .string()
  .max(300)
  .optional()
  .describe(
    "The page's origin, so that a page where passkeys cannot work is told why. They work only at `PUBLIC_URL`, or at `localhost` if that is not set.",
  );

export const credentialSchema = z
  .record(z.string(), z.unknown())
  .describe("The browser's answer, as `PublicKeyCredential.toJSON()` gives it.");

export const optionsSchema = z
  .strictObject({
    publicKey: z.record(z.string(), z.unknown()).describe("WebAuthn's options, in their JSON form."),
  })
  .meta({
    id: 'PasskeyOptions',
    description: 'A challenge for the browser. It can be answered once, within five minutes.',
  });

type Options = z.infer<typeof optionsSchema>;
type Credential = z.infer<typeof credentialSchema>;

/** One exchange with a browser. Its token is the one that is adding a passkey, or null in a sign-in. */
export interface Ceremony {
  readonly app: Pick<App, 'now' | 'settings'>;
  readonly db: Queries;
  /** What the caller says that its page is at. It is never what an answer is checked against. */
  readonly origin: string | undefined;
  readonly tokenId: string | null;
}

/**
 * The one origin at which passkeys work. Nothing in a request chooses it, not even the Host header: a page on another
 * port of this host can get a browser to sign, and would then name its own origin.
 */
function siteOf({ app: { settings }, origin }: Ceremony): URL {
  const site = new URL(settings.publicUrl ?? `http://localhost:${settings.boundPort?.() ?? ''}`);
  const refuse = (detail: string): Error => invalid([fault(['origin'], detail)]);
  const isSecure = site.protocol === 'https:' || /(^|\.)localhost$/.test(site.hostname);
  if (!isSecure || isIP(site.hostname.replace(/[[\]]/g, '')))
    throw refuse('passkeys need https and a host name. Use a recovery code here');
  if (origin === undefined || origin === site.origin) return site;
  const until = settings.publicUrl ? '' : ', until whoever runs this service sets PUBLIC_URL';
  throw refuse(`passkeys work only at ${site.origin}${until}`);
}

async function challenged(
  { app, db, tokenId }: Ceremony,
  publicKey: { challenge: string },
): Promise<Options> {
  const expiresAt = new Date(app.now().getTime() + CHALLENGE_LIFETIME);
  await insertChallenge(db, { id: publicKey.challenge, tokenId, expiresAt });
  return { publicKey: { ...publicKey } };
}

export async function registrationOptions(
  ceremony: Ceremony,
  player: { id: string; name: string },
  held: readonly PasskeyRow[],
): Promise<Options> {
  const { generateRegistrationOptions } = await library();
  const options = await generateRegistrationOptions({
    rpName: 'Skirmish Umpire',
    rpID: siteOf(ceremony).hostname,
    userID: new TextEncoder().encode(player.id),
    userName: player.name,
    userDisplayName: player.name,
    excludeCredentials: held.map(({ credentialId }) => ({ id: credentialId })),
    // Nobody types a name to sign in, so the authenticator must remember whose it is.
    authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
  });
  return challenged(ceremony, options);
}

export async function authenticationOptions(ceremony: Ceremony): Promise<Options> {
  const { generateAuthenticationOptions } = await library();
  return challenged(ceremony, await generateAuthenticationOptions({ rpID: siteOf(ceremony).hostname }));
}

interface Expectations {
  expectedChallenge(challenge: string): boolean;
  readonly expectedOrigin: string;
  readonly expectedRPID: string;
  readonly requireUserVerification: boolean;
}

const UNANSWERED = 'does not answer a challenge that is still open';
const UNVERIFIED = 'was made without checking who you are, by a PIN, a fingerprint or a face';

/** Whether the page was in a frame of another site, which the library leaves to its caller. */
async function wasFramed(clientDataJSON: string): Promise<boolean> {
  const { decodeClientDataJSON } = await import('@simplewebauthn/server/helpers');
  const clientData = decodeClientDataJSON(clientDataJSON);
  return Boolean(clientData.crossOrigin) || 'topOrigin' in clientData;
}

/** Checks an answer, and uses its challenge up. A string says what is wrong with it. */
async function verified<Outcome extends { verified: boolean }>(
  ceremony: Ceremony,
  answer: RegistrationResponseJSON | AuthenticationResponseJSON,
  verify: (expectations: Expectations) => Promise<Outcome>,
): Promise<Outcome | string> {
  const { app, db, tokenId } = ceremony;
  const { origin, hostname } = siteOf(ceremony);
  let answered = '';
  // The library mostly refuses an answer by throwing.
  const outcome = await verify({
    expectedChallenge: (challenge) => /^[\w-]+$/.test((answered = String(challenge))),
    expectedOrigin: origin,
    expectedRPID: hostname,
    // The callers check this, so that they can say why they refuse.
    requireUserVerification: false,
  }).catch(() => undefined);
  if (!outcome?.verified || !(await takeChallenge(db, answered, tokenId, app.now()))) return UNANSWERED;
  return (await wasFramed(answer.response.clientDataJSON))
    ? "was made in a frame of another site's page"
    : outcome;
}

/** The new passkey that an answer holds. A string says what is wrong with the answer. */
export async function registeredKey(
  ceremony: Ceremony,
  answer: Credential,
): Promise<Pick<PasskeyRow, 'credentialId' | 'publicKey' | 'counter' | 'verifiesUser'> | string> {
  const { verifyRegistrationResponse } = await library();
  // The library checks every field that it reads.
  const response = answer as unknown as RegistrationResponseJSON;
  const outcome = await verified(ceremony, response, (expected) =>
    verifyRegistrationResponse({ ...expected, response }),
  );
  if (typeof outcome === 'string') return outcome;
  if (!outcome.registrationInfo?.userVerified) return UNVERIFIED;
  const { id, publicKey, counter } = outcome.registrationInfo.credential;
  if (Buffer.byteLength(id, 'base64url') > LONGEST_CREDENTIAL_ID)
    return `has an id of more than ${LONGEST_CREDENTIAL_ID} bytes`;
  return {
    credentialId: id,
    publicKey: Buffer.from(publicKey).toString('base64url'),
    counter: BigInt(counter),
    verifiesUser: true,
  };
}

/** The passkey's new counter, if it made this answer. A string says what is wrong with the answer. */
export async function provenCounter(
  ceremony: Ceremony,
  answer: Credential,
  passkey: PasskeyRow,
): Promise<number | string> {
  const { verifyAuthenticationResponse } = await library();
  const response = answer as unknown as AuthenticationResponseJSON;
  const credential = {
    id: passkey.credentialId,
    publicKey: new Uint8Array(Buffer.from(passkey.publicKey, 'base64url')),
    counter: Number(passkey.counter),
  };
  const outcome = await verified(ceremony, response, (expected) =>
    verifyAuthenticationResponse({ ...expected, response, credential }),
  );
  if (typeof outcome === 'string') return outcome;
  if (response.response.userHandle !== Buffer.from(passkey.playerId).toString('base64url'))
    return "has a userHandle that is not its passkey's player";
  const { userVerified, newCounter } = outcome.authenticationInfo;
  return passkey.verifiesUser && !userVerified ? UNVERIFIED : newCounter;
}
