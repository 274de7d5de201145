import { spendRate, type RateCount } from '../../store/players/rate-counts.ts';
import type { App } from '../app.ts';
import { explained } from '../operations/problem.ts';

/** Counts one use of a limit that holds across instances. */
export function countShared(app: Pick<App, 'database' | 'now'>, key: string): Promise<RateCount> {
  return spendRate(app.database.prisma, key, app.now()).catch((error: unknown) =>
    Promise.reject(explained(error)),
  );
}
