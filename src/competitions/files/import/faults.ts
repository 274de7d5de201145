import { listed } from '../../../text/words.ts';
import { isAdmitted, sidesOf, type Competition, type Match } from '../../competition.ts';
import type { Refusal } from '../../refusal.ts';
import { idKey } from '../cells/ids.ts';
import { faultAt, quoted, readingsOf, type Failure, type FileFault, type RowAddress } from '../file-fault.ts';
import { inWords } from '../rows/words.ts';
import { roundAndPair, type Fixture } from './identity.ts';
import type { Matching } from './matching.ts';
import type { MendedName } from './mended-names.ts';
import type { Change } from './planner.ts';

function matchInWords({ nameOf }: Matching, each: Fixture | Match): string {
  const scoreline = 'scoreline' in each ? each.scoreline : each.result;
  return inWords({ ...each, scoreline, home: nameOf(each.home), away: each.away && nameOf(each.away) });
}

/** An id that is in two rows is no id, but the column may be a table's number. */
export function repeatedIds(matching: Matching, idColumn: string | null): Failure | undefined {
  const firstRow = new Map<string | null, number>();
  const repeats = matching.rows.filter(({ id, row }) => {
    if (id !== null && firstRow.has(idKey(id))) return true;
    firstRow.set(idKey(id), row);
    return false;
  });
  if (repeats.length === 0) return undefined;
  const readings = readingsOf(repeats, (row) => matchInWords(matching, row));
  return {
    faults: repeats.map((row) =>
      faultAt(row, `Row ${firstRow.get(idKey(row.id))} has the id ${quoted(row.id ?? '')} too.`, idColumn),
    ),
    question: {
      topic: 'columns',
      answers: [
        {
          label: `${quoted(idColumn ?? '')} does not tell the rows apart`,
          options: { columns: { id: '' } },
          readings,
        },
      ],
    },
  };
}

/** The rows that name someone who cannot be in their match. */
export function faultsInNames(
  competition: Competition,
  { rows, adjustments, known, nameOf }: Matching,
  idColumn: string | null,
): FileFault[] {
  const outsiders = (row: RowAddress, ids: readonly string[]): FileFault[] =>
    ids.flatMap((id) => {
      const entrant = competition.entrants.get(id);
      if (!entrant || isAdmitted(entrant)) return [];
      const why =
        entrant.status === 'waiting' ? 'is on the waiting list' : 'has not yet accepted their invitation';
      return faultAt(row, `${quoted(nameOf(id))} ${why}.`);
    });
  return [
    ...rows.flatMap((row) => {
      if (row.home === row.away)
        return faultAt(row, `Both names belong to the same entrant, ${quoted(nameOf(row.home))}.`);
      const match = known.get(row);
      const isOthers =
        match &&
        match.origin !== 'imported' &&
        roundAndPair({ ...row, round: match.round }) !== roundAndPair(match);
      if (!isOthers) return outsiders(row, sidesOf(row));
      return faultAt(
        row,
        `That id belongs to a match between other entrants: ${listed(sidesOf(match).map(nameOf))}.`,
        idColumn,
      );
    }),
    ...adjustments.flatMap((row) => outsiders(row, [row.entrant])),
  ];
}

export function askAboutDoubles(matching: Matching, mended: readonly MendedName[]): Failure {
  const doubles = [...matching.doubles]
    .map(([row, match]) => ({ ...row, match }))
    .sort((a, b) => a.row - b.row);
  const [now, before] = [
    ({ match: _, ...row }: (typeof doubles)[number]): string => matchInWords(matching, row),
    ({ match }: (typeof doubles)[number]): string => matchInWords(matching, match),
  ];
  const sameAs = (row: Fixture): string[] =>
    mended
      .filter(({ name }) => sidesOf(row).some((id) => matching.nameOf(id) === name))
      .map(({ entrant, name }) => ` ${name} is ${matching.nameOf(entrant)}.`);
  return {
    faults: doubles.map((row) =>
      faultAt(
        row,
        `It could be a new match, or a correction of one that is here already: ${before(row)}. Send the file again with ?replace=true or ?replace=false.`,
      ),
    ),
    question: {
      topic: 'doubles',
      answers: [
        {
          label: 'These rows correct those matches',
          options: { replace: true },
          readings: readingsOf(
            doubles,
            (row) => `${now(row)}, in place of ${before(row)}.${sameAs(row).join('')}`,
          ),
        },
        {
          label: 'These rows are other matches',
          options: { replace: false },
          readings: readingsOf(doubles, (row) => `${now(row)}, as well as ${before(row)}.`),
        },
      ],
    },
  };
}

/** A refusal of the whole change, as faults in the rows that cause it. Empty if no row can be blamed. */
export function rowsRefused(
  { detail, entrants = [], round }: Refusal,
  changes: readonly Change[],
  nameOf: Matching['nameOf'],
): FileFault[] {
  return changes.flatMap(({ action, row, sheet, match }) => {
    const named = sidesOf(match).filter((id) => entrants.includes(id));
    const isCause = action !== 'unchanged' && action !== 'kept' && match.round === (round ?? match.round);
    if (row === null || named.length === 0 || !isCause) return [];
    return faultAt({ row, sheet }, `${detail} This is about ${listed(named.map(nameOf))}.`);
  });
}
