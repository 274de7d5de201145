import { unzipSync, zipSync } from 'fflate';
import write from 'write-excel-file/universal';
import type { Cell } from '../../../competitions/files/export.ts';

interface Sheet {
  readonly sheet: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** A worker thread's entry. It writes an .xlsx workbook of one sheet, whose cells have types, so text stays text. */
export default async function writeWorkbook({ sheet, headings, rows }: Sheet): Promise<Uint8Array> {
  const columns = headings.map((heading, place) => ({
    width: rows.reduce((most, row) => Math.max(most, String(row[place] ?? '').length), heading.length) + 2,
  }));
  const header = headings.map((value) => ({ value, fontWeight: 'bold' as const }));
  const data = [header, ...rows.map((row) => [...row])];
  const blob = await write(data, { sheet, columns, stickyRowsCount: 1 }).toBlob();
  // Packed again with a fixed time, so that the same table is always the same bytes.
  return zipSync(unzipSync(new Uint8Array(await blob.arrayBuffer())), { mtime: new Date(2000, 0) });
}
