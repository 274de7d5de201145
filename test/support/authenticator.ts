import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';
import { ok } from './games.ts';

/** Where passkeys work on a service that has no PUBLIC_URL. */
export const localOrigin = ({ url }) => `http://localhost:${new URL(url).port}`;

const sha256 = (bytes) => createHash('sha256').update(bytes).digest();
const text = (bytes) => Buffer.from(bytes).toString('base64url');
const [PRESENT, VERIFIED, ATTESTED] = [0x01, 0x04, 0x40];

/** One passkey in software, for tests with no browser. The second argument of each method spoils its answer. */
export function authenticator(origin: string, idLength = 16) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const id = randomBytes(idLength);
  let owner;
  const header = (flags, verifies) =>
    Buffer.concat([
      sha256(new URL(origin).hostname),
      Buffer.of(flags | (verifies ? VERIFIED : 0), 0, 0, 0, 0),
    ]);
  const clientData = (type, { challenge }, more) =>
    Buffer.from(JSON.stringify({ type, challenge, origin, crossOrigin: false, ...more }));
  const credential = (response) => ({ id: text(id), rawId: text(id), type: 'public-key', response });
  return {
    create(options, { verifies = true, ...client } = {}) {
      owner = options.user.id;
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
        Buffer.concat([
          header(PRESENT | ATTESTED, verifies),
          Buffer.alloc(16),
          Buffer.of(id.length >> 8, id.length & 255),
          id,
          cose,
        ]),
      );
      const attestation = isoCBOR.encode(
        new Map([
          ['fmt', 'none'],
          ['attStmt', new Map()],
          ['authData', authData],
        ]),
      );
      return credential({
        clientDataJSON: text(clientData('webauthn.create', options, client)),
        attestationObject: text(attestation),
      });
    },
    get(options, { verifies = true, userHandle = owner, ...more } = {}) {
      const [data, client] = [header(PRESENT, verifies), clientData('webauthn.get', options, more)];
      const signature = sign('sha256', Buffer.concat([data, sha256(client)]), privateKey);
      return credential({
        clientDataJSON: text(client),
        authenticatorData: text(data),
        signature: text(signature),
        userHandle,
      });
    },
  };
}

export async function addPasskey(service, player) {
  const device = authenticator(localOrigin(service));
  const { publicKey } = await ok(player.post('/v1/me/passkey-challenges', {}));
  const { id } = await ok(player.post('/v1/me/passkeys', { credential: device.create(publicKey) }));
  return { ...device, id };
}
