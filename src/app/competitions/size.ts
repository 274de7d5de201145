import type { App } from '../app.ts';

/** The `size` of an operation that handles a whole competition. One event can hold a round of many matches. */
export async function competitionSize(
  app: Pick<App, 'competitions'>,
  { competitionId }: { competitionId: string },
): Promise<number> {
  const competition = await app.competitions.find(competitionId);
  return competition ? Math.max(competition.head.seq, competition.matches.size) : 0;
}
