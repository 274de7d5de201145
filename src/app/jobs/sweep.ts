import { z } from 'zod';
import { addJobs } from '../../store/jobs.ts';
import { sweepNotices } from '../../store/notices/notices.ts';
import { sweepAuthorizationCodes } from '../../store/players/oauth.ts';
import { sweepOutages } from '../../store/games/outages.ts';
import { sweepReviews } from '../../store/games/reviews.ts';
import { sweepChallenges } from '../../store/players/passkeys.ts';
import { sweepRateCounts } from '../../store/players/rate-counts.ts';
import { sweepRequestKeys } from '../../store/log/request-keys.ts';
import { sweepSignInCodes } from '../../store/players/sign-in-codes.ts';
import { sweepInvitations } from '../../store/players/signup-invitations.ts';
import { sweepTickets, sweepTokens } from '../../store/players/tokens.ts';
import { sweepRevocations } from '../../store/restore/revocations.ts';
import type { App } from '../app.ts';
import { DAY } from '../durations.ts';
import { DAYS_KEPT } from '../notices/cursor.ts';
import { KEY_LIFETIME } from '../operations/idempotency.ts';
import type { JobHandler } from './runner.ts';

const INTERVAL = 600_000;
/** An expired token is kept for a while, so that its owner can see why a program has stopped. */
const EXPIRED_TOKEN_LIFETIME = 30 * DAY;
/** Twice the longest clock. */
const OUTAGE_LIFETIME = 2 * 365 * DAY;

/** Anyone can ask for a review, so their number is bounded. One that has gone is worked out again. */
const REVIEWS_KEPT = 5000;

const SHORT_LIVED = [
  sweepTickets,
  sweepSignInCodes,
  sweepChallenges,
  sweepAuthorizationCodes,
  sweepInvitations,
  sweepRateCounts,
  sweepRevocations,
];

/** Deletes what has expired. It is one job that never ends, so one instance does it at a time. */
export const sweep: JobHandler<object> = {
  kind: 'sweep',
  payload: z.object({}),
  slots: 1,
  async run({ database: { prisma }, now }) {
    await sweepTokens(prisma, new Date(now().getTime() - EXPIRED_TOKEN_LIFETIME));
    for (const sweepExpired of SHORT_LIVED) await sweepExpired(prisma, now());
    await sweepOutages(prisma, new Date(now().getTime() - OUTAGE_LIFETIME));
    await sweepReviews(prisma, REVIEWS_KEPT);
    const more = [
      await sweepRequestKeys(prisma, new Date(now().getTime() - KEY_LIFETIME)),
      await sweepNotices(prisma, new Date(now().getTime() - DAYS_KEPT * DAY)),
    ];
    return { runAt: new Date(now().getTime() + (more.includes(true) ? 0 : INTERVAL)) };
  },
};

export async function scheduleSweep(app: Pick<App, 'database' | 'now'>): Promise<void> {
  await addJobs(app.database.prisma, [
    { id: 'sweep', kind: sweep.kind, payload: {}, runAt: app.now().toISOString() },
  ]);
}
