import { sidesOf, type Competition, type Match } from '../../competition.ts';
import { areAlike } from '../../entrants/names.ts';
import type { KnownNames } from './guests.ts';
import type { Fixture } from './identity.ts';
import type { Matching } from './matching.ts';

/** A new name in a file that is another spelling of an entrant's, and so adds nobody. */
export interface MendedName {
  readonly entrant: string;
  readonly name: string;
  /** A guest takes the new spelling. A player's name is their own, and an erased one stays erased. */
  readonly renames: boolean;
}

export function renamedGuests(mended: readonly MendedName[]): { id: string; name: string }[] {
  return mended.filter(({ renames }) => renames).map(({ entrant, name }) => ({ id: entrant, name }));
}

/** Each side of a row, with the entrant whose place in the match it takes. */
function seats(row: Fixture, match: Match): [string, string][] {
  const isSwapped = row.home === match.away || (row.away !== null && row.away === match.home);
  const before = isSwapped ? sidesOf(match).reverse() : sidesOf(match);
  return sidesOf(row).flatMap((id, index) =>
    before[index] ? [[id, before[index]] as [string, string]] : [],
  );
}

/**
 * Finds the new names that stand wherever one entrant did, in a file that no longer names that entrant. `paired`
 * gives the match that each row is taken for.
 */
export function mendedNames(
  competition: Competition,
  { added, guests, nameOf }: Matching,
  paired: ReadonlyMap<Fixture, Match>,
  { filed, erased }: KnownNames,
): MendedName[] {
  if (added.length === 0 || paired.size === 0) return [];
  const inFile = new Set(guests.ids.values());
  const formerly = new Map(added.map(({ id }) => [id, new Set<string>()]));
  const successors = new Map<string, Set<string>>();
  for (const [row, match] of paired)
    for (const [id, was] of seats(row, match)) {
      formerly.get(id)?.add(was);
      successors.set(was, (successors.get(was) ?? new Set()).add(id));
    }
  const covered = new Set(paired.values());
  const playedElsewhere = new Set(
    [...competition.matches.values()].filter((match) => !covered.has(match)).flatMap(sidesOf),
  );
  const wasFiled = new Set(filed.values());

  return added.flatMap(({ id, name }) => {
    const [was = '', another] = formerly.get(id) ?? [];
    const entrant = competition.entrants.get(was);
    if (!entrant || another || inFile.has(was) || successors.get(was)?.size !== 1) return [];
    const renames = entrant.player === null && !erased.has(was);
    // An unlike name takes a player's record only if no file's name for that player is known.
    const isSame =
      areAlike(nameOf(was), name) || (!playedElsewhere.has(was) && (renames || !wasFiled.has(was)));
    return isSame ? [{ entrant: was, name, renames }] : [];
  });
}
