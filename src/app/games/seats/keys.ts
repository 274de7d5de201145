import { z } from 'zod';
import { keyOf, type Game } from '../../../engine/game/game.ts';
import { readStatement } from '../../../engine/signing/jws.ts';
import { isPublicKey } from '../../../engine/signing/keys.ts';
import { flawInSignature } from '../../../engine/signing/seat-signatures.ts';
import { refused, staleSeq } from '../../operations/problem.ts';

export const publicKeySchema = z
  .string()
  .refine(isPublicKey, 'must be an Ed25519 public key: 32 bytes in base64url, as the "x" of a JWK')
  .describe(
    "An Ed25519 public key, in base64url. Each of the seat's commands must then be signed. It cannot be changed or removed, so an app needs the `sign` scope to give one.",
  );

export const signatureSchema = z
  .string()
  .max(2000)
  .optional()
  .describe('From a seat with a key: a compact JWS, as docs/audit.md has it.');

/** Refuses an act of a seat with a key unless that key signed it, and a signature from any other seat. */
export function requireSigned(
  game: Game,
  side: string,
  signature: string | undefined,
  action: () => string,
): void {
  const why = flawInSignature(game, side, signature, action);
  if (why === undefined) return;
  if (signature === undefined)
    throw refused({
      code: 'signature-needed',
      detail: `The ${side} seat has a key, so only a program that holds the key can act for it.`,
    });
  const statement = readStatement(signature, 'command');
  const signedAt =
    statement.why === undefined && statement.value.payload.gameId === game.id && statement.value.payload.seq;
  if (keyOf(game, side) && typeof signedAt === 'number' && signedAt !== game.head.seq)
    throw staleSeq(game.head.seq);
  throw refused({
    code: 'bad-signature',
    detail: `This is refused, as ${why}. Cards and squares must be signed in their usual spelling, such as 10H and D2.`,
  });
}
