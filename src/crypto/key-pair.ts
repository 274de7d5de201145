/** The Ed25519 keys that 32 secret bytes stand for. */
export interface KeyPair {
  readonly publicKey: Uint8Array;
  sign(message: Uint8Array): Uint8Array;
}
