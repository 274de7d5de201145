import { Piscina } from 'piscina';
import { MODULE_EXTENSION, WORKER_ARGUMENTS } from '../../worker-options.ts';

/** V8 would give each thread 48 MB for short-lived objects. */
const YOUNG_MEGABYTES = 6;

/** Each thread takes about 30 MB, so this does not grow with the host's cores. More instances can use those. */
export const THREAD_COUNT = 2;

interface PoolSettings {
  readonly count?: number;
  /** An idle thread ends after this long, and gives its memory back. Starting another takes a few tenths of a second. */
  readonly idleMs?: number;
  /** Each thread's room for short-lived objects. More of it makes collecting them faster. */
  readonly youngMegabytes?: number;
}

/** Runs CPU-heavy work on worker threads. They start when first needed, and end when idle. */
export class Threads {
  private pool: Piscina | undefined;

  constructor(private readonly settings: PoolSettings = {}) {}

  /** Calls the default export of `module`, a URL without its extension. Input and output are cloned. */
  run<Task extends (input: never) => unknown>(
    module: URL,
    input: Parameters<Task>[0],
  ): Promise<Awaited<ReturnType<Task>>> {
    const { count = THREAD_COUNT, idleMs = 5_000, youngMegabytes = YOUNG_MEGABYTES } = this.settings;
    this.pool ??= new Piscina({
      minThreads: 0,
      maxThreads: count,
      idleTimeout: idleMs,
      resourceLimits: { maxYoungGenerationSizeMb: youngMegabytes },
      execArgv: WORKER_ARGUMENTS,
    });
    return this.pool.run(input, { filename: module.href + MODULE_EXTENSION });
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
