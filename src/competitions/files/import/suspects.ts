// An id, or a pair of names alone, can make a row of a second file look like a match of the first.
import { sidesOf, type Match } from '../../competition.ts';
import { areAlike } from '../../entrants/names.ts';
import { mirrored, sameScoreline } from '../../matches/outcome.ts';
import type { Fixture } from './identity.ts';

type Claimed = readonly [Fixture, Match];

export function differ<Value>(a: Value | null, b: Value | null): boolean {
  return a !== null && b !== null && a !== b;
}

function suspectsById(claimed: readonly Claimed[], nameOf: (entrant: string) => string): readonly Claimed[] {
  const isMoved = ([row, match]: Claimed): boolean =>
    differ(row.round, match.round) || differ(row.date, match.date);
  const isUnchanged = (each: Claimed): boolean =>
    each[0].home === each[1].home && each[0].away === each[1].away && !isMoved(each);
  const newcomers = ([row, match]: Claimed): number =>
    sidesOf(row).filter(
      (id) => !sidesOf(match).some((was) => was === id || areAlike(nameOf(was), nameOf(id))),
    ).length;
  const changed = claimed.filter((each) => !isUnchanged(each));
  // Most rows of a file whose ids start again are between other entrants.
  if (changed.filter((each) => newcomers(each) > 0).length * 2 > claimed.length) return claimed;

  const isSameSheet = (claimed.length - changed.length) * 2 >= claimed.length;
  return changed.filter((each) => {
    const [row, match] = each;
    if (newcomers(each) > 0) return newcomers(each) > 1 || isMoved(each) || !isSameSheet;
    const hasOtherResult = match.filed !== null && !sameScoreline(row.scoreline, match.filed);
    const isReturn = row.home === match.away;
    if (isMoved(each) && (hasOtherResult || isReturn)) return true;
    return (
      !isSameSheet &&
      (differ(row.round, match.round) || (isReturn && row.round === null && row.date === null))
    );
  });
}

/** The rows that were recognised, and yet may be other matches. */
export function suspects(
  rows: readonly Fixture[],
  matches: readonly Match[],
  known: ReadonlyMap<Fixture, Match>,
  nameOf: (entrant: string) => string,
): Map<Fixture, Match> {
  const claimed = [...known].filter(([, match]) => match.origin === 'imported');
  const byId = claimed.filter(
    ([row, match]) => row.id !== null && row.id !== match.id && match.rowId !== null,
  );
  const missing = matches.filter(({ origin }) => origin === 'imported').length - claimed.length;
  const isAnotherSheet = missing > claimed.length && rows.length > known.size;
  const byNamesAlone = claimed.filter(
    ([{ id, round, date }, match]) =>
      isAnotherSheet && (id ?? round ?? date) === null && match.filed !== null,
  );
  // A match that was paired here has no date, so a row that has come to stand for it may be the pair's next meeting.
  const nextMeetings = [...known].filter(([row, match]) => {
    if (match.origin === 'imported' || !match.filed || !row.scoreline || row.id !== null) return false;
    const written = row.home === match.home ? row.scoreline : mirrored(row.scoreline);
    return (row.round === null || match.round === null) && !sameScoreline(written, match.filed);
  });
  return new Map([...suspectsById(byId, nameOf), ...byNamesAlone, ...nextMeetings]);
}
