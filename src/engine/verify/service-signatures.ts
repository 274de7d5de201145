import { z } from 'zod';
import type { Read } from '../../text/read.ts';
import { endsGame, type LoggedEvent } from '../game/events.ts';
import type { ReadRecord } from '../record/record.ts';
import { checkStatement, type KeySet } from '../signing/keys.ts';
import { quoted } from './quoting.ts';

const pointSchema = z.object({ gameId: z.string(), seq: z.int().min(1), hash: z.string() });

/** An event of a game, as the service stated it. */
export type SignedPoint = z.infer<typeof pointSchema>;

const SIGNED_FIELDS = ['format', 'gameId', 'events', 'signature'];

/** The `kid` of the key that signed a record whose chain holds, or null for a running game's, which is not signed. */
export function signerOf(
  { format, gameId, fields }: ReadRecord,
  last: LoggedEvent,
  keys: KeySet,
): Read<string | null> {
  if (fields.signature == null)
    return endsGame(last)
      ? { why: 'the game has ended, but the record has no "signature"' }
      : { value: null };
  const statement = checkStatement(fields.signature, 'record', keys);
  if (statement.why !== undefined)
    return { why: `the "signature" is not the service's, as ${statement.why}` };

  const { kid, payload } = statement.value;
  if (payload.gameId !== gameId || payload.format !== format)
    return { why: 'the "signature" is that of another record' };
  if (payload.seq !== last.seq || payload.hash !== last.hash)
    return {
      why: `the service signed a game that ends at seq ${String(payload.seq)} with another hash, so the record has been edited or cut short`,
    };
  const stray = Object.keys(fields).find((field) => !SIGNED_FIELDS.includes(field));
  if (stray === undefined) return { value: kid };
  return { why: `the record has a field ${quoted(stray)}, which its signature does not cover` };
}

/** What a receipt states. One that the service did not give for this game says nothing about its record. */
export function readReceipt(text: string, gameId: string, keys: KeySet | undefined): Read<SignedPoint> {
  if (!keys) return { why: "A signed receipt can be checked only with the service's keys" };
  // Mail and chat programs wrap long lines.
  const statement = checkStatement(text.replace(/\s+/g, ''), 'receipt', keys);
  if (statement.why !== undefined) return { why: `The receipt is not the service's, as ${statement.why}` };
  const point = pointSchema.safeParse(statement.value.payload).data;
  if (!point) return { why: 'The receipt does not state a game, a seq and a hash' };
  if (point.gameId === gameId) return { value: point };
  return { why: `The receipt is of another game, ${quoted(point.gameId)}` };
}

/** Why a record does not square with a true receipt. Only a signed record puts the blame on the service. */
export function contradiction(
  { seq, hash }: SignedPoint,
  events: readonly LoggedEvent[],
  isSigned: boolean,
): string | undefined {
  const event = events[seq - 1];
  if (event?.hash === hash) return undefined;
  const clash = event
    ? `the receipt gives seq ${seq} another hash than the record does`
    : `the receipt is for seq ${seq}, and the record stops at seq ${events.length}`;
  return isSigned
    ? `the service signed two histories of this game: ${clash}`
    : `${clash}, so either the service has told two histories, or this unsigned record is out of date or was edited`;
}
