import { setFlagsFromString } from 'node:v8';
import { Piscina } from 'piscina';
import { MODULE_EXTENSION, WORKER_ARGUMENTS } from '../../worker-options.ts';
import type { EngineCall } from './engine-worker.ts';

/** Compiling PGlite takes seconds, so a process keeps one thread for every folder that it opens. */
let thread: Piscina | undefined;

/** The engine makes few objects of its own, and V8 would give the thread 48 MB for them. */
const YOUNG_MEGABYTES = 3;

function startThread(): Piscina {
  // Optimising PGlite leaves 140 MB with the allocator, and makes commands no quicker. These flags hold for the whole
  // process. `--liftoff-only` stands for them, but newer versions of Node do not expand it once they are running.
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
  return new Piscina({
    filename: new URL(`./engine-worker${MODULE_EXTENSION}`, import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    // Otherwise the thread blocks between calls, and the engine's timers never fire.
    atomics: 'disabled',
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
    execArgv: WORKER_ARGUMENTS,
  });
}

function call<Answer>(message: EngineCall): Promise<Answer> {
  return (thread ??= startThread()).run(message);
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
