import { spendRate, type RateCount } from '../../store/players/rate-counts.ts';
import type { App } from '../app.ts';
import { explained } from '../operations/problem.ts';

const MINUTE = 60_000;

/** Counts one use of a limit for each minute, which holds across instances. */
export function countShared(app: Pick<App, 'database' | 'now'>, key: string): Promise<RateCount> {
  const now = app.now();
  const use = { spent: 1, endsAt: new Date(now.getTime() + MINUTE) };
  return spendRate(app.database.prisma, key, now, use).catch((error: unknown) =>
    Promise.reject(explained(error)),
  );
}
