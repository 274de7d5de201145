import { z } from 'zod';
import { addJobs } from '../../store/jobs.ts';
import { sweepNotices } from '../../store/notice-log.ts';
import { sweepOutages } from '../../store/outages.ts';
import { sweepTickets } from '../../store/players.ts';
import { sweepRequestKeys } from '../../store/request-keys.ts';
import type { App } from '../app.ts';
import { DAYS_KEPT } from '../notices/cursor.ts';
import { KEY_LIFETIME } from '../operations/idempotency.ts';
import type { JobHandler } from './runner.ts';

const INTERVAL = 600_000;
/** Twice the longest clock. */
const OUTAGE_LIFETIME = 2 * 365 * 86_400_000;

/** Deletes what has expired. It is one job that never ends, so one instance does it at a time. */
export const sweep: JobHandler<object> = {
  kind: 'sweep',
  payload: z.object({}),
  slots: 1,
  async run({ database: { prisma }, now }) {
    await sweepTickets(prisma, now());
    await sweepOutages(prisma, new Date(now().getTime() - OUTAGE_LIFETIME));
    const more = [
      await sweepRequestKeys(prisma, new Date(now().getTime() - KEY_LIFETIME)),
      await sweepNotices(prisma, new Date(now().getTime() - DAYS_KEPT * 86_400_000)),
    ];
    return { runAt: new Date(now().getTime() + (more.includes(true) ? 0 : INTERVAL)) };
  },
};

export async function scheduleSweep(app: Pick<App, 'database' | 'now'>): Promise<void> {
  await addJobs(app.database.prisma, [
    { id: 'sweep', kind: sweep.kind, payload: {}, runAt: app.now().toISOString() },
  ]);
}
