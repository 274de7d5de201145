import { sha256 } from '../../engine/record/digest.ts';
import type { Queries } from '../../store/database.ts';
import { findTicket, insertToken, replaceToken, tokenExists, type TokenRow } from '../../store/players.ts';
import type { App } from '../app.ts';
import { randomText } from '../ids.ts';
import type { Caller } from '../operations/operation.ts';
import { explained, unauthenticated } from '../operations/problem.ts';

export interface Credential {
  /** Shown once, and never stored. It is random enough that a plain hash protects it. */
  readonly text: string;
  readonly hash: string;
}

/** The prefix lets a secret scanner, or a person, tell what has leaked. */
export function newCredential(prefix: 'token' | 'ticket'): Credential {
  const text = `umpire_${prefix}_${randomText(32, 'hex')}`;
  return { text, hash: sha256(text) };
}

export async function issueToken(db: Queries, row: TokenRow): Promise<string> {
  const { text, hash } = newCredential('token');
  await insertToken(db, { ...row, hash });
  return text;
}

/** Gives a token a new secret, for a retry: the first secret was never stored, so it cannot be sent again. */
export async function reissueToken(
  db: Queries,
  id: string,
): Promise<(TokenRow & { token: string }) | undefined> {
  const { text, hash } = newCredential('token');
  const row = await replaceToken(db, id, hash);
  return row && { ...row, token: text };
}

async function required(finding: Promise<Caller | undefined>, detail: string): Promise<Caller> {
  const caller = await finding.catch((error: unknown) => Promise.reject(explained(error)));
  if (!caller) throw unauthenticated(detail);
  return caller;
}

export function authenticate(app: Pick<App, 'findToken'>, token: string): Promise<Caller> {
  return required(app.findToken(sha256(token)), 'That token is not known, or has been revoked.');
}

export function authenticateTicket(app: Pick<App, 'database' | 'now'>, ticket: string): Promise<Caller> {
  return required(
    findTicket(app.database.prisma, sha256(ticket), app.now()),
    'That ticket is not known, or has expired.',
  );
}

const RECHECK_INTERVAL = 30_000;

export function accessTopic(playerId: string): string {
  return `player:${playerId}:access`;
}

/** A signal that aborts with `signal`, or once the caller's token is revoked. */
export function whileSignedIn(
  app: Pick<App, 'database' | 'pubSub' | 'report'>,
  caller: Caller,
  signal: AbortSignal,
): AbortSignal {
  if (signal.aborted) return signal;
  const signedIn = new AbortController();
  const recheck = (): void => {
    tokenExists(app.database.prisma, caller.tokenId).then((exists) => exists || end(), app.report);
  };
  const timer = setInterval(recheck, RECHECK_INTERVAL).unref();
  const stopListening = app.pubSub.subscribe(accessTopic(caller.playerId), recheck);
  function end(): void {
    clearInterval(timer);
    stopListening();
    signedIn.abort();
  }
  signal.addEventListener('abort', end, { once: true });
  return signedIn.signal;
}
