import { bracketSize } from '../brackets/ties.ts';
import type { Settings } from '../settings.ts';
import { total } from '../standings/scorecard.ts';
import type { Standing } from '../standings/table.ts';

export interface Candidate extends Standing {
  /** Their place in their group, from 1, among the candidates. No two of a group share one. */
  readonly place: number;
  /** Two who share a key are level: the first is for those of one group, the second for those of one place. */
  readonly keys: readonly [string, string];
}

/** Points and tie-breaks for each match played, so that groups of different sizes can be compared. */
function figuresOf({ points, byes, played, tieBreaks }: Standing, settings: Settings): number[] {
  const breaks = settings.tieBreaks.flatMap((name) =>
    name === 'head-to-head' ? [] : (tieBreaks[name] ?? 0),
  );
  return [points - byes * settings.points.bye, ...breaks].map((figure) =>
    total([figure / Math.max(1, played)]),
  );
}

/**
 * The order in which rows of a table go through a cut: every group's winner, then every runner-up, and so on. Among
 * those who are level, the `preferred` come first.
 */
export function inCutOrder(
  rows: readonly Standing[],
  settings: Settings,
  preferred: readonly string[],
): Candidate[] {
  const turns = new Map([...new Set(preferred)].map((id, index) => [id, index]));
  const turnOf = ({ entrant }: Standing): number => turns.get(entrant.id) ?? turns.size;
  const taken = new Map<number | null, number>();
  const placed = rows
    .toSorted((a, b) => a.rank - b.rank || turnOf(a) - turnOf(b))
    .map((row) => {
      const place = (taken.get(row.group) ?? 0) + 1;
      taken.set(row.group, place);
      return { row, place, figures: figuresOf(row, settings) };
    });
  const lead = (a: readonly number[], b: readonly number[]): number =>
    a.map((figure, index) => figure - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
  return placed
    .sort((a, b) => a.place - b.place || lead(b.figures, a.figures) || turnOf(a.row) - turnOf(b.row))
    .map(({ row, place, figures }) => ({
      ...row,
      place,
      keys: [`group ${row.group} rank ${row.rank}`, `place ${place} with ${figures.join()}`],
    }));
}

/** Tests whether a candidate is one of these, or is level with one. */
export function levelWith(candidates: readonly Candidate[]): (other: Candidate) => boolean {
  const keys = new Set(candidates.flatMap((candidate) => candidate.keys));
  return (other) => other.keys.some((key) => keys.has(key));
}

/**
 * Swaps seeds so that two of one group do not meet in the first round, unless that group has more than half the
 * bracket. It prefers two who took the same place, then to leave the byes where they are, and then the nearest seeds.
 */
export function withGroupsApart(candidates: readonly Candidate[]): Candidate[] {
  const seeds = [...candidates];
  const opponentOf = (seed: number): number => bracketSize(seeds.length) - 1 - seed;
  for (let top = 0; top < opponentOf(top); top += 1) {
    const group = seeds[top]?.group;
    if (!group || seeds[opponentOf(top)]?.group !== group) continue;
    const swaps = [opponentOf(top), top].flatMap((from) =>
      seeds.flatMap((other, to) => {
        const [mover, rival] = [seeds[from], seeds[opponentOf(to)]];
        if (!mover || other.group === group || rival?.group === group) return [];
        const cost = Math.abs(mover.place - other.place) * 1e6 + (rival ? 0 : 1e3) + Math.abs(from - to);
        return [{ from, to, mover, other, cost }];
      }),
    );
    const [best] = swaps.sort((a, b) => a.cost - b.cost);
    if (best) [seeds[best.from], seeds[best.to]] = [best.other, best.mover];
  }
  return seeds;
}
