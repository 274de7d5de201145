import { CsvError, parse } from 'csv-parse/sync';
import { isHeader, type Chosen } from './columns.ts';
import { fileFault, type Read } from './file-fault.ts';
import { unescaped } from './formulas.ts';

export const MAX_BYTES = 5 * 1024 * 1024;

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down and across the header is looked for. */
const PREAMBLE_LINES = 200;
const MAX_COLUMNS = 1000;

export interface SheetRow {
  readonly row: number;
  readonly cells: readonly string[];
}

/** The rows of a file from its header on, without the blank ones. */
export interface Sheet {
  readonly delimiter: string;
  readonly rows: readonly SheetRow[];
}

export function isFilled({ cells }: SheetRow): boolean {
  return cells.some((cell) => cell !== '');
}

/**
 * The first line that names both sides. If none does, the first that is about as wide as any, so that the organiser
 * can be asked about its headings.
 */
export function headerAmong<Line extends SheetRow>(lines: readonly Line[], chosen: Chosen): Line | undefined {
  const near = lines.filter(({ row }) => row <= PREAMBLE_LINES);
  const named = near.find(({ cells }) => isHeader(cells.slice(0, MAX_COLUMNS), chosen));
  if (named) return named;
  const widths = near.map(({ cells }) => cells.filter((cell) => cell !== '').length);
  const widest = Math.max(...widths);
  return near[widths.findIndex((width) => width > 1 && width > widest * 0.6)];
}

export function sheetOf(text: string, chosen: Chosen): Read<Sheet> {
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
  const header = headerAmong(lines, chosen);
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
  return { value: { delimiter, rows } };
}
