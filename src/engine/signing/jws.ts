import { base64urlnopad, utf8 } from '@scure/base';
import { isSignature } from '#crypto';
import { parseJson } from '../../text/json.ts';
import type { Read } from '../../text/read.ts';
import { isObject } from '../record/record.ts';

/** Each kind of signed statement has its own `typ`, so that one can never be passed off as another. */
export const STATEMENT_TYPES = {
  receipt: 'umpire-receipt',
  record: 'umpire-record',
  competitionRecord: 'umpire-competition-record',
  command: 'umpire-command',
} as const;

export type StatementType = keyof typeof STATEMENT_TYPES;

/** A compact JWS (RFC 7515) that has been taken apart. Its signature has not been checked. */
export interface Statement {
  readonly kid: unknown;
  readonly payload: Readonly<Record<string, unknown>>;
  readonly signed: Uint8Array;
  readonly signature: Uint8Array;
}

/** RFC 9864 gave the algorithm a second name, and libraries are moving to it. */
const ALGORITHMS: readonly unknown[] = ['EdDSA', 'Ed25519'];
const SIGNATURE_BYTES = 64;

/** Only the canonical spelling is read, so that no character of a signature can change unnoticed. */
export function bytesOf(base64url: string): Uint8Array | undefined {
  try {
    return base64urlnopad.decode(base64url);
  } catch {
    return undefined;
  }
}

function objectIn(part: string): Record<string, unknown> | undefined {
  const bytes = bytesOf(part);
  const document = bytes && parseJson(new TextDecoder().decode(bytes));
  return document && document.why === undefined && isObject(document.value) ? document.value : undefined;
}

export function readStatement(text: unknown, type: StatementType): Read<Statement> {
  const parts = typeof text === 'string' ? text.split('.', 4) : [];
  const [head = '', body = '', tail = ''] = parts;
  const [header, payload, signature] = [objectIn(head), objectIn(body), bytesOf(tail)];
  if (parts.length !== 3 || !header || !payload || signature?.length !== SIGNATURE_BYTES)
    return { why: 'it is not a whole JWS, in compact form, with an Ed25519 signature' };
  if (!ALGORITHMS.includes(header.alg)) return { why: 'its "alg" is not "EdDSA"' };
  if (header.typ !== STATEMENT_TYPES[type]) return { why: `its "typ" is not "${STATEMENT_TYPES[type]}"` };
  if ('crit' in header) return { why: 'it has a "crit" header' };
  return { value: { kid: header.kid, payload, signed: utf8.decode(`${head}.${body}`), signature } };
}

/** Whether the key, in base64url, made the statement's signature. */
export function isSignedBy({ signed, signature }: Statement, publicKey: string): boolean {
  const key = bytesOf(publicKey);
  return key !== undefined && isSignature(signature, signed, key);
}
