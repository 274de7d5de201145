import { bracketRules } from '../brackets/rules.ts';
import type { Competition, Entrant } from '../competition.ts';
import { groupsOf } from '../entrants/groups.ts';
import type { TieBreak } from '../settings.ts';
import { isMatch, scorecards, total, type Scorecard } from './scorecard.ts';
import { TieBreaker } from './tie-breaks.ts';

export interface Standing {
  /** From 1. Null without groups. */
  readonly group: number | null;
  /** Within the group, if there is one. */
  readonly rank: number;
  readonly entrant: Entrant;
  readonly points: number;
  /** The part of `points` that came from penalties and bonuses. */
  readonly adjustment: number;
  /** In a ladder, without adjustments. Null until an attempt has a score. */
  readonly bestScore: number | null;
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly byes: number;
  readonly for: number;
  readonly against: number;
  readonly tieBreaks: Partial<Record<TieBreak, number>>;
}

interface Row extends Omit<Standing, 'rank'> {
  readonly card: Scorecard;
  /** Compared before points: the round reached in a bracket, and in a ladder whether there is a score at all. */
  readonly tier: number;
}

/** The table, group by group and best first. Entrants who are level on everything share a rank, and are listed by seed. */
export function standings(competition: Competition): Standing[] {
  const rows = rowsOf(competition);
  const breaker = new TieBreaker(
    competition.settings,
    rows.map(({ card }) => card),
  );
  const valuesOf = (name: TieBreak, level: readonly Row[]): number[] =>
    breaker.values(
      name,
      level.map(({ card }) => card),
    );

  const separate = (name: TieBreak, level: readonly Row[]): Row[][] => {
    const values = valuesOf(name, level);
    // Head-to-head can be applied again within a smaller tie. The table shows its first value.
    level.forEach((row, index) => (row.tieBreaks[name] ??= values[index]));
    const parts = split(level, values);
    if (name !== 'head-to-head' || parts.length === 1) return parts;
    return parts.flatMap((part) => separate(name, part));
  };

  const by = (field: 'tier' | 'points', level: readonly Row[]): Row[][] =>
    split(
      level,
      level.map((row) => row[field]),
    );
  const byGroup = split(
    rows,
    rows.map(({ group }) => -(group ?? 0)),
  );
  let levels = byGroup.flatMap((group) => by('tier', group)).flatMap((level) => by('points', level));
  for (const name of competition.settings.tieBreaks)
    levels = levels.flatMap((level) => separate(name, level));

  const table: Standing[] = [];
  let groupStart = 0;
  for (const level of levels) {
    if (level[0]?.group !== table.at(-1)?.group) groupStart = table.length;
    const rank = table.length - groupStart + 1;
    for (const { card, tier, ...row } of level) table.push({ rank, ...row });
  }
  return table;
}

/** Groups rows by their values, highest first, keeping their order within each group. */
function split(rows: readonly Row[], values: readonly number[]): Row[][] {
  const groups = new Map<number, Row[]>(values.map((value) => [value, []]));
  rows.forEach((row, index) => groups.get(values[index] ?? 0)?.push(row));
  return [...groups].sort(([a], [b]) => b - a).map(([, group]) => group);
}

function rowsOf(competition: Competition): Row[] {
  const reached = bracketRules(competition)?.progress(competition);
  const groups = groupsOf(competition);
  const adjustments = byEntrant(competition.adjustments);
  const attempts = byEntrant(competition.attempts.values());

  return scorecards(competition).map((card): Row => {
    const { entrant, entries } = card;
    const matches = entries.filter(isMatch);
    const tries = attempts.get(entrant.id) ?? [];
    const scores = tries.flatMap(({ score }) => score ?? []);
    const bestScore = scores.length > 0 ? Math.max(...scores) : null;
    const adjustment = total((adjustments.get(entrant.id) ?? []).map(({ points }) => points));
    return {
      card,
      tier: reached?.get(entrant.id) ?? Math.sign(scores.length),
      group: groups.get(entrant.id) ?? null,
      entrant,
      points: total([bestScore ?? card.points, adjustment]),
      adjustment,
      bestScore,
      played: matches.length + tries.length,
      won: matches.filter(({ weight }) => weight === 1).length,
      drawn: matches.filter(({ weight }) => weight === 0.5).length,
      lost: matches.filter(({ weight }) => weight === 0).length,
      byes: entries.filter(({ kind }) => kind === 'bye' || kind === 'half-bye').length,
      for: total(matches.map((entry) => entry.for)),
      against: total(matches.map((entry) => entry.against)),
      tieBreaks: {},
    };
  });
}

function byEntrant<Item extends { entrant: string }>(items: Iterable<Item>): Map<string, Item[]> {
  const lists = new Map<string, Item[]>();
  for (const item of items) if (!lists.get(item.entrant)?.push(item)) lists.set(item.entrant, [item]);
  return lists;
}
