import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Piscina } from 'piscina';

const EXTENSION = extname(import.meta.url);

/** Run from source, as the tests are, a worker needs a loader for TypeScript. */
const LOADER = `data:text/javascript,(await import(${JSON.stringify(import.meta.url.replace(/src\/app\/concurrency\/threads\.ts$/, 'node_modules/tsx/dist/esm/api/index.mjs'))})).register()`;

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
      execArgv: EXTENSION === '.ts' ? ['--import', LOADER] : [],
    });
    return this.pool.run(input, { filename: module.href + EXTENSION });
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
