import type { Client, Schemas } from '../../client/index.ts';
import { collect } from '../parts/list.ts';

/** What a signed-in player's menus offer: the built-in scenarios, all of their own, and the newest of other people's. */
export async function scenariosOnOffer(api: Client): Promise<Schemas['ScenarioSummary'][]> {
  const [{ items }, own] = await Promise.all([
    api.scenarios({ limit: 200 }),
    collect(api.all('scenarios', { author: 'me' })),
  ]);
  const all = [
    ...items.filter(({ builtIn }) => builtIn),
    ...own.filter(({ withdrawn }) => !withdrawn),
    ...items,
  ];
  return [...new Map(all.map((each) => [each.id, each])).values()];
}
