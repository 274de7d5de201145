import { sign, type KeyObject } from 'node:crypto';
import { promisify } from 'node:util';
import { jcs } from '../../engine/record/digest.ts';
import { STATEMENT_TYPES, type StatementType } from '../../engine/signing/jws.ts';
import type { KeyPairRow } from '../../store/signing-keys.ts';
import { keyOf } from './key-pair.ts';

const signOnPool = promisify(sign);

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

  /** A compact JWS. */
  async sign(type: StatementType, payload: object): Promise<string> {
    const signed = `${encoded({ alg: 'EdDSA', kid: this.kid, typ: STATEMENT_TYPES[type] })}.${encoded(payload)}`;
    const signature = await signOnPool(null, Buffer.from(signed), this.#key);
    return `${signed}.${signature.toString('base64url')}`;
  }
}
