import { Piscina } from 'piscina';
import { MODULE_EXTENSION, WORKER_ARGUMENTS } from '../../worker-options.ts';
import type { EngineCall } from './engine-worker.ts';

/** Compiling PGlite takes seconds, so a process keeps one thread for every folder that it opens. */
let thread: Piscina | undefined;

function call<Answer>(message: EngineCall): Promise<Answer> {
  thread ??= new Piscina({
    filename: new URL(`./engine-worker${MODULE_EXTENSION}`, import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    // Otherwise the thread blocks between calls, and the engine's timers never fire.
    atomics: 'disabled',
    recordTiming: false,
    execArgv: WORKER_ARGUMENTS,
  });
  return thread.run(message);
}

/** An `Engine` on a worker thread, so that requests are answered while it works. Calls run one at a time, in order. */
export class EngineThread {
  constructor(private readonly cluster: string) {}

  start(): Promise<void> {
    return call({ cluster: this.cluster, method: 'start' });
  }

  async exchange(request: Buffer): Promise<Buffer> {
    const reply = await call<Uint8Array>({ cluster: this.cluster, method: 'exchange', request });
    return Buffer.from(reply.buffer, reply.byteOffset, reply.byteLength);
  }

  rollBack(): Promise<void> {
    return call({ cluster: this.cluster, method: 'rollBack' });
  }

  stop(): Promise<void> {
    return call({ cluster: this.cluster, method: 'stop' });
  }
}
