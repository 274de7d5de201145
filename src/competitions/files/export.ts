import { stringify, type Options } from 'csv-stringify/sync';
import { chunksOf, type Steps } from '../../steps.ts';
import { keptLiteral } from './formulas.ts';

export type Cell = string | number | null;

const ROWS_A_STEP = 200;

const CSV = {
  escape_formulas: true,
  record_delimiter: 'windows',
  quoted_match: /[;\t\r\n]/,
  cast: { string: keptLiteral },
} satisfies Options;

/** A file that a spreadsheet opens as UTF-8, and in which no text is run as a formula. */
export function* spreadsheet(headings: readonly string[], rows: readonly (readonly Cell[])[]): Steps<string> {
  let text = stringify([headings], { ...CSV, bom: true });
  for (const some of chunksOf(rows, ROWS_A_STEP)) {
    text += stringify(some, CSV);
    yield;
  }
  return text;
}
