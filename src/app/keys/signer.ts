import { sign, type KeyObject } from 'node:crypto';
import { jcs } from '../../engine/record/digest.ts';
import { STATEMENT_TYPES, type StatementType } from '../../engine/signing/jws.ts';
import type { KeyPairRow } from '../../store/signing-keys.ts';
import { keyOf } from './key-pair.ts';

function encoded(value: object): string {
  return Buffer.from(jcs(value)).toString('base64url');
}

/** One of the service's keys. The same statement always gives the same text. */
export class Signer {
  readonly kid: string;
  readonly #key: KeyObject;

  constructor(row: KeyPairRow) {
    this.kid = row.id;
    this.#key = keyOf(row);
  }

  /** A compact JWS. Handing it to the thread pool would cost this thread more than signing does. */
  sign(type: StatementType, payload: object): string {
    const signed = `${encoded({ alg: 'EdDSA', kid: this.kid, typ: STATEMENT_TYPES[type] })}.${encoded(payload)}`;
    return `${signed}.${sign(null, Buffer.from(signed), this.#key).toString('base64url')}`;
  }
}
