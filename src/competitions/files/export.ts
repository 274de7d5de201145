import { stringify } from 'csv-stringify/sync';
import { unzipSync, zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/universal';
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

/** An .xlsx workbook of one sheet. Its cells have types, so text needs no escaping to stay text. */
export async function workbook(
  sheet: string,
  headings: readonly string[],
  rows: readonly (readonly Cell[])[],
): Promise<Uint8Array<ArrayBuffer>> {
  const columns = headings.map((heading, place) => ({
    width: rows.reduce((most, row) => Math.max(most, String(row[place] ?? '').length), heading.length) + 2,
  }));
  const header = headings.map((value) => ({ value, fontWeight: 'bold' as const }));
  const data = [header, ...rows.map((row) => [...row])];
  const blob = await writeWorkbook(data, { sheet, columns, stickyRowsCount: 1 }).toBlob();
  // Packed again with a fixed time, so that the same table is always the same bytes.
  return zipSync(unzipSync(new Uint8Array(await blob.arrayBuffer())), { mtime: new Date(2000, 0) });
}
