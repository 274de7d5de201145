// The columns that give a row's result. `witnesses.ts` has those that are only checked.
import {
  exactly,
  leaderIn,
  opposite,
  scored,
  UNPLAYED,
  wonBy,
  type Claim,
  type Mark,
} from '../cells/claims.ts';
import { readPhrase, sideNamed, type Parties } from '../cells/phrases.ts';
import { claimsIn, readResult, type Notation } from '../cells/results.ts';
import { isPair, plain, readScore, roughNumber, type NumberStyle } from '../cells/scores.ts';
import { isUnknown } from '../cells/words.ts';
import { cellIn, type Column } from '../columns/column.ts';
import type { ScorePair } from '../columns/score-pairs.ts';
import { areColours, areLettered, firstSide, subjectSide, type Sides } from '../columns/sides.ts';
import { quoted, Unreadable } from '../file-fault.ts';
import type { ImportOptions } from '../options.ts';
import type { SheetRow } from '../sheets/sheet.ts';

/** A column, or a pair of them, that has something to say about results. */
export interface Source {
  readonly column: Column;
  /** An `outcome` overrules `result` and `scores`, and each of the rest must agree with all the others. */
  readonly kind: 'outcome' | 'result' | 'scores' | 'witness';
  read(row: SheetRow, parties: Parties): Claim[];
}

export interface Style extends NumberStyle {
  readonly sides: Sides;
  readonly scoreOrder: ImportOptions['scoreOrder'];
}

const HALVES = ['½', '0.5', '0,5'];

/** A lone number is the side that won, as in 1, X, 2. In a column with no 2, it is what the first side scored. */
function numberMarks(written: ReadonlySet<string>, { key }: Column, sides: Sides): Record<string, Mark> {
  const first = subjectSide(sides);
  const one = /1/.test(sides.home.key) ? 'home' : first;
  if (!['0', ...HALVES].some((each) => written.has(each))) return { 1: one, 2: opposite(one) };
  if (written.has('2') || /winner/.test(key)) return {};
  return { 1: first, 0: opposite(first), ...Object.fromEntries(HALVES.map((half) => [half, 'draw'])) };
}

function marksIn(column: Column, sides: Sides): Map<string, Mark> {
  const written = new Set(column.values.map((value) => plain(value).replace(/[.,]0$/, '')));
  const first = subjectSide(sides);
  const marks: Record<string, Mark> = {
    h: 'home',
    a: areLettered(sides) ? 'home' : 'away',
    b: 'away',
    // W is White in a column that has no L, and otherwise a win for the first side.
    w: areColours(sides) && !written.has('l') ? 'home' : first,
    l: opposite(first),
    ...Object.fromEntries(['d', 'x', 't', '='].map((letter) => [letter, 'draw'])),
    ...(column.values.some(isPair) ? {} : numberMarks(written, column, sides)),
  };
  return new Map(Object.entries(marks));
}

export function notationOf(column: Column, { sides, scoreOrder, ...numbers }: Style): Notation {
  const scoreFirst = scoreOrder === 'home-first' || sides.byWinner ? 'home' : firstSide(sides);
  return { ...numbers, scoreFirst, marks: marksIn(column, sides) };
}

export function ofColumn(
  column: Column,
  kind: Source['kind'],
  read: (cell: string, parties: Parties) => Claim[],
): Source {
  return {
    column,
    kind,
    read(row, parties) {
      const cell = cellIn(row, column);
      return cell === '' ? [] : read(cell, parties);
    },
  };
}

export function resultSource(column: Column, style: Style): Source {
  const notation = notationOf(column, style);
  return ofColumn(column, 'result', (cell, parties) => {
    const claims = readResult(cell, notation, parties);
    // Beside a winner, a count of sets adds nothing, and may be of a match that was not finished.
    return style.sides.byWinner ? claims.filter(({ unscored }) => !unscored) : claims;
  });
}

const ROWS_SAMPLED = 100;

/** A column that is headed `Result` or `Outcome` may hold a margin, or how a game ended, such as "checkmate". */
export function holdsResults(column: Column, style: Style, body: readonly SheetRow[]): boolean {
  const { sides } = style;
  const notation = { ...notationOf(column, style), thousands: false };
  const filled = body.filter((row) => cellIn(row, column) !== '').slice(0, ROWS_SAMPLED);
  const unread = filled.filter((row) => {
    const cell = cellIn(row, column);
    const parties = { home: cellIn(row, sides.home), away: cellIn(row, sides.away), first: 'home' } as const;
    // A score that a spreadsheet has turned into a date is a fault, and no note.
    const isMangled = /\d.*[\p{L}/.]|\p{L}.*\d|^\d{5}$/u.test(cell) && !/\p{L}{4}/u.test(cell);
    return !isPair(cell) && !isMangled && !claimsIn(cell, notation, parties);
  });
  return unread.length < 2 || unread.length * 2 <= filled.length;
}

