import { CsvError, parse } from 'csv-parse/sync';
import { fileFault, type Read } from '../file-fault.ts';
import { unescaped } from '../formulas.ts';
import type { Chosen } from '../options.ts';
import { isFilled, MAX_COLUMNS, PREAMBLE_LINES, type Sheet, type SheetRow } from './sheet.ts';
import { startAmong } from './start.ts';

const DELIMITERS = [',', ';', '\t', '|'];

export function sheetOfCsv(text: string, chosen: Chosen): Read<Sheet> {
  if (text.trim() === '') return fileFault('The file is empty.');
  const all = text.split('\n');
  const declared = /^"?sep=([^"])/i.exec(all[0] ?? '')?.[1];
  const lines = all.slice(0, PREAMBLE_LINES).flatMap((line, index) =>
    (declared ? [declared, ...DELIMITERS] : DELIMITERS).map((delimiter) => ({
      row: index + 1,
      cells: line.replaceAll('"', '').split(delimiter, MAX_COLUMNS),
      delimiter,
    })),
  );
  // Of one line's readings the widest comes first, since a name may hold a comma in a file of semicolons.
  const header = startAmong(
    lines.sort((a, b) => a.row - b.row || b.cells.length - a.cells.length),
    chosen,
  );
  if (!header)
    return fileFault('No row names the two sides, and the file has no columns. Save it as CSV or .xlsx.', 1);
  const { delimiter } = header;

  const rows: SheetRow[] = [];
  let row = header.row - 1;
  try {
    parse(all.slice(row).join('\n'), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      on_record: (record) => {
        row += 1;
        const line = { row, cells: record.map((cell) => unescaped(cell.trim())) };
        if (isFilled(line)) rows.push(line);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return fileFault(
      'A quotation mark opens a cell here, and none ends it. Close it, and double any inside it.',
      row + 1,
    );
  }
  return { value: { commaSeparated: delimiter === ',', rows } };
}
