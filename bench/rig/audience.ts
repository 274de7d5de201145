import { randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import { request, socketTo } from './http-connection.ts';
import type { Stage } from './stage.ts';

const JOINING_AT_ONCE = 50;
const PATIENCE_MS = 30_000;

/** What a subscriber says in order to join, each with a piece of the answer that it waits for. */
export type Greeting = readonly (readonly [say: Buffer, hear: string])[];

export function upgrade(path: string, headers = {}): Greeting[number] {
  const offer = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': randomBytes(16).toString('base64'),
  };
  return [request('GET', path, undefined, { ...offer, ...headers }), ' 101 '];
}

/** A client's WebSocket text frame of 65,535 bytes at most, with a mask of zeros (RFC 6455, 5.2). */
export function frame(message: object): Buffer {
  const text = Buffer.from(JSON.stringify(message));
  const length =
    text.length < 126 ? [0x80 | text.length] : [0x80 | 126, text.length >> 8, text.length & 0xff];
  return Buffer.concat([Buffer.from([0x81, ...length, 0, 0, 0, 0]), text]);
}

const PING = Buffer.from([0x89, 0]);
const PONG = Buffer.from([0x8a, 0x80, 0, 0, 0, 0]);

/** It only searches the bytes, so every protocol costs the load generator the same. */
class Subscriber {
  private tail = '';
  private waiting?: { text: string; resolve(): void };

  constructor(readonly socket: Socket) {
    socket.on('error', () => undefined);
    socket.on('data', (chunk: Buffer) => {
      if (chunk.includes(PING)) socket.write(PONG);
      if (!this.waiting) return;
      const seen = this.tail + chunk.toString('latin1');
      this.tail = seen.slice(-this.waiting.text.length);
      if (seen.includes(this.waiting.text)) this.waiting.resolve();
    });
  }

  hear(text: string): Promise<void> {
    this.tail = '';
    return new Promise((resolve) => (this.waiting = { text, resolve }));
  }
}

function inTime(hearings: readonly Promise<unknown>[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('A subscriber was not told.')), PATIENCE_MS).unref();
    Promise.all(hearings)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Connects `size` subscribers, and gives back the way to wait until every one of them has been sent some text. */
export async function audience(
  stage: Stage,
  url: string,
  size: number,
  greeting: Greeting,
): Promise<(text: string) => Promise<unknown>> {
  const subscribers: Subscriber[] = [];
  stage.onClear(() => subscribers.forEach(({ socket }) => socket.destroy()));
  async function join(): Promise<void> {
    const subscriber = new Subscriber(await socketTo(url));
    subscribers.push(subscriber);
    for (const [bytes, answer] of greeting) {
      subscriber.socket.write(bytes);
      await subscriber.hear(answer);
    }
  }
  while (subscribers.length < size)
    await inTime(Array.from({ length: Math.min(JOINING_AT_ONCE, size - subscribers.length) }, join));
  return (text) => inTime(subscribers.map((subscriber) => subscriber.hear(text)));
}
