import { z } from 'zod';
import { entrantOf, sidesOf, type Competition } from '../../../competitions/competition.ts';
import { withdrawErased } from '../../../competitions/entrants/entry.ts';
import type { CompetitionEvent } from '../../../competitions/events.ts';
import { competitionsEnteredBy } from '../../../store/competitions/listings.ts';
import type { NewJob } from '../../../store/jobs.ts';
import type { App } from '../../app.ts';
import { leaveGames } from '../../games/seats/leave.ts';
import type { JobHandler } from '../../jobs/runner.ts';
import { commitEvenIfHidden } from '../changes/commit.ts';
import { syncGames } from '../games/sync.ts';
import { rosterOf } from './roster.ts';

/** Withdraws each entrant whose account is erased. */
export async function withdrawalsOfErased(
  app: Pick<App, 'database'>,
  competition: Competition,
): Promise<CompetitionEvent[]> {
  const roster = await rosterOf(app, competition);
  return [...competition.entrants.values()].flatMap((entrant) => {
    const account = entrant.player ?? entrant.invitee;
    return account !== null && roster.player(account).name === null ? withdrawErased(entrant) : [];
  });
}

/** Drops an erased player from their competitions, and then ends their games. It is safe to repeat. */
export async function withdrawPlayer(app: App, playerId: string): Promise<void> {
  for (const id of await competitionsEnteredBy(app.database.prisma, playerId)) {
    const { competition } = await commitEvenIfHidden(app, id, async (latest) => ({
      decision: await withdrawalsOfErased(app, latest),
    }));
    // A game that is asked for and not yet made would be missed below.
    const entrant = entrantOf(competition, playerId)?.id ?? '';
    const open = [...competition.matches.values()].filter(
      (each) => !each.result && sidesOf(each).includes(entrant),
    );
    await syncGames(
      app,
      id,
      open.map(({ game }) => game),
    );
  }
  await leaveGames(app, playerId);
}

/** The request that erases a player withdraws them itself. This job does so if it dies first. */
export function erasureJob(playerId: string, runAt: Date): NewJob {
  return {
    id: `player-erased:${playerId}`,
    kind: 'player-erased',
    payload: { playerId },
    runAt: runAt.toISOString(),
  };
}

export const playerErased: JobHandler<{ playerId: string }> = {
  kind: 'player-erased',
  payload: z.object({ playerId: z.string() }),
  slots: 1,
  async run(app, { playerId }) {
    await withdrawPlayer(app, playerId);
    return undefined;
  },
};
