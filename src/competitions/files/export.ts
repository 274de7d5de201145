import { stringify } from 'csv-stringify/sync';
import { keptLiteral } from './formulas.ts';

export type Cell = string | number | null;

/** A file that a spreadsheet opens as UTF-8, and in which no text is run as a formula. */
export function spreadsheet(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return stringify([headings, ...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
    cast: { string: keptLiteral },
  });
}
