import type { Input } from '../../../client/index.ts';
import type { Match } from '../current.ts';

/** An entrant's id, or nobody. A draft is a list of these, two to a table. */
export type Place = string | null;

/** Whoever is alone at a table has a bye, of the kind that they had in `before`. An empty table is left out. */
export function linesOf(
  places: readonly Place[],
  before: readonly Match[] = [],
): Input<'editDraft'>['matches'] {
  const byes = new Map(before.map(({ home, bye }) => [home.id, bye]));
  return Array.from({ length: Math.ceil(places.length / 2) }).flatMap((_, table) => {
    const [home, away = null] = places.slice(2 * table, 2 * table + 2).filter((id) => id !== null);
    return home === undefined ? [] : { home, away, bye: away === null ? (byes.get(home) ?? null) : null };
  });
}

export function swapped(places: readonly Place[], one: number, other: number): Place[] {
  return places.with(one, places[other] ?? null).with(other, places[one] ?? null);
}
