import type { Competition } from '../competition.ts';
import type { Settings } from '../settings.ts';
import type { Standing } from '../standings/table.ts';
import { inCutOrder, levelWith } from './cut-order.ts';

export interface Overtaken {
  /** Those who are playing in the knockout, and whom the standings would no longer send through. */
  readonly out: readonly string[];
  /** Those whom they would send instead. */
  readonly instead: readonly string[];
}

/** Compares a knockout with today's `table` of the competition that it was cut from. Being level with the last place is enough. */
export function overtaken(
  table: readonly Standing[],
  settings: Settings,
  { qualified, entrants }: Competition,
): Overtaken {
  const through = new Set(qualified);
  const rows = table.filter(({ entrant }) => entrant.status === 'active' || through.has(entrant.id));
  const order = inCutOrder(rows, settings, qualified);
  const qualifies = levelWith(order.slice(0, through.size));
  const ids = (those: readonly Standing[]): string[] => those.map(({ entrant }) => entrant.id);
  return {
    out: ids(order.filter((row) => !qualifies(row))).filter((id) => entrants.get(id)?.status === 'active'),
    instead: ids(order.filter(qualifies)).filter((id) => !through.has(id)),
  };
}
