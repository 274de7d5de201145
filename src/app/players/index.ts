import type { Operation } from '../operation.ts';
import { createPlayer, eraseMe, me } from './accounts.ts';
import { createTicket, createToken, revokeToken, tokens } from './tokens.ts';

export const playerOperations: readonly Operation[] = [
  createPlayer,
  me,
  eraseMe,
  createToken,
  tokens,
  revokeToken,
  createTicket,
];
