import { counted } from '../../../text/words.ts';
import { entrantsIn, sidesOf, type Competition } from '../../competition.ts';
import { groupsOf } from '../../entrants/groups.ts';
import type { CompetitionEvent } from '../../events.ts';
import { foresee } from '../../evolve.ts';
import { squeezed } from '../columns/headings.ts';
import { faultAt, quoted, type Read } from '../file-fault.ts';
import type { Row } from '../rows/dating.ts';

/** The number in `2`, `B` or `Group B`. A round's name gives one only with the word. */
function groupIn({ group, round }: Row): number | undefined {
  const [, label] =
    group === null
      ? (/^(?:group|pool)(\d{1,3}|[a-z])$/.exec(squeezed(round?.name ?? '')) ?? [])
      : (/^(?:group|pool)?(\d{1,3}|[a-z])$/.exec(squeezed(group)) ?? []);
  if (label === undefined) return undefined;
  return /\d/.test(label) ? Number(label) : label.charCodeAt(0) - 'a'.charCodeAt(0) + 1;
}

/** The sets of entrants who are joined by a match or by the name of their group, in the order of the file. */
function linkedIn(rows: readonly Row[]): Set<string>[] {
  const sets: Set<string>[] = [];
  const firstIn = new Map<string | null, string>();
  for (const row of rows) {
    if (row.group !== null && !firstIn.has(row.group)) firstIn.set(row.group, row.home);
    const ids = [...sidesOf(row), firstIn.get(row.group) ?? row.home];
    const [kept = new Set<string>(), ...joined] = sets.filter((set) => ids.some((id) => set.has(id)));
    if (kept.size === 0) sets.push(kept);
    for (const set of joined) sets.splice(sets.indexOf(set), 1);
    for (const id of [...ids, ...joined.flatMap((set) => [...set])]) kept.add(id);
  }
  return sets;
}

/**
 * The moves that put a file's entrants in their groups, to follow its other `facts`. The rows name entrants by id.
 * Where the file gives no group's number, those who have met go together.
 */
export function groupMoves(
  competition: Competition,
  by: string,
  rows: readonly Row[],
  facts: readonly CompetitionEvent[],
): Read<CompetitionEvent[]> {
  const count = competition.settings.groups;
  if (!count) return { value: [] };
  const wanted = new Map<string, number>();
  for (const row of rows) {
    const group = groupIn(row);
    if (group === undefined) continue;
    if (group < 1 || group > count) {
      const cause = `There is no ${quoted(row.group ?? row.round?.name ?? '')}: the competition has ${counted(count, 'group')}.`;
      return { faults: [faultAt(row, cause)] };
    }
    for (const id of sidesOf(row)) if (!wanted.has(id)) wanted.set(id, group);
  }

  const before = groupsOf(competition);
  const played = entrantsIn(competition.matches.values());
  for (const [id, group] of before) if (played.has(id) && !wanted.has(id)) wanted.set(id, group);
  const after = groupsOf(foresee(competition, facts));
  for (const ids of linkedIn(rows).map((set) => [...set])) {
    const taken = new Set(wanted.values());
    const [usual, ...others] = new Set(ids.flatMap((id) => before.get(id) ?? []));
    const group =
      ids.map((id) => wanted.get(id)).find(Boolean) ??
      (others.length === 0 ? usual : undefined) ??
      Array.from({ length: count }, (_, index) => index + 1).find((each) => !taken.has(each)) ??
      after.get(ids[0] ?? '') ??
      1;
    for (const id of ids) if (!wanted.has(id)) wanted.set(id, group);
  }
  const moves = [...wanted].filter(([id, group]) => after.has(id) && after.get(id) !== group);
  return {
    value: moves.map(([entrant, group]) => ({ type: 'group-changed', data: { by, entrant, group } })),
  };
}
