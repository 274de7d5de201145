import { competitionsEnteredBy } from '../../../store/competitions/listings.ts';
import type { App } from '../../app.ts';
import { commitEvenIfHidden } from '../changes/commit.ts';

/** Gives a player whose suspension has ended any place that came free while they were passed over. */
export async function offerFreePlaces(app: App, playerId: string): Promise<void> {
  // Every commit fills free places, even one that decides nothing else.
  for (const id of await competitionsEnteredBy(app.database.prisma, playerId, 'waiting'))
    await commitEvenIfHidden(app, id, () => ({ decision: [] }));
}