export function outcomeSource(column: Column, style: Style): Source {
  const notation = notationOf(column, style);
  // Only the words that the manual gives it overrule a score. "Loss" beside a winning score is asked about.
  const overrules = column.values.every((cell) => !/^[wl]$|\b(?:wins?|won|los[st])\b/i.test(cell));
  return ofColumn(column, overrules ? 'outcome' : 'result', (cell, parties) => {
    const claims = claimsIn(cell, notation, parties);
    if (claims) return claims.map((claim) => (claim.scores ? wonBy(leaderIn(claim.scores)) : claim));
    throw new Unreadable(
      `${quoted(cell)} is not an outcome. Write home, away, draw, home-forfeits, away-forfeits or both-forfeit.`,
    );
  });
}

/** A column that names the winner, beside columns for the two sides. */
export function winnerSource(column: Column, style: Style): Source {
  const notation = notationOf(column, style);
  return ofColumn(column, 'result', (cell, parties) => {
    const exact = (['home', 'away'] as const).find((seat) => parties[seat] === cell);
    const seat = exact ?? sideNamed(cell, parties);
    const claims = seat ? [wonBy(seat)] : claimsIn(cell, notation, parties);
    if (!claims) throw new Unreadable(`${quoted(cell)} is neither of the two sides, nor a draw.`);
    return claims;
  });
}

/** A score with a shoot-out's beside it: `1 (4)`. */
const WITH_SHOOT_OUT = /^(?:\((\d+)\)\s*(\d+)|(\d+)\s*\((\d+)\))$/;

const FORFEITED_BY = { home: exactly('home-forfeits'), away: exactly('away-forfeits') };

/** What a word in the place of one side's score says. */
function wordForScore(cell: string, seat: 'home' | 'away', parties: Parties): Claim[] | undefined {
  const text = plain(cell).replace(/[()[\]]/g, '');
  if (/^(?:f|ff|(?:by)?forfeit(?:ed)?)$/.test(text)) return [FORFEITED_BY[seat]];
  if (text === 'p') return [UNPLAYED];
  return text === 'd' ? [wonBy('draw')] : readPhrase(cell, { ...parties, first: seat })?.claims;
}

export function scoresSource(pair: ScorePair, style: Style): Source {
  function readSide(
    row: SheetRow,
    seat: 'home' | 'away',
    parties: Parties,
  ): { figures: number[]; claims: Claim[] } {
    const cell = cellIn(row, pair[seat]);
    if (cell === '' || isUnknown(cell)) return { figures: [], claims: [] };
    const [shootOut, kicksFirst, goalsLast, goals = goalsLast, kicks = kicksFirst] =
      WITH_SHOOT_OUT.exec(cell) ?? [];
    if (shootOut) return { figures: [Number(goals), Number(kicks)], claims: [] };
    const claims = roughNumber(cell) === undefined ? wordForScore(cell, seat, parties) : undefined;
    try {
      return claims ? { figures: [], claims } : { figures: [readScore(cell, style)], claims: [] };
    } catch (error) {
      throw error instanceof Unreadable ? error.in(pair[seat].ref) : error;
    }
  }

  return {
    column: pair.home,
    kind: 'scores',
    read(row, parties) {
      const [one, other] = [readSide(row, 'home', parties), readSide(row, 'away', parties)];
      const words = [...one.claims, ...other.claims];
      if (words.includes(FORFEITED_BY.home) && words.includes(FORFEITED_BY.away))
        return [exactly('both-forfeit')];
      if (words.length > 0) return words;
      const [[home, homeKicks], [away, awayKicks]] = [one.figures, other.figures];
      if (home === undefined && away === undefined) return [];
      if (home === undefined || away === undefined)
        throw new Unreadable('One side has a score, and the other has none.').in(
          pair[home === undefined ? 'home' : 'away'].ref,
        );
      if (homeKicks === undefined || awayKicks === undefined) return [scored({ home, away })];
      return [
        scored({ home, away }),
        { ...wonBy(leaderIn({ home: homeKicks, away: awayKicks })), decider: true },
      ];
    },
  };
}
