import type { PGlite } from '@electric-sql/pglite';
import { Duplex } from 'node:stream';

type Done = (error?: Error | null) => void;

const STARTUP = 0;
const TERMINATE = 'X'.charCodeAt(0);
/** AuthenticationOk, then ReadyForQuery. */
const GREETING = Buffer.from('R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I', 'latin1');
const ROLLBACK = Buffer.from('Q\0\0\0\x0dROLLBACK\0', 'latin1');

/**
 * What pg takes for a socket, leading to PGlite's one session. pg writes each query's messages together,
 * so every write is a whole exchange. Only one wire may be open at a time.
 */
export class Wire extends Duplex {
  readonly #postgres: PGlite;

  constructor(postgres: PGlite) {
    super();
    this.#postgres = postgres;
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {
    // pg calls this on every socket, and here there is no delay to turn off.
  }

  ref(): void {
    // pg calls this too, and only a query in progress need keep the process alive.
  }

  override _read(): void {
    // Replies are pushed as they are made.
  }

  override _writev(chunks: { chunk: Buffer }[], done: Done): void {
    const request = Buffer.concat(chunks.map(({ chunk }) => chunk));
    // PGlite runs on this thread. Waiting a turn lets sockets and timers in between queries.
    setImmediate(() => {
      if (this.destroyed) return done();
      this.#answer(request).then((reply) => {
        done();
        this.push(reply);
      }, done);
    });
  }

  /** The session outlives the wire, so do what a server does when its client leaves. */
  override _destroy(error: Error | null, done: Done): void {
    if (!this.#postgres.ready || !this.#postgres.isInTransaction()) return done(error);
    this.#exchange(ROLLBACK).then(() => done(error), done);
  }

  async #answer(request: Buffer): Promise<Buffer | null> {
    if (request[0] === STARTUP) return GREETING;
    if (request[0] === TERMINATE) return null;
    return this.#exchange(request);
  }

  /** `execProtocolRaw` would also parse each reply, and keep what it parsed for ever. */
  async #exchange(request: Buffer): Promise<Buffer> {
    const parts: Buffer[] = [];
    await this.#postgres.execProtocolRawStream(request, {
      syncToFs: false,
      onRawData: (bytes) => parts.push(Buffer.from(bytes)),
    });
    return Buffer.concat(parts);
  }
}
