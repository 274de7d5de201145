import { z } from 'zod';

export const appKindSchema = z.enum(['web', 'unencrypted', 'device']).meta({
  id: 'AppKind',
  description:
    "Where an app's code is sent: to a `web` site over HTTPS, to an `unencrypted` one, or to a program on the player's own `device`.",
});

export interface Destination {
  /** What the player is shown, and knows the app by. It is the one thing that an app cannot lie about. */
  readonly origin: string;
  readonly kind: z.infer<typeof appKindSchema>;
}

const LONGEST = 2000;
const LOOPBACK = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/;
/** Apps made with these frameworks cannot choose a scheme of their own. */
const WEB_VIEWS = ['capacitor:', 'ionic:'];

/** Judges a `redirect_uri`. A string says what is wrong with it. */
export function destinationOf(redirectUri: string, issuer: string): Destination | string {
  // A URL parser drops or rewrites spaces and backslashes, and not every parser does it alike.
  const url = /^[!-[\]-~]+$/.test(redirectUri) ? URL.parse(redirectUri) : null;
  if (!url) return 'must be an absolute URI in ASCII, with no spaces';
  if (redirectUri.length > LONGEST) return `is longer than ${LONGEST} characters`;
  if (redirectUri.includes('#')) return 'cannot have a fragment';
  if (url.username || url.password) return 'cannot hold a user name or a password';

  const { protocol, origin, host, hostname } = url;
  if (protocol === 'https:' || protocol === 'http:') {
    if (LOOPBACK.test(hostname)) return { origin, kind: 'device' };
    if (protocol === 'https:') return { origin, kind: 'web' };
    // RFC 9700 forbids this, but a club that serves plain HTTP on its own network has nothing better to offer.
    if (issuer.startsWith('http:')) return { origin, kind: 'unencrypted' };
    return 'must use https, unless it is a loopback address';
  }
  if (WEB_VIEWS.includes(protocol)) return { origin: `${protocol}//${host}`, kind: 'device' };
  // The system picks the program by the scheme alone, so a host after it would prove nothing.
  if (protocol.includes('.')) return { origin: protocol, kind: 'device' };
  return 'must use https, http, or a scheme in reverse domain notation, such as org.example.app:/callback';
}

/**
 * What an app is listed and revoked by. A desktop program takes whichever loopback port is free (RFC 8252), so the
 * port is left out, or revoking it would miss the tokens that it got on other ports.
 */
export function appOriginOf(origin: string): string {
  const url = URL.parse(origin);
  const isLoopback = url && /^https?:$/.test(url.protocol) && LOOPBACK.test(url.hostname);
  return isLoopback ? `${url.protocol}//${url.hostname}` : origin;
}

/** The redirect URI with the answer added. Its own query is kept as it was written. */
export function withAnswer(
  redirectUri: string,
  answer: Readonly<Record<string, string | undefined>>,
): string {
  const url = new URL(redirectUri);
  const added = Object.entries(answer).flatMap(([name, value]) =>
    value ? [`${name}=${encodeURIComponent(value)}`] : [],
  );
  url.search = [url.search.slice(1), ...added].filter(Boolean).join('&');
  return url.href;
}
