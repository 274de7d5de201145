import { SCOPES, type Access, type Caller, type CONSENT_SCOPES, type Scope } from './operation.ts';
import { forbidden, unauthenticated } from './problem.ts';

function lacking(caller: Caller, scopes: readonly Scope[]): Scope | undefined {
  return scopes.find((scope) => !caller.scopes.includes(scope));
}

/** Whether the caller has `account` access. */
export function managesAccount(caller: Caller): boolean {
  return !caller.appOrigin && !lacking(caller, SCOPES);
}

export function requireAccess(access: Access, caller: Caller | null): void {
  if (access === 'anyone') return;
  if (!caller) throw unauthenticated('Send a token, as "Authorization: Bearer TOKEN".');
  if (access === 'read') return;
  if (access === 'account' ? managesAccount(caller) : caller.scopes.includes(access)) return;
  if (access === 'account' && caller.appOrigin) throw forbidden("An app cannot manage a player's account.");
  throw forbidden(
    `This needs a token with the "${access === 'account' ? lacking(caller, SCOPES) : access}" scope.`,
  );
}

const POWERS = {
  sign: "put a key on a player's seat",
  appoint: 'change who organises a competition',
};

/** Refuses an app whose player did not agree to this very power. */
export function requireConsent(caller: Caller, scope: (typeof CONSENT_SCOPES)[number]): void {
  if (caller.appOrigin && !caller.scopes.includes(scope))
    throw forbidden(`An app needs the "${scope}" scope to ${POWERS[scope]}.`);
}

/** For making something that gives a token which would outlast the caller's. */
export function requireLastingToken({ expiresAt }: Caller): void {
  if (expiresAt) throw forbidden('This needs a token that does not expire.');
}

/**
 * For making a passkey or a recovery code. An operator's link gives a token that expires, but it is for a player
 * who is locked out, and who would be locked out again without one of these.
 */
export function requireMayRecover(caller: Caller): void {
  if (!caller.fromOperator) requireLastingToken(caller);
}
