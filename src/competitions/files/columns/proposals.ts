import { readDate } from '../cells/dates.ts';
import { quoted, type Answer } from '../file-fault.ts';
import type { Chosen } from '../options.ts';
import type { SheetRow } from '../sheets/sheet.ts';
import { cellIn, holds, holdsNumbers, isNumber, isScoreLike, type Column } from './column.ts';

const MOST_PROPOSED = 4;

function isDate(cell: string): boolean {
  try {
    return !isNumber(cell) && /\d{4}|\d+[/.]\d+[/.]\d+/.test(cell) && readDate(cell) !== null;
  } catch {
    return false;
  }
}

function isResult(cell: string): boolean {
  return isScoreLike(cell) || /^(?:[hdawl]|win|won|loss|lost|draw|tie)$/i.test(cell);
}

/** True for a cell that is data, and so is no heading. */
export function isData(cell: string): boolean {
  return isNumber(cell) || isResult(cell) || isDate(cell);
}

/** The two columns of text that share the most values, but never in one row, as the two sides of a season do. */
function likelySides(columns: readonly Column[], body: readonly SheetRow[]): Column[] {
  const texts = columns
    .filter(({ meaning }) => !meaning || meaning.field === 'home' || meaning.field === 'away')
    .filter((column) => holds(column, (cell) => !isData(cell)))
    .slice(0, 20);
  const sample = body.slice(0, 200);
  const pairs = texts.flatMap((one, index) =>
    texts.slice(index + 1).flatMap((other) => {
      if (sample.filter((row) => cellIn(row, one) === cellIn(row, other)).length * 4 > sample.length)
        return [];
      const shared = one.values.filter((value) => other.values.includes(value)).length;
      return { sides: [one, other], shared };
    }),
  );
  return pairs.sort((a, b) => b.shared - a.shared)[0]?.sides ?? [];
}

/**
 * Choices of columns that their values suggest, for a file whose headings do not say. `known` are the sides, where
 * only the results are in doubt.
 */
export function proposals(
  free: readonly Column[],
  known: readonly Column[],
  body: readonly SheetRow[],
): Answer[] {
  const [home, away] = known.length > 0 ? known : likelySides(free, body);
  if (!home || !away) return [];
  const unnamed = free.filter(({ meaning }) => !meaning);
  const date = unnamed.find((column) => holds(column, isDate));
  const winners = free.filter(({ meaning }) => meaning?.field === 'winner');
  const numbers = unnamed.filter(holdsNumbers);
  const later = numbers.filter(({ place }) => place > Math.min(home.place, away.place));
  const inOrder = <Item>(both: Item[]): Item[] => (home.place < away.place ? both : both.toReversed());
  const results: Chosen[] = [
    ...free.filter((column) => holds(column, isResult)).map(({ ref }) => ({ result: ref })),
    ...winners.map(({ ref }) => ({ winner: ref })),
    ...later.slice(1).map((second, index) => {
      const [homeScore, awayScore] = inOrder([later[index]?.ref, second.ref]);
      return { homeScore, awayScore };
    }),
  ];
  const sides = known.length > 0 ? {} : { home: home.ref, away: away.ref };
  return results.slice(0, MOST_PROPOSED).map((result) => {
    const where = Object.values(result).map((ref = '') => quoted(ref));
    return {
      label: `${quoted(home.ref)} against ${quoted(away.ref)}, with the result in ${where.join(' and ')}`,
      options: { columns: { ...sides, ...result, ...(date && { date: date.ref }) } },
    };
  });
}
