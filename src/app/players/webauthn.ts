import { isIP } from 'node:net';
import type { AuthenticationResponseJSON, RegistrationResponseJSON } from '@simplewebauthn/server';
import { z } from 'zod';
import type { Queries } from '../../store/database.ts';
import { insertChallenge, takeChallenge, type PasskeyRow } from '../../store/players/passkeys.ts';
import { fault } from '../../validation/faults.ts';
import type { App } from '../app.ts';
import { invalid } from '../operations/problem.ts';

const CHALLENGE_LIFETIME = 300_000;

/** The library is slow to load, and most starts never need it. */
const library = (): Promise<typeof import('@simplewebauthn/server')> => import('@simplewebauthn/server');

export const originSchema = z
  .string()
  .max(300)
  .describe("The page's origin, which must be `PUBLIC_URL` if that is set.");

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
  readonly origin: string;
  readonly tokenId: string | null;
}

/** An authenticator signs only for the host that a passkey was made for, so a false origin gains nothing. */
function hostOf({ app: { settings }, origin }: Ceremony): string {
  const url = URL.parse(origin);
  const refuse = (detail: string): Error => invalid([fault(['origin'], detail)]);
  if (url?.origin !== origin) throw refuse('must be an origin, such as https://umpire.example.org');
  if (settings.publicUrl && origin !== settings.publicUrl)
    throw refuse(`passkeys work only at ${settings.publicUrl}`);
  const isSecure = url.protocol === 'https:' || /(^|\.)localhost$/.test(url.hostname);
  if (!isSecure || isIP(url.hostname.replace(/[[\]]/g, '')))
    throw refuse('passkeys need https and a host name. Use a recovery code here');
  return url.hostname;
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
    rpID: hostOf(ceremony),
    userID: new TextEncoder().encode(player.id),
    userName: player.name,
    userDisplayName: player.name,
    excludeCredentials: held.map(({ credentialId }) => ({ id: credentialId })),
    // Nobody types a name to sign in, so the authenticator must remember whose it is.
    authenticatorSelection: { residentKey: 'required', userVerification: 'preferred' },
  });
  return challenged(ceremony, options);
}

export async function authenticationOptions(ceremony: Ceremony): Promise<Options> {
  const { generateAuthenticationOptions } = await library();
  return challenged(ceremony, await generateAuthenticationOptions({ rpID: hostOf(ceremony) }));
}

interface Expectations {
  expectedChallenge(challenge: string): boolean;
  readonly expectedOrigin: string;
  readonly expectedRPID: string;
  readonly requireUserVerification: boolean;
}

/** Undefined if the answer is wrong, which the library mostly says by throwing, or its challenge is not open. */
async function verified<Outcome extends { verified: boolean }>(
  ceremony: Ceremony,
  verify: (expectations: Expectations) => Promise<Outcome>,
): Promise<Outcome | undefined> {
  const { app, db, origin, tokenId } = ceremony;
  let answered = '';
  const outcome = await verify({
    expectedChallenge: (challenge) => /^[\w-]+$/.test((answered = String(challenge))),
    expectedOrigin: origin,
    expectedRPID: hostOf(ceremony),
    requireUserVerification: false,
  }).catch(() => undefined);
  return outcome?.verified && (await takeChallenge(db, answered, tokenId, app.now())) ? outcome : undefined;
}

export async function registeredKey(
  ceremony: Ceremony,
  credential: Credential,
): Promise<Pick<PasskeyRow, 'credentialId' | 'publicKey' | 'counter'> | undefined> {
  const { verifyRegistrationResponse } = await library();
  // The library checks every field that it reads.
  const response = credential as unknown as RegistrationResponseJSON;
  const outcome = await verified(ceremony, (expected) =>
    verifyRegistrationResponse({ ...expected, response }),
  );
  if (!outcome?.registrationInfo) return undefined;
  const { id, publicKey, counter } = outcome.registrationInfo.credential;
  return {
    credentialId: id,
    publicKey: Buffer.from(publicKey).toString('base64url'),
    counter: BigInt(counter),
  };
}

/** The passkey's new counter, if it made this answer. */
export async function provenCounter(
  ceremony: Ceremony,
  answer: Credential,
  passkey: PasskeyRow,
): Promise<number | undefined> {
  const { verifyAuthenticationResponse } = await library();
  const response = answer as unknown as AuthenticationResponseJSON;
  const credential = {
    id: passkey.credentialId,
    publicKey: new Uint8Array(Buffer.from(passkey.publicKey, 'base64url')),
    counter: Number(passkey.counter),
  };
  const outcome = await verified(ceremony, (expected) =>
    verifyAuthenticationResponse({ ...expected, response, credential }),
  );
  return outcome?.authenticationInfo.newCounter;
}
