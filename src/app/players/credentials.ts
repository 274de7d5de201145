import { z } from 'zod';
import { sha256 } from '../../engine/record/digest.ts';
import type { Queries } from '../../store/database.ts';
import {
  findTicket,
  insertToken,
  replaceToken,
  tokenWorks,
  type Bearer,
  type TokenRow,
} from '../../store/players/tokens.ts';
import type { App } from '../app.ts';
import { randomText } from '../ids.ts';
import type { Caller, Scope } from '../operations/operation.ts';
import { explained, suspended, unauthenticated } from '../operations/problem.ts';
import { whileTrue } from '../streams/while-true.ts';

export const labelSchema = z.string().min(1).max(100).optional().describe('To tell it from the others.');

export interface Credential {
  /** Shown once, and never stored. It is random enough that a plain hash protects it. */
  readonly text: string;
  readonly hash: string;
}

/** The prefix lets a secret scanner, or a person, tell what has leaked. */
export function newCredential(prefix: 'token' | 'ticket' | 'link' | 'invitation'): Credential {
  const text = `umpire_${prefix}_${randomText(32, 'hex')}`;
  return { text, hash: sha256(text) };
}

export interface TokenOrder {
  readonly id: string;
  readonly playerId: string;
  readonly label?: string | null | undefined;
  readonly scopes: readonly Scope[];
  readonly createdAt: Date;
  readonly expiresAt?: Date | null;
  readonly appOrigin?: string;
  readonly fromOperator?: boolean;
}

export type IssuedToken = TokenRow & { readonly token: string };

/** Every token is made here, and may `read` whatever else it may do. Call `holdPlayer` first. */
export async function issueToken(db: Queries, order: TokenOrder): Promise<IssuedToken> {
  const { text, hash } = newCredential('token');
  const row = {
    ...order,
    label: order.label ?? null,
    scopes: [...new Set(['read', ...order.scopes])],
    expiresAt: order.expiresAt ?? null,
    lastUsedAt: null,
    appOrigin: order.appOrigin ?? null,
    fromOperator: order.fromOperator ?? false,
  };
  await insertToken(db, { ...row, hash });
  return { ...row, token: text };
}

/** Gives a token a new secret, for a retry: the first secret was never stored, so it cannot be sent again. */
export async function reissueToken(db: Queries, id: string): Promise<IssuedToken | undefined> {
  const { text, hash } = newCredential('token');
  const row = await replaceToken(db, id, hash);
  return row && { ...row, token: text };
}

async function required(
  app: Pick<App, 'now'>,
  finding: Promise<Bearer | undefined>,
  detail: string,
  whileSuspended = false,
): Promise<Caller> {
  const caller = await finding.catch((error: unknown) => Promise.reject(explained(error)));
  if (!caller) throw unauthenticated(detail);
  if (caller.suspended && !whileSuspended) throw suspended();
  if (caller.expiresAt && caller.expiresAt <= app.now())
    throw unauthenticated(`That token expired at ${caller.expiresAt.toISOString()}.`);
  return caller;
}

export function authenticate(
  app: Pick<App, 'findToken' | 'now'>,
  token: string,
  whileSuspended?: boolean,
): Promise<Caller> {
  const detail = 'That token is not known, or has been revoked.';
  return required(app, app.findToken(sha256(token)), detail, whileSuspended);
}

export function authenticateTicket(app: Pick<App, 'database' | 'now'>, ticket: string): Promise<Caller> {
  return required(
    app,
    findTicket(app.database.prisma, sha256(ticket), app.now()),
    'That ticket is not known, or has expired.',
  );
}

export function accessTopic(playerId: string): string {
  return `player:${playerId}:access`;
}

/** A signal that aborts with `signal`, or once the caller's token is revoked, expires or is suspended. */
export function whileSignedIn(
  app: Pick<App, 'database' | 'now' | 'pubSub' | 'report'>,
  { playerId, tokenId, expiresAt }: Caller,
  signal: AbortSignal,
): AbortSignal {
  const works = (): Promise<boolean> => tokenWorks(app.database.prisma, tokenId, app.now());
  return whileTrue(app, accessTopic(playerId), works, signal, expiresAt);
}
