import { publishedRounds, sidesOf, type Competition, type Match } from '../competition.ts';
import { refuse, type EventsOrRefusal } from '../refusal.ts';
import type { CompetitionEvent } from '../events.ts';
import { hasBracket } from '../settings.ts';

/** True for a match that is new since `before`, or whose round or entrants have changed. */
export function isRearranged(before: Competition, { id, round, home, away }: Match): boolean {
  const was = before.matches.get(id);
  return was?.round !== round || was.home !== home || was.away !== away;
}

function shared(one: Match, other: Match): number {
  return sidesOf(one).filter((id) => sidesOf(other).includes(id)).length;
}

/** Whether two matches of one round that share an entrant can both stand. */
function canBothStand({ settings: { format }, roundNames }: Competition, one: Match, other: Match): boolean {
  if (one.bye === 'absent' || other.bye === 'absent') return true;
  const replayed = hasBracket(format) && one.table === other.table && shared(one, other) === 2;
  // A round that a file has named may be a whole stage, such as a group.
  const staged = roundNames.has(one.round ?? 0) && one.origin === 'imported' && other.origin === 'imported';
  return replayed || (staged && one.bye === null && other.bye === null);
}

/**
 * Nobody scores twice in a round: a new match takes the place of a bye, and anything else is refused. What was
 * there before the change is not judged again.
 */
export function displacedByes(before: Competition, after: Competition, by: string | null): EventsOrRefusal {
  const displaced = new Set<string>();
  for (const [number, matches] of publishedRounds(after)) {
    const fresh = new Set(matches.filter((match) => isRearranged(before, match)));
    if (fresh.size === 0) continue;
    const matchesOf = new Map<string, Match[]>();
    for (const match of matches)
      for (const id of sidesOf(match)) if (!matchesOf.get(id)?.push(match)) matchesOf.set(id, [match]);

    for (const match of fresh)
      for (const id of sidesOf(match))
        for (const other of matchesOf.get(id) ?? []) {
          if (other === match) continue;
          if (other.bye && !match.bye && !fresh.has(other)) displaced.add(other.id);
          else if (!canBothStand(after, match, other))
            return {
              ...refuse(
                'already-paired',
                `Nobody can have two matches or byes in round ${number}. Remove the other one first.`,
                [id],
              ),
              round: number,
            };
        }
  }
  return [...displaced].map((match) => ({ type: 'match-removed', data: { by, match } }));
}

/** Moves each added match to the table that was left empty for it. In a knockout, a table is a place in the bracket. */
export function atOldTables(after: Competition, facts: readonly CompetitionEvent[]): CompetitionEvent[] {
  if (after.removed.length === 0) return [...facts];
  const rounds = publishedRounds(after);
  const added = new Set(facts.flatMap(({ type, data }) => (type === 'match-added' ? data.match : [])));
  const tables = new Map<string, number | null>();

  for (const [number, matches] of rounds) {
    const held = new Set(matches.filter(({ id }) => !added.has(id)).map(({ table }) => table));
    const empty = after.removed.filter(({ round, table }) => round === number && !held.has(table)).reverse();
    // A replay is at a table that is held already, and stays there.
    const arrivals = matches.filter(({ id, table }) => added.has(id) && !held.has(table));
    const moved = new Map<number | null, number | null>();
    // The same pair has first claim, then either of them. In the first round, so has anyone.
    for (const wanted of number === Math.min(...rounds.keys()) ? [2, 1, 0] : [2, 1])
      for (const match of arrivals) {
        const old = empty.find((each) => !held.has(each.table) && shared(each, match) === wanted);
        if (!old || moved.has(match.table)) continue;
        moved.set(match.table, old.table);
        held.add(old.table);
      }
    if (moved.size === 0) continue;
    for (const { id, table } of arrivals) {
      if (!moved.has(table)) moved.set(table, Math.max(...[...held].map((each) => each ?? 0)) + 1);
      tables.set(id, moved.get(table) ?? table);
      held.add(moved.get(table) ?? table);
    }
  }
  return facts.map((fact) =>
    fact.type === 'match-added' && tables.has(fact.data.match)
      ? { ...fact, data: { ...fact.data, table: tables.get(fact.data.match) ?? null } }
      : fact,
  );
}
