import sodium from 'sodium-native';
import { jcs } from '../../engine/record/digest.ts';
import { STATEMENT_TYPES, type StatementType } from '../../engine/signing/jws.ts';
import type { KeyPairRow } from '../../store/admin/signing-keys.ts';

function encoded(value: object): string {
  return Buffer.from(jcs(value)).toString('base64url');
}

/** One of the service's keys. The same statement always gives the same text. */
export class Signer {
  readonly kid: string;
  readonly #secretKey = Buffer.alloc(sodium.crypto_sign_SECRETKEYBYTES);

  constructor({ id, privateKey }: KeyPairRow) {
    this.kid = id;
    const publicKey = Buffer.alloc(sodium.crypto_sign_PUBLICKEYBYTES);
    sodium.crypto_sign_seed_keypair(publicKey, this.#secretKey, Buffer.from(privateKey, 'base64url'));
  }

  /** A compact JWS. Every command has one, and libsodium signs in half the time that Node does. */
  sign(type: StatementType, payload: object): string {
    const signed = `${encoded({ alg: 'EdDSA', kid: this.kid, typ: STATEMENT_TYPES[type] })}.${encoded(payload)}`;
    const signature = Buffer.allocUnsafe(sodium.crypto_sign_BYTES);
    sodium.crypto_sign_detached(signature, Buffer.from(signed), this.#secretKey);
    return `${signed}.${signature.toString('base64url')}`;
  }
}
