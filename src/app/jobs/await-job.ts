import { isJobPending } from '../../store/jobs.ts';
import type { App } from '../app.ts';
import { Wakeup } from '../concurrency/wakeup.ts';
import { hasStoppedClaiming } from './runner.ts';

const POLL_INTERVAL = 250;
const LONGEST_WAIT = 30_000;

/**
 * Waits until some instance has done a job. Its handler should publish the job's id, or else this waits for the next
 * poll. It gives up if the job fails or takes too long, or if this instance is shutting down. The job is then still
 * done later.
 */
export async function awaitJob(app: Pick<App, 'database' | 'jobsDue' | 'pubSub'>, id: string): Promise<void> {
  const wakeup = new Wakeup();
  const stopListening = app.pubSub.subscribe(id, wakeup.signal);
  const deadline = performance.now() + LONGEST_WAIT;
  const mayWait = (): boolean => performance.now() < deadline && !hasStoppedClaiming(app);
  try {
    while (mayWait() && (await isJobPending(app.database.prisma, id))) await wakeup.wait(POLL_INTERVAL);
  } finally {
    stopListening();
  }
}
