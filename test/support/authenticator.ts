import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';
import { ok } from './games.ts';

export const ORIGIN = 'https://umpire.example.org';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest();
const text = (bytes) => Buffer.from(bytes).toString('base64url');
const [PRESENT, ATTESTED] = [0x01, 0x40];

/** One passkey in software, for tests with no browser. */
export function authenticator(origin = ORIGIN) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const id = randomBytes(16);
  const header = (flags) => Buffer.concat([sha256(new URL(origin).hostname), Buffer.of(flags, 0, 0, 0, 0)]);
  const clientData = (type, { challenge }) => Buffer.from(JSON.stringify({ type, challenge, origin }));
  const credential = (response) => ({ id: text(id), rawId: text(id), type: 'public-key', response });
  return {
    create(options) {
      const [x, y] = ['x', 'y'].map(
        (name) => new Uint8Array(Buffer.from(publicKey.export({ format: 'jwk' })[name], 'base64url')),
      );
      const cose = isoCBOR.encode(
        new Map([
          [1, 2],
          [3, -7],
          [-1, 1],
          [-2, x],
          [-3, y],
        ]),
      );
      const authData = new Uint8Array(
        Buffer.concat([header(PRESENT | ATTESTED), Buffer.alloc(16), Buffer.of(0, id.length), id, cose]),
      );
      const attestation = isoCBOR.encode(
        new Map([
          ['fmt', 'none'],
          ['attStmt', new Map()],
          ['authData', authData],
        ]),
      );
      return credential({
        clientDataJSON: text(clientData('webauthn.create', options)),
        attestationObject: text(attestation),
      });
    },
    get(options) {
      const [data, client] = [header(PRESENT), clientData('webauthn.get', options)];
      const signature = sign('sha256', Buffer.concat([data, sha256(client)]), privateKey);
      return credential({
        clientDataJSON: text(client),
        authenticatorData: text(data),
        signature: text(signature),
      });
    },
  };
}

export async function addPasskey(player) {
  const device = authenticator();
  const { publicKey } = await ok(player.post('/v1/me/passkey-challenges', { origin: ORIGIN }));
  const { id } = await ok(
    player.post('/v1/me/passkeys', { origin: ORIGIN, credential: device.create(publicKey) }),
  );
  return { ...device, id };
}
