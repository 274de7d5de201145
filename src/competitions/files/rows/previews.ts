import { ROWS_SHOWN, type Answer, type Failure, type RowAddress } from '../file-fault.ts';
import { combined, type ImportOptions } from '../options.ts';
import type { Sheet } from '../sheets/sheet.ts';
import { dated } from './dating.ts';
import { readRows } from './read.ts';
import { tableOf } from './table.ts';
import { inWords } from './words.ts';

type Readings = NonNullable<Answer['readings']>;

const STILL_OPEN = 'This leads to another question';

/**
 * How some rows of a sheet read with these options, or its first rows if none is `wanted`. Undefined if the options
 * would make the first of them unreadable, or leave it with the same question.
 */
export function preview(
  sheet: Sheet,
  options: ImportOptions,
  wanted: readonly RowAddress[] = [],
  asked?: string,
): Readings | undefined {
  const table = tableOf(sheet, options);
  const addresses = new Map(wanted.map((address) => [address.row, address]));
  const chosen = wanted.length > 0 ? table.body.filter(({ row }) => addresses.has(row)) : table.body;
  const readings = chosen.slice(0, ROWS_SHOWN).map((source) => {
    const address = { row: source.row, sheet: addresses.get(source.row)?.sheet };
    const read = table.faults ? table : readRows(table.value, [source]);
    if (read.faults) {
      const cause = read.faults[0]?.cause;
      return {
        ...address,
        text: read.question && cause !== asked ? STILL_OPEN : (cause ?? ''),
        fails: !read.question || cause === asked,
      };
    }
    const { matches, skipped } = read.value;
    // The whole file settles what one row's date alone may not.
    const withDates = dated(matches, options, null);
    const [row] = withDates.faults ? matches.map((match) => ({ ...match, date: null })) : withDates.value;
    return {
      ...address,
      text: row ? inWords(row) : (skipped[0]?.cause ?? 'A penalty or a bonus'),
      fails: false,
    };
  });
  return readings[0]?.fails ? undefined : readings.map(({ fails, ...reading }) => reading);
}

/** Shows under each answer how it would read the rows in question, and leaves out those that would not help. */
export function withPreviews(failure: Failure, sheets: readonly Sheet[], options: ImportOptions): Failure {
  const { question, faults } = failure;
  const [first] = faults;
  const sheet = sheets.find(({ name }) => name === first?.sheet) ?? sheets[0];
  if (!question || !sheet) return failure;
  // A question about the header is shown by the rows below it.
  const rows = faults.flatMap(({ row, sheet: name }) =>
    row !== null && row !== sheet.rows[0]?.row && name === first?.sheet ? [{ row, sheet: name }] : [],
  );
  const answers = question.answers.flatMap((answer) => {
    const readings = answer.readings ?? preview(sheet, combined(options, answer.options), rows, first?.cause);
    return readings ? [{ ...answer, readings }] : [];
  });
  // Columns can always be chosen by hand.
  return answers.length > 0 || question.topic === 'columns'
    ? { faults, question: { ...question, answers } }
    : { faults };
}
