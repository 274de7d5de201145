import { SCOPES, type Access, type Caller, type Scope } from './operation.ts';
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

/** A passkey, a sign-in link or a recovery code gives a token that never expires, so only such a token makes one. */
export function requireLastingToken({ expiresAt }: Caller): void {
  if (expiresAt) throw forbidden('This needs a token that does not expire.');
}
