import type { Operation } from '../operations/operation.ts';
import { createPlayer, eraseMe, me, players } from './accounts.ts';
import { createTicket, createToken, revokeToken, tokens } from './tokens.ts';

export const playerOperations: readonly Operation[] = [
  createPlayer,
  players,
  me,
  eraseMe,
  createToken,
  tokens,
  revokeToken,
  createTicket,
];
