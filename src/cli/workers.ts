import cluster from 'node:cluster';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerMetricsRequests } from '../api/monitoring/cluster-metrics.ts';

/** What a worker tells the primary once it has started, or has failed to. */
export type WorkerReport = { readonly url: string } | { readonly failure: string };

const RESTART_DELAY = 1000;

function isReport(message: unknown): message is WorkerReport {
  return message instanceof Object && ('url' in message || 'failure' in message);
}

export interface Workers {
  readonly url: string;
  close(): Promise<void>;
}

/** Runs this same command in `count` processes that share its port. One that dies is replaced. */
export async function startWorkers(count: number, warn: (message: string) => void): Promise<Workers> {
  answerMetricsRequests();
  const exits = new Set<Promise<unknown>>();
  let stopping = false;

  function start(): Promise<string> {
    const worker = cluster.fork();
    const exit = new Promise((resolve) => worker.on('exit', resolve)).finally(() => exits.delete(exit));
    exits.add(exit);
    return new Promise((resolve, reject) => {
      worker.on('error', () => undefined);
      worker.on('message', (message) => {
        if (!isReport(message)) return;
        if ('failure' in message) return reject(new Error(message.failure));
        resolve(message.url);
        void exit.then(() => replace('A worker has died.'));
      });
      void exit.then(() => reject(new Error('A worker ended as it started.')));
    });
  }

  async function replace(why: string): Promise<void> {
    if (stopping) return;
    warn(`${why} Another will take its place.`);
    await sleep(RESTART_DELAY);
    if (!stopping) await start().catch((error: Error) => replace(error.message));
  }

  async function close(): Promise<void> {
    stopping = true;
    for (const worker of Object.values(cluster.workers ?? {})) worker?.process.kill('SIGTERM');
    await Promise.all(exits);
  }

  try {
    // The first goes alone, so that a failure is reported once, and the rest find the database migrated.
    const url = await start();
    await Promise.all(Array.from({ length: count - 1 }, start));
    return { url, close };
  } catch (error) {
    await close();
    throw error;
  }
}
