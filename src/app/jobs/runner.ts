import type { z } from 'zod';
import { isUnavailable } from '../../store/failures.ts';
import {
  claimJobs,
  failJob,
  finishJob,
  firstRunAt,
  postponeJob,
  renewLeases,
  type ClaimedJob,
  type Room,
} from '../../store/jobs.ts';
import type { App } from '../app.ts';

/** Returned by a job that must run again. A null `runAt` waits for the next append to the stream that it watches. */
export interface Again<Payload> {
  readonly runAt: Date | null;
  readonly payload?: Payload;
}

/** Does one kind of job. It may be run twice, after a crash, so it must be idempotent. A throw is retried. */
export interface JobHandler<Payload = unknown> {
  readonly kind: string;
  readonly payload: z.ZodType<Payload>;
  /** How many run at once on one instance. Each kind has its own slots, so a slow one starves no other. */
  readonly slots: number;
  /**
   * How many of the slots one owner may use, where jobs have owners. Half of all the slots are kept for owners with
   * nothing running, so a few owners with slow jobs cannot fill them.
   */
  readonly share?: number;
  run(app: App, payload: Payload, id: string): Promise<Again<Payload> | undefined>;
}

const POLL_INTERVAL = 1000;
/** An instance is woken for the jobs that it adds, so this delays only those that another has left behind. */
const IDLE_POLL_INTERVAL = 5000;
/** Short, so that a killed instance's jobs are soon taken up. A running job's lease is renewed. */
const LEASE_SECONDS = 5;
const LONGEST_BACK_OFF = 300_000;

/** Each instance has a runner of its own, which is known here by what wakes it. */
const stoppedRunners = new WeakSet<App['jobsDue']>();

/** True once this instance is shutting down, after which it starts no job. */
export function hasStoppedClaiming({ jobsDue }: Pick<App, 'jobsDue'>): boolean {
  return stoppedRunners.has(jobsDue);
}

function roomFor({ kind, slots, share }: JobHandler, active: readonly ClaimedJob[]): Room {
  const jobs = active.filter((job) => job.kind === kind);
  const running: Record<string, number> = {};
  for (const { owner } of jobs) running[owner] = (running[owner] ?? 0) + 1;
  const free = slots - jobs.length;
  if (share === undefined) return { kind, free, spare: free, share: slots, running };
  return { kind, free, spare: free - Math.ceil(slots / 2), share, running };
}

/** Claims and runs due jobs. Returns a function that stops claiming, and waits for the running jobs to end. */
export function runJobs(app: App, handlers: readonly JobHandler[]): () => Promise<void> {
  const { prisma } = app.database;
  const running = new Map<ClaimedJob, Promise<void>>();
  let stopped = false;

  async function attempt(job: ClaimedJob, handler: JobHandler): Promise<void> {
    try {
      const again = await handler.run(app, handler.payload.parse(job.payload), job.id);
      await (again ? postponeJob(prisma, job, again, app.now()) : finishJob(prisma, job, app.now()));
    } catch (error) {
      app.report(error);
      // While the database is unavailable, the lease expires and the job is simply claimed again.
      if (isUnavailable(error)) return;
      const delay = Math.min(1000 * 2 ** job.failures, LONGEST_BACK_OFF);
      await failJob(prisma, job, new Date(app.now().getTime() + delay)).catch(app.report);
    }
  }

  async function claim(): Promise<void> {
    const active = [...running.keys()];
    const rooms = handlers.map((handler) => roomFor(handler, active));
    for (const job of await claimJobs(prisma, rooms, app.now(), LEASE_SECONDS)) {
      const handler = handlers.find(({ kind }) => kind === job.kind);
      if (!handler) continue;
      const done = attempt(job, handler).finally(() => {
        running.delete(job);
        app.jobsDue.signal();
      });
      running.set(job, done);
    }
  }

  /** Claims what is due, and gives how long to wait before looking again. */
  async function poll(): Promise<number> {
    if (running.size === 0) {
      const untilDue = ((await firstRunAt(prisma))?.getTime() ?? Infinity) - app.now().getTime();
      if (untilDue > 0) return Math.min(untilDue, IDLE_POLL_INTERVAL);
    }
    await claim();
    return POLL_INTERVAL;
  }

  const renewal = setInterval(
    () => {
      if (running.size > 0) renewLeases(prisma, [...running.keys()], LEASE_SECONDS).catch(app.report);
    },
    (LEASE_SECONDS * 1000) / 3,
  );

  const loop = (async () => {
    while (!stopped) await app.jobsDue.wait((await poll().catch(app.report)) ?? POLL_INTERVAL);
  })();

  return async () => {
    stopped = true;
    stoppedRunners.add(app.jobsDue);
    app.jobsDue.signal();
    await loop;
    await Promise.all(running.values());
    clearInterval(renewal);
  };
}
