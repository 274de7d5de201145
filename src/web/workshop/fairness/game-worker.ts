import type { Simulation } from '../../../rulesets/workshop.ts';
import type { Jobs, Request } from './worker.ts';

/** A web worker that plays one game at a time. */
export class GameWorker {
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

  /** It never settles if the worker is stopped first. */
  play<Job extends keyof Jobs>(
    job: Job,
    simulation: Simulation,
    index: number,
  ): Promise<ReturnType<Jobs[Job]>> {
    return new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }) => resolve(data);
      this.worker.onerror = (event) => {
        // A worker whose script cannot be fetched gives no message.
        const why = event.message || 'Check your connection, and reload the page.';
        reject(new Error(`The bots could not play game ${index + 1}. ${why}`));
      };
      this.worker.postMessage({ job, simulation, index } satisfies Request);
    });
  }

  stop(): void {
    this.worker.terminate();
  }
}
