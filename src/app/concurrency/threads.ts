import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { MODULE_EXTENSION, WORKER_ARGUMENTS } from '../../worker-options.ts';

/** V8 would give each thread 48 MB for short-lived objects. */
const YOUNG_MEGABYTES = 6;

export const THREAD_COUNT = Math.max(2, availableParallelism() - 1);

/** Runs CPU-heavy work on worker threads. They start when first needed, and end when idle. */
export class Threads {
  private pool: Piscina | undefined;

  constructor(private readonly count = THREAD_COUNT) {}

  /** Calls the default export of `module`, a URL without its extension. Input and output are cloned. */
  run<Task extends (input: never) => unknown>(
    module: URL,
    input: Parameters<Task>[0],
  ): Promise<Awaited<ReturnType<Task>>> {
    this.pool ??= new Piscina({
      minThreads: 0,
      maxThreads: this.count,
      idleTimeout: 60_000,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
      execArgv: WORKER_ARGUMENTS,
    });
    return this.pool.run(input, { filename: module.href + MODULE_EXTENSION });
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
