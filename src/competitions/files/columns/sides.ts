import type { Chosen } from '../options.ts';
import { holdsNumbers, isPosition, placeOf, type Column } from './column.ts';
import { keysOf, meaningsOf, NEUTRAL_RANK, type Field } from './headings.ts';

/** The two columns of names. With `byWinner`, `home` holds the winner and `away` the loser. */
export interface Sides {
  readonly home: Column;
  readonly away: Column;
  readonly byWinner: boolean;
}

export const SIDE_FIELDS = [
  ['home', 'away'],
  ['winner', 'loser'],
] as const;

/** True for a row of headings, by what it calls its columns. */
export function namesBothSides(cells: readonly string[], chosen: Chosen): boolean {
  if (cells.length < 2) return false;
  const meanings = meaningsOf(keysOf(cells));
  const has = (field: Field): boolean => {
    const wanted = chosen[field];
    if (wanted && !isPosition(wanted)) return placeOf(cells, wanted) >= 0;
    return meanings.some((meaning) => meaning?.field === field);
  };
  return SIDE_FIELDS.some((fields) => fields.every(has));
}

/** The columns with the best claim to a side. `Home` may hold goals or ids, beside a `Home team` that holds names. */
export function bestForSide(candidates: readonly Column[]): Column[] {
  const cost = (column: Column): number =>
    (column.meaning?.rank ?? 0) + (holdsNumbers(column) || column.values.length === 0 ? 10 : 0);
  const least = Math.min(...candidates.map(cost));
  return candidates.filter((column) => cost(column) === least);
}

export function firstSide({ home, away }: Sides): 'home' | 'away' {
  return home.place < away.place ? 'home' : 'away';
}

/** The side that "Win" or "Loss" is about. */
export function subjectSide(sides: Sides): 'home' | 'away' {
  return areFromOneSide(sides) || sides.byWinner ? 'home' : firstSide(sides);
}

export function areColours({ home, away }: Sides): boolean {
  return /white|weis|weiß|blanc/.test(home.key) && /black|schwarz|noir/.test(away.key);
}

/** The sides are headed A and B, so the letter A is the first side, and not "away". */
export function areLettered({ home, away }: Sides): boolean {
  return [...home.key].some(
    (letter, at) => letter === 'a' && away.key === `${home.key.slice(0, at)}b${home.key.slice(at + 1)}`,
  );
}

/** `Player` and `Opponent`. Such a sheet often lists each match twice, once from each side. */
export function areFromOneSide({ home, away }: Sides): boolean {
  return away.meaning?.rank === NEUTRAL_RANK && home.key !== away.key;
}
