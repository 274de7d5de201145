import type { Operation } from '../operations/operation.ts';
import { playerStatistics } from '../statistics/index.ts';
import { createPlayer, eraseMe, me, players, updateMe } from './accounts.ts';
import { passkeyOperations } from './passkeys.ts';
import {
  createSignInCode,
  revokeSignInCode,
  signInCodes,
  signInLinkOwner,
  signInWithCode,
} from './sign-in-codes.ts';
import { signUpPolicy } from './signup-policy.ts';
import { createTicket, createToken, revokeToken, tokens } from './tokens.ts';

export const playerOperations: readonly Operation[] = [
  createPlayer,
  signUpPolicy,
  players,
  playerStatistics,
  me,
  updateMe,
  eraseMe,
  createToken,
  tokens,
  revokeToken,
  createTicket,
  createSignInCode,
  signInCodes,
  revokeSignInCode,
  signInLinkOwner,
  signInWithCode,
  ...passkeyOperations,
];
