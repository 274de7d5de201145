import { columnsOf, layoutOf, type Chosen, type Columns, type Layout } from './columns.ts';
import { DATE_ORDERS, readDate, type DateOrder, type Readings } from './dates.ts';
import { asking, fileFault, pastLimit, Unreadable, type FileFault, type Read } from './file-fault.ts';
import { squeezed, type Field } from './headings.ts';
import { roundReader } from './round-labels.ts';
import { RowReader, type AdjustmentRow, type Table, type UndatedRow } from './row-reader.ts';
import { sheetOf, type Sheet, type SheetRow } from './sheet.ts';
import { decode } from './text.ts';

/** One match or bye of a results file. */
export type Row = Omit<UndatedRow, 'dates'> & { readonly date: string | null };

export interface ResultsFile {
  readonly rows: readonly Row[];
  readonly adjustments: readonly AdjustmentRow[];
  readonly idColumn: string | null;
  /** How many rows have a date with no year, and so are left undated. */
  readonly yearless: number;
}

export interface ReadOptions {
  readonly columns?: Chosen | undefined;
  readonly dateOrder?: DateOrder | undefined;
  readonly encoding?: string | undefined;
  readonly sheet?: string | undefined;
}

/** A file or its faults, and either way as much as is known of how it is laid out. */
export type Reading = Read<ResultsFile> & {
  readonly layout?: Layout;
  readonly workbook?: { readonly sheet: string; readonly sheets: readonly string[] };
};

const MAX_ROWS = 20_000;
const MAX_FAULTS = 100;

/** Reads a results file that is text. */
export function readResults(bytes: Uint8Array, options: ReadOptions = {}): Reading {
  const text = decode(bytes, options.encoding);
  const sheet = text.faults ? text : sheetOf(text.value, options.columns ?? {});
  return sheet.faults ? sheet : readSheet(sheet.value, options);
}

export function readSheet({ rows, delimiter }: Sheet, options: ReadOptions): Reading {
  const { row = 1, cells: headings = [] } = rows[0] ?? {};
  const body = rows.filter(
    ({ cells }) => !headings.every((heading, place) => heading === (cells[place] ?? '')),
  );
  if (body.length > MAX_ROWS)
    return pastLimit(
      `The limit is ${MAX_ROWS.toLocaleString('en')} rows, and this file has ${body.length.toLocaleString('en')}.`,
    );
  const columns = columnsOf(headings, row, options.columns ?? {}, (place) =>
    body.some(({ cells }) => /[\d½]/.test(cells[place] ?? '')),
  );
  const layout = layoutOf(columns);
  if (columns.faults.length > 0) return { faults: columns.faults, layout };
  return { ...readBody(tableOf(columns, delimiter, body), body, layout, options.dateOrder), layout };
}

/** A file repeats each date and round many times, and they are slow to read. */
function cached<Value>(read: (cell: string) => Value): (cell: string) => Value {
  const known = new Map<string, Value>();
  return (cell) => {
    const value = known.get(cell) ?? read(cell);
    known.set(cell, value);
    return value;
  };
}

function tableOf(columns: Columns, delimiter: string, body: readonly SheetRow[]): Table {
  const { headings, places } = columns;
  const heading = (field: Field): string => squeezed(headings[places.get(field) ?? -1] ?? '');
  const rounds = places.get('round') ?? places.get('roundName') ?? -1;
  const [home, away] = [heading('home'), heading('away')];
  return {
    columns,
    delimiter,
    sidesAreLetters: [...home].some(
      (letter, at) => letter === 'a' && away === `${home.slice(0, at)}b${home.slice(at + 1)}`,
    ),
    readRound: cached(roundReader(body.map(({ cells }) => cells[rounds] ?? ''))),
    readDate: cached(readDate),
  };
}

function readBody(
  table: Table,
  body: readonly SheetRow[],
  { columns }: Layout,
  dateOrder: DateOrder | undefined,
): Read<ResultsFile> {
  const faults: FileFault[] = [];
  const rows: UndatedRow[] = [];
  const adjustments: AdjustmentRow[] = [];
  for (const source of body) {
    const reader = new RowReader(table, source);
    try {
      const read = reader.read();
      if ('points' in read) adjustments.push(read);
      else rows.push(read);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const column = table.columns.headings[reader.place ?? -1] ?? null;
      if (faults.push({ row: source.row, column, cause: error.message }) === MAX_FAULTS) break;
    }
  }
  if (faults.length > 0) return { faults };

  const withYears = rows.map((row) => ({ ...row, dates: row.dates === 'yearless' ? null : row.dates }));
  const order = orderOf(withYears, dateOrder, columns.date ?? null);
  if (order.faults) return order;
  return {
    value: {
      rows: withYears.map(({ dates, ...row }) => ({ ...row, date: dates?.[order.value] ?? null })),
      adjustments,
      idColumn: columns.id ?? null,
      yearless: rows.filter(({ dates }) => dates === 'yearless').length,
    },
  };
}

const FIRST = { dmy: 'day', mdy: 'month' };

/** Whether the day or the month comes first: as the caller says, or as some row proves. */
function orderOf(
  rows: readonly { row: number; dates: Readings | null }[],
  given: DateOrder | undefined,
  column: string | null,
): Read<DateOrder> {
  const against = (order: DateOrder): number | undefined =>
    rows.find(({ dates }) => dates?.[order] === null)?.row;
  if (given) {
    const row = against(given);
    return row
      ? fileFault(`The ${FIRST[given]} cannot come first here, as dateOrder=${given} says.`, row, column)
      : { value: given };
  }
  const [order, another] = DATE_ORDERS.filter((each) => !against(each));
  if (!order)
    return fileFault(
      `The month comes first here, but the day does in row ${against('mdy')}.`,
      against('dmy'),
      column,
    );
  const unclear = another && rows.find(({ dates }) => dates?.dmy !== dates?.mdy);
  if (!unclear) return { value: order };
  const cause = `It could be ${unclear.dates?.dmy} or ${unclear.dates?.mdy}, and no row settles whether the day or the month comes first. Send the file again with ?dateOrder=dmy or ?dateOrder=mdy.`;
  return asking('date-order', cause, unclear.row, column);
}
