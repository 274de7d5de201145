import { mayBeCode } from '../cells/names.ts';
import { areFromOneSide } from '../columns/sides.ts';
import {
  faultAt,
  pastLimit,
  quoted,
  Unreadable,
  type Failure,
  type Read,
  type RowAddress,
} from '../file-fault.ts';
import type { ImportOptions } from '../options.ts';
import type { Sheet } from '../sheets/sheet.ts';
import { dated, isYearless, type Row } from './dating.ts';
import { mirroredRows } from './mirrored.ts';
import { RowReader, type AdjustmentRow, type SkippedRow, type UndatedRow } from './row-reader.ts';
import { tableOf, type Layout, type Table, type Tabled } from './table.ts';

export interface ResultsFile {
  readonly rows: readonly Row[];
  readonly adjustments: readonly AdjustmentRow[];
  readonly skipped: readonly SkippedRow[];
  readonly idColumn: string | null;
  /** How many rows have a date with no year, and so are left undated. */
  readonly yearless: number;
}

const MAX_ROWS = 20_000;
const MAX_FAULTS = 100;

interface Rows {
  readonly matches: UndatedRow[];
  readonly adjustments: AdjustmentRow[];
  readonly skipped: SkippedRow[];
}

/** Rows that cannot be read at all come first. After those, one question is asked at a time, with all its rows. */
function failureOf(unread: readonly [RowAddress, Unreadable][]): Failure {
  const asked = (error: Unreadable): string => JSON.stringify(error.question ?? null);
  const [, first] = unread.find(([, { question }]) => !question) ?? unread[0] ?? [];
  const alike = unread.filter(([, error]) => first && asked(error) === asked(first));
  return {
    faults: alike.map(([address, { message, column }]) => faultAt(address, message, column)),
    question: first?.question,
  };
}

export function readRows(table: Table, body: Tabled['body'], sheet?: string): Read<Rows> {
  const rows: Rows = { matches: [], adjustments: [], skipped: [] };
  const unread: [RowAddress, Unreadable][] = [];
  for (const source of body) {
    try {
      const read = { ...new RowReader(table, source).read(), ...(sheet !== undefined && { sheet }) };
      if ('points' in read) rows.adjustments.push(read);
      else if ('cause' in read) rows.skipped.push(read);
      else rows.matches.push(read);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      if (unread.push([{ row: source.row, sheet }, error]) === MAX_FAULTS) break;
    }
  }
  return unread.length > 0 ? failureOf(unread) : { value: rows };
}

/** The rows with a code for a place, such as `W49`. A code is a name if it has a result, or if all the names are like it. */
function rowsWithCodes(rows: readonly Row[]): Map<Row, string> {
  const namesIn = ({ home, away }: Row): string[] => (away === null ? [home] : [home, away]);
  const played = new Set(rows.filter(({ scoreline, bye }) => scoreline ?? bye).flatMap(namesIn));
  if (rows.flatMap(namesIn).every(mayBeCode)) return new Map();
  return new Map(
    rows.flatMap((row) => {
      const code = namesIn(row).find((name) => mayBeCode(name) && !played.has(name));
      return code ? [[row, `${quoted(code)} is not an entrant yet.`] as const] : [];
    }),
  );
}

/** Reads one or more sheets as one file. The layout is that of the sheet which failed, or else of the first. */
export function readSheets(
  sheets: readonly Sheet[],
  options: ImportOptions,
): Read<ResultsFile> & { layout?: Layout } {
  const tables = sheets.map((sheet) => tableOf(sheet, options));
  const count = tables.reduce((sum, { body }) => sum + body.length, 0);
  if (count > MAX_ROWS)
    return pastLimit(
      `The limit is ${MAX_ROWS.toLocaleString('en')} rows, and this file has ${count.toLocaleString('en')}.`,
    );
  const all: Rows[] = [];
  for (const [index, table] of tables.entries()) {
    const sheet = sheets.length > 1 ? sheets[index]?.name : undefined;
    const read = table.faults ? table : readRows(table.value, table.body, sheet);
    if (read.faults)
      return {
        faults: read.faults.map((fault) => ({ ...fault, sheet })),
        question: read.question,
        layout: table.layout,
      };
    all.push(read.value);
  }

  const layout = tables[0]?.layout;
  const undated = all.flatMap(({ matches }) => matches);
  const rows = dated(undated, options, layout?.columns.date ?? null);
  if (rows.faults) return { ...rows, layout };
  const isFromOneSide = tables.some((table) => !table.faults && areFromOneSide(table.value.sides));
  const mirrors = mirroredRows(rows.value, isFromOneSide, options.mergeMirrored);
  if (mirrors.faults) return { ...mirrors, layout };

  const left = rowsWithCodes(rows.value);
  for (const [row, earlier] of mirrors.value)
    left.set(row, `It is the match of row ${earlier.row}, from the other side.`);
  return {
    layout,
    value: {
      rows: rows.value.filter((row) => !left.has(row)),
      adjustments: all.flatMap(({ adjustments }) => adjustments),
      skipped: [
        ...all.flatMap(({ skipped }) => skipped),
        ...[...left].map(([{ row, sheet }, cause]) => ({ row, sheet, cause })),
      ],
      idColumn: layout?.columns.id ?? null,
      yearless: options.year ? 0 : undated.filter(isYearless).length,
    },
  };
}
