import type { Client } from '../../../client/index.ts';
import { scenariosOnOffer } from '../../scenarios/menu.ts';
import { menuLabelOf } from '../../scenarios/source.ts';

/** A scenario, as a menu offers it. */
export interface Ground {
  readonly value: string;
  readonly label: string;
  readonly solo: boolean;
}

/** Scenario summaries omit the sides. All scenarios of a game have the same number, so loading one is enough. */
export async function groundsOf(api: Client): Promise<Ground[]> {
  const items = await scenariosOnOffer(api);
  const samples = new Map(items.toReversed().map(({ ruleset, id }) => [ruleset, id]));
  const sampled = await Promise.all([...samples.values()].map((id) => api.scenario({ id })));
  const solo = sampled.filter(({ sides }) => sides.length === 1).map(({ ruleset }) => ruleset);
  return items.map((each) => ({
    value: each.id,
    label: menuLabelOf(each),
    solo: solo.includes(each.ruleset),
  }));
}
