import type { ImportOptions } from '../../../src/competitions/files/options.ts';
import { readTables, type Reading } from '../../../src/competitions/files/read.ts';
import { sheetOfCsv } from '../../../src/competitions/files/sheets/csv.ts';
import { decode } from '../../../src/competitions/files/sheets/text.ts';

/** Reads a text file at once. `readResults` must be awaited, since the file may be a workbook. */
export function readText(file: string | Uint8Array, options: ImportOptions = {}): Reading {
  const text = decode(Buffer.from(file), options.encoding);
  const sheet = text.faults ? text : sheetOfCsv(text.value, options.columns ?? {});
  return sheet.faults ? { ...sheet, options } : readTables([sheet.value], options);
}
