import { keyPairOf } from '#crypto';
import { jcs } from '../../engine/record/digest.ts';
import { STATEMENT_TYPES, type StatementType } from '../../engine/signing/jws.ts';
import type { KeyPairRow } from '../../store/admin/signing-keys.ts';

function encoded(value: object): string {
  return Buffer.from(jcs(value)).toString('base64url');
}

/** One of the service's keys. The same statement always gives the same text. */
export class Signer {
  readonly kid: string;
  readonly #keys: ReturnType<typeof keyPairOf>;

  constructor({ id, privateKey }: KeyPairRow) {
    this.kid = id;
    this.#keys = keyPairOf(Buffer.from(privateKey, 'base64url'));
  }

  /** A compact JWS. */
  sign(type: StatementType, payload: object): string {
    const signed = `${encoded({ alg: 'EdDSA', kid: this.kid, typ: STATEMENT_TYPES[type] })}.${encoded(payload)}`;
    const signature = Buffer.from(this.#keys.sign(Buffer.from(signed)));
    return `${signed}.${signature.toString('base64url')}`;
  }
}
