import { Duplex } from 'node:stream';
import { reasonOf } from '../failures.ts';
import type { EngineThread } from './engine-thread.ts';
import { GREETING, isStartup, isTerminate } from './protocol.ts';

type Done = (error?: Error | null) => void;

/**
 * A stand-in for pg's socket, connected to the engine's only session. pg writes each query's messages together, so
 * every write is a whole exchange. Only one may be open at a time.
 */
export class Wire extends Duplex {
  readonly #engine: EngineThread;

  constructor(engine: EngineThread) {
    super();
    this.#engine = engine;
  }

  connect(): void {
    this.#engine.start().then(
      () => this.emit('connect'),
      (error: unknown) => this.destroy(lost(error)),
    );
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
    this.#answer(Buffer.concat(chunks.map(({ chunk }) => chunk))).then(
      (reply) => {
        done();
        this.push(reply);
      },
      (error: unknown) => done(lost(error)),
    );
  }

  /**
   * The session outlives this socket, so roll back any open transaction, as a server does when its client
   * disconnects.
   */
  override _destroy(error: Error | null, done: Done): void {
    this.#engine.rollBack().then(() => done(error), done);
  }

  async #answer(request: Buffer): Promise<Buffer | null> {
    if (isStartup(request)) return GREETING;
    if (isTerminate(request)) return null;
    return this.#engine.exchange(request);
  }
}

/** Uses pg's wording for a lost connection, so that it is treated as one. */
function lost(error: unknown): Error {
  return new Error(`Connection terminated: ${reasonOf(error)}`);
}
