// The browser's and the push service's sides of Web Push. They follow RFC 8291 and 8292, and share no code with the sender.
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { jwtVerify } from 'jose';

const derive = (secret, salt, info, length) => Buffer.from(hkdfSync('sha256', secret, salt, info, length));

export function browserKeys() {
  const [pair, auth] = [createECDH('prime256v1'), randomBytes(16)];
  const own = pair.generateKeys();

  function decrypt(body: Buffer) {
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), own, sender]);
    const secret = derive(pair.computeSecret(sender), auth, info, 32);
    const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
    const cipher = createDecipheriv(
      'aes-128-gcm',
      key,
      derive(secret, salt, 'Content-Encoding: nonce\0', 12),
    );
    cipher.setAuthTag(sealed.subarray(-16));
    const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
  }

  return { keys: { p256dh: own.toString('base64url'), auth: auth.toString('base64url') }, decrypt };
}

/** The key that signed a request for this origin, and its contact. It throws for any other request. */
async function senderOf(authorization: string, audience: string) {
  const [, token, publicKey] = /^vapid t=(\S+), k=(\S+)$/.exec(authorization);
  const curve = { name: 'ECDSA', namedCurve: 'P-256' };
  const key = await crypto.subtle.importKey('raw', Buffer.from(publicKey, 'base64url'), curve, false, [
    'verify',
  ]);
  return { publicKey, contact: (await jwtVerify(token, key, { audience })).payload.sub };
}

/** A push service on loopback, with one subscription. `status` is told how many requests have come. */
export async function startPushService(status: (count: number) => number = () => 201) {
  const { keys, decrypt } = browserKeys();
  const received = [];
  const server = createServer(async (request, reply) => {
    const { headers } = request;
    const message = decrypt(await buffer(request));
    const sender = await senderOf(headers.authorization, origin);
    reply.writeHead(status(received.push({ message, headers, sender }))).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    subscription: {
      endpoint: `${origin}/push/${randomBytes(8).toString('hex')}`,
      expirationTime: null,
      keys,
    },
    received,
    close: () => void server.close().closeAllConnections(),
  };
}
