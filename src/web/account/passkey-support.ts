import { browserSupportsWebAuthn, startAuthentication, startRegistration } from '@simplewebauthn/browser';
import type { Client } from '../../client/index.ts';
import type { Player } from '../shell/session.tsx';
import { deviceLabel } from './device.ts';

const ADDRESS = /^[\d.]+$|^\[/;

/** WebAuthn needs a secure page with a host name, which a club's own network seldom has. */
export function passkeysWork(): boolean {
  return browserSupportsWebAuthn() && !ADDRESS.test(location.hostname);
}

/** A browser will not say whether the player declined, or had no passkey. */
function declined(cause: unknown): never {
  if (!(cause instanceof Error) || cause.name !== 'NotAllowedError') throw cause;
  throw new Error('No passkey was used. It was cancelled, or this device has none for this site.', { cause });
}

// The service made these options with the same library, which is what makes the casts true.

export async function createPasskey(api: Client): Promise<void> {
  const { origin } = location;
  const { publicKey } = await api.beginPasskey({ origin });
  const credential = await startRegistration({ optionsJSON: publicKey as never }).catch(declined);
  await api.addPasskey({ origin, label: await deviceLabel(), credential: { ...credential } });
}

export async function signInByPasskey(api: Client): Promise<Player> {
  const { origin } = location;
  const { publicKey } = await api.beginPasskeySignIn({ origin });
  const credential = await startAuthentication({ optionsJSON: publicKey as never }).catch(declined);
  return api.signInWithPasskey({ origin, label: await deviceLabel(), credential: { ...credential } });
}
