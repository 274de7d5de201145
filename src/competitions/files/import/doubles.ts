import { entrantsIn, type Match } from '../../competition.ts';
import { areAlike } from '../../entrants/names.ts';
import { mirrored, sameScoreline } from '../../matches/outcome.ts';
import { pairOf, withResult, type Fixture } from './identity.ts';
import { differ } from './suspects.ts';

/** Bounds the work for a row, since a file may hold thousands of meetings of the same two. */
const MOST_COMPARED = 20;

function sameResult({ home, away, scoreline }: Fixture, match: Match): boolean {
  const swapped = home === match.away || (away !== null && away === match.home);
  const written = scoreline && swapped ? mirrored(scoreline) : scoreline;
  // A ruling may have overruled what the file last said.
  return (
    sameScoreline(written, match.result) || (match.filed !== null && sameScoreline(written, match.filed))
  );
}

/**
 * Finds the rows that would be new matches, but are probably matches that no row stands for: with a mended date,
 * round or name, or with no round to tell them by.
 */
export function likelyDoubles(
  rows: readonly Fixture[],
  matches: readonly Match[],
  known: ReadonlyMap<Fixture, Match>,
  nameOf: (entrant: string) => string,
): Map<Fixture, Match> {
  const claimed = new Set(known.values());
  const spare = new Set(matches.filter((match) => !claimed.has(match)));
  const doubles = new Map<Fixture, Match>();
  function find(
    keysOf: (each: Fixture | Match) => string[],
    fits: (row: Fixture, match: Match) => boolean,
  ): void {
    if (spare.size === 0) return;
    const byKey = new Map<string, Set<Match>>();
    for (const match of spare)
      for (const key of keysOf(match)) byKey.set(key, (byKey.get(key) ?? new Set()).add(match));
    for (const row of rows.filter((each) => !known.has(each) && !doubles.has(each))) {
      const match = keysOf(row)
        .flatMap((key) => firstOf(byKey.get(key) ?? []))
        .find((each) => fits(row, each));
      if (!match) continue;
      doubles.set(row, match);
      spare.delete(match);
      for (const key of keysOf(match)) byKey.get(key)?.delete(match);
    }
  }

  const byPair = (each: Fixture | Match): string[] => [pairOf(each)];
  const sameRound = (row: Fixture, match: Match): boolean => row.round !== null && row.round === match.round;
  const sameDate = (row: Fixture, match: Match): boolean => row.date !== null && row.date === match.date;
  const imported = (match: Match): boolean => match.origin === 'imported';
  find(byPair, (row, match) => sameRound(row, match) || (sameDate(row, match) && imported(match)));
  find(
    byPair,
    (row, match) =>
      !differ(row.round, match.round) &&
      sameResult(row, match) &&
      (row.home === match.home || !differ(row.date, match.date)),
  );
  find(
    byPair,
    (row, match) =>
      !differ(row.round, match.round) &&
      (imported(match)
        ? !match.result && row.home === match.home
        : !differ(row.date, match.date) || !match.result),
  );
  // A mended round, where there are no dates, is told from a new meeting only by the rest of the sheet being there.
  const filed = new Set(matches.filter(imported).map((match) => withResult(match, match.filed)));
  const repeated = rows.filter((row) => filed.has(withResult(row, row.scoreline))).length;
  find(
    byPair,
    (row, match) =>
      imported(match) &&
      (known.size > 0 || repeated * 2 > Math.max(rows.length, 2)) &&
      row.home === match.home &&
      !differ(row.date, match.date) &&
      sameResult(row, match),
  );

  const inFile = entrantsIn(rows);
  const alike = (a: string | null, b: string | null): boolean =>
    a === null || b === null || a === b ? a === b : areAlike(nameOf(a), nameOf(b));
  const bySide = ({ round, date, home, away }: Fixture | Match): string[] => [
    `${round} ${date} home ${home}`,
    `${round} ${date} away ${away}`,
  ];
  const bothAlike = (row: Fixture, match: Match): boolean =>
    imported(match) && alike(row.home, match.home) && alike(row.away, match.away);
  find(bySide, bothAlike);
  find(bySide, (row, match) => {
    const gone = !inFile.has(match.home) || !inFile.has(match.away);
    const sameSheet = known.size > 0 || sameRound(row, match) || sameDate(row, match);
    return (
      imported(match) &&
      gone &&
      sameSheet &&
      row.away !== null &&
      match.away !== null &&
      sameResult(row, match)
    );
  });
  find(
    ({ round, date }) => [`${round} ${date}`],
    (row, match) => sameResult(row, match) && bothAlike(row, match),
  );
  return doubles;
}

function firstOf(matches: Iterable<Match>): Match[] {
  const first: Match[] = [];
  for (const match of matches) if (first.push(match) === MOST_COMPARED) break;
  return first;
}
