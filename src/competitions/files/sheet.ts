import { CsvError, parse } from 'csv-parse/sync';
import { columnsOf, isHeader, NO_HEADER, type Columns } from './columns.ts';
import { fileFault, type Read } from './file-fault.ts';
import { unescaped } from './formulas.ts';

const MAX_ROWS = 20_000;

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header is looked for. */
const PREAMBLE_LINES = 200;

export interface SheetRow {
  readonly row: number;
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly columns: Columns;
  readonly delimiter: string;
  /** The rows below the header, without blank rows and repeats of the header. */
  readonly body: readonly SheetRow[];
}

export function sheetOf(text: string): Read<Sheet> {
  if (text.trim() === '') return fileFault('The file is empty.');
  const all = text.split('\n');
  const header = findHeader(all.slice(0, PREAMBLE_LINES));
  if (!header) return fileFault(NO_HEADER, 1);
  const { index, delimiter } = header;

  const rows: SheetRow[] = [];
  let row = index;
  try {
    parse(all.slice(index).join('\n'), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      on_record: (record) => {
        row += 1;
        const cells = record.map((cell) => unescaped(cell.trim()));
        if (cells.some((cell) => cell !== '')) rows.push({ row, cells });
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

  const headings = rows[0]?.cells ?? [];
  const columns = columnsOf(headings, index + 1);
  if (columns.faults) return columns;
  const body = rows.filter(
    ({ cells }) => !headings.every((heading, place) => heading === (cells[place] ?? '')),
  );
  if (body.length <= MAX_ROWS) return { value: { columns: columns.value, delimiter, body } };
  const cause = `The limit is ${MAX_ROWS.toLocaleString('en')} rows, and this file has ${body.length.toLocaleString('en')}.`;
  return { faults: [{ row: null, column: null, cause, tooLarge: true }] };
}

/** The first line that names both sides, under the delimiter of a `sep=` line or else any usual one. */
function findHeader(lines: readonly string[]): { index: number; delimiter: string } | undefined {
  const declared = /^"?sep=([^"])/i.exec(lines[0] ?? '')?.[1];
  for (const [index, line] of lines.entries())
    for (const delimiter of declared ? [declared, ...DELIMITERS] : DELIMITERS)
      if (isHeader(line.replaceAll('"', '').split(delimiter))) return { index, delimiter };
  return undefined;
}
