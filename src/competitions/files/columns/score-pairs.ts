import type { Seat } from '../cells/claims.ts';
import { roughNumber } from '../cells/scores.ts';
import type { SheetRow } from '../sheets/sheet.ts';
import { cellIn, holdsNumbers, type Column } from './column.ts';
import { FIRST, SECOND, WHO } from './headings.ts';
import { areColours, areLettered, firstSide, type Sides } from './sides.ts';

/** A figure for each side. `doubtful` ones may as well be the points that each had before the match. */
export interface ScorePair {
  readonly home: Column;
  readonly away: Column;
  readonly kind: 'scores' | 'doubtful' | 'shoot-out';
}

const WORDS: [ScorePair['kind'], string][] = [
  ['shoot-out', 'pens?|penalties|penalty(?:score|goals)|scorepenalties|shootout|pso'],
  ['scores', 'scores?|goals?|runs|tore'],
  ['doubtful', 'victorypoints|points|pts|vps?|wins|games|frames|legs|sets|result|res'],
];
const FIGURES = WORDS.map(
  ([kind, words]) => [kind, new RegExp(`^(.*?)(?:ft|final)?(${words})$|^(${words})(.*)$`)] as const,
);

const SHORT_FORMS: Record<string, string> = {
  fthg: 'homegoals',
  ftag: 'awaygoals',
  hg: 'homegoals',
  ag: 'awaygoals',
  g: 'goals',
  r: 'runs',
  gf: 'forgoals',
  ga: 'againstgoals',
  for: 'forscore',
  against: 'againstscore',
};

const OF_HOME = new RegExp(`^(?:${FIRST}|h|for)${WHO}?$`);
const OF_AWAY = new RegExp(`^(?:${SECOND}|v|opponents?|opp|against)${WHO}?$`);

interface Figure {
  readonly column: Column;
  /** What its heading says besides the word for the figure: `home` in `home goals`. */
  readonly whose: string;
}

function seatOf({ whose }: Figure, group: readonly Figure[], sides: Sides): Seat | undefined {
  const own = (['home', 'away'] as const).filter(
    (seat) => whose.length > 2 && sides[seat].key.startsWith(whose),
  );
  if (own.length === 1) return own[0];
  // With no home side, a home score says nothing of whether it is the winner's.
  if (sides.byWinner)
    return /^w(?:inning)?$/.test(whose) ? 'home' : /^l(?:osing)?$/.test(whose) ? 'away' : undefined;
  if (OF_HOME.test(whose)) return 'home';
  // `A score` is the second side's beside `H score`, and the first side's beside `B score`.
  if (OF_AWAY.test(whose) || (whose === 'a' && group.some((each) => each.whose === 'h'))) return 'away';
  const first = /1/.test(sides.home.key) || areLettered(sides) ? 'home' : firstSide(sides);
  if (/^[1a]$/.test(whose)) return first;
  return /^[2b]$/.test(whose) ? (first === 'home' ? 'away' : 'home') : undefined;
}

function pairIn(group: readonly Figure[], kind: ScorePair['kind'], sides: Sides): ScorePair | undefined {
  const at = (seat: Seat): Column | undefined =>
    group.find((figure) => seatOf(figure, group, sides) === seat)?.column;
  const isNumeric = (column: Column): boolean => column.values.length === 0 || holdsNumbers(column);
  const unowned = group.filter(({ whose }) => whose === '').map(({ column }) => column);
  const [one, other] = unowned.length <= 2 ? unowned.filter(isNumeric) : [];
  const [home, away] = [at('home') ?? (other ? undefined : one), at('away')];
  // In chess, a score beside each colour is what that player had before the round.
  const unlessChess = kind === 'scores' && areColours(sides) ? 'doubtful' : kind;
  if (home && away)
    return kind !== 'doubtful' || [home, away].every(isNumeric)
      ? { home, away, kind: unlessChess }
      : undefined;
  if (!one || !other) return undefined;
  const [first, second] = firstSide(sides) === 'home' ? [one, other] : [other, one];
  return { home: first, away: second, kind: kind === 'shoot-out' ? kind : 'doubtful' };
}

/** Every pair of columns that holds a figure for each side, with the likeliest to be scores first. */
export function scorePairs(free: readonly Column[], sides: Sides): ScorePair[] {
  const groups = new Map<string, { kind: ScorePair['kind']; figures: Figure[] }>();
  const add = (word: string, kind: ScorePair['kind'], figure: Figure): void => {
    if (!groups.get(word)?.figures.push(figure)) groups.set(word, { kind, figures: [figure] });
  };
  const [left, right] = [sides.home.place, sides.away.place].sort((a, b) => a - b) as [number, number];
  for (const column of free) {
    const key = Object.hasOwn(SHORT_FORMS, column.key) ? (SHORT_FORMS[column.key] ?? '') : column.key;
    const [kind, pattern] = FIGURES.find(([, each]) => each.test(key)) ?? [];
    const [, before, word, leading, after] = pattern?.exec(key) ?? [];
    const isBeside = column.place > left && column.place <= right + 2;
    if (kind) add(word ?? leading ?? '', kind, { column, whose: before ?? after ?? '' });
    else if (holdsNumbers(column) && (key === '' ? isBeside : /^(?:home|away)$/.test(key)))
      add('', 'doubtful', { column, whose: key });
  }
  const cost = ({ kind, home }: ScorePair): number =>
    (kind === 'scores' ? 0 : 4) +
    (home.values.length === 0 ? 2 : 0) +
    (/score|vp|victory/.test(home.key) ? 0 : 1);
  return [...groups.values()]
    .flatMap(({ kind, figures }) => pairIn(figures, kind, sides) ?? [])
    .sort((a, b) => cost(a) - cost(b));
}

/** The rows that have both figures, with them. */
export function figuresIn(
  pair: ScorePair,
  body: readonly SheetRow[],
): (Record<Seat, number> & { row: SheetRow })[] {
  return body.flatMap((row) => {
    const [home, away] = [roughNumber(cellIn(row, pair.home)), roughNumber(cellIn(row, pair.away))];
    return home === undefined || away === undefined ? [] : [{ row, home, away }];
  });
}

/**
 * Points so far only ever go one way down a file. This gives how many times an entrant's figure follows their last,
 * as evidence of that, or null if the figures go both ways.
 */
export function stepsOfRunningTotal(pair: ScorePair, sides: Sides, body: readonly SheetRow[]): number | null {
  const latest = new Map<string, number>();
  const moves = new Set<number>();
  let steps = 0;
  for (const figures of figuresIn(pair, body))
    for (const seat of ['home', 'away'] as const) {
      const name = cellIn(figures.row, sides[seat]);
      const before = latest.get(name);
      latest.set(name, figures[seat]);
      if (before === undefined) continue;
      moves.add(Math.sign(figures[seat] - before));
      steps++;
    }
  return moves.has(1) && moves.has(-1) ? null : steps;
}
