import { readDate } from '../cells/dates.ts';
import { readSide } from '../cells/names.ts';
import { roundReader, type RoundLabel } from '../cells/round-labels.ts';
import { plain } from '../cells/scores.ts';
import { cellIn, columnsIn, holds, isPosition, type Column } from '../columns/column.ts';
import { ColumnChooser, type Columns } from '../columns/columns.ts';
import type { Field } from '../columns/headings.ts';
import { isData } from '../columns/proposals.ts';
import { areColours, firstSide, namesBothSides, type Sides } from '../columns/sides.ts';
import { faultAt, fileFault, type Failure, type Read } from '../file-fault.ts';
import type { ImportOptions } from '../options.ts';
import { MAX_COLUMNS, type Sheet, type SheetRow } from '../sheets/sheet.ts';
import {
  holdsResults,
  outcomeSource,
  resultSource,
  scoresSource,
  winnerSource,
  type Source,
  type Style,
} from './sources.ts';
import { witnessIn, witnessInPair } from './witnesses.ts';

/** What the rows of one sheet share. */
export interface Table {
  readonly width: number;
  readonly fields: ReadonlyMap<Field, Column>;
  readonly sides: Sides;
  readonly sources: readonly Source[];
  readonly style: Style;
  readonly options: ImportOptions;
  readonly readRound: (cell: string) => RoundLabel;
  readonly readDate: typeof readDate;
  readonly readSide: typeof readSide;
}

/** How a sheet's columns were taken, for the organiser to check. */
export interface Layout {
  readonly allColumns: readonly { ref: string; heading: string; example: string }[];
  readonly columns: Partial<Record<Field, string>>;
  readonly ignoredColumns: readonly string[];
}

export type Tabled = Read<Table> & { readonly body: readonly SheetRow[]; readonly layout: Layout };

/** A file repeats each name, date and round many times, and they are slow to read. */
function cached<Value>(read: (cell: string) => Value): (cell: string) => Value {
  const known = new Map<string, Value>();
  return (cell) => {
    const value = known.get(cell) ?? read(cell);
    known.set(cell, value);
    return value;
  };
}

/** Whether the first row is headings. Undefined if nothing shows it. */
function startsWithHeader(
  { rows: [first, ...rest] }: Sheet,
  { columns = {} }: ImportOptions,
): boolean | undefined {
  const cells = first?.cells.slice(0, MAX_COLUMNS) ?? [];
  if (namesBothSides(cells, columns)) return true;
  const below = columnsIn(cells, rest);
  const aboveData = below.filter((column) => holds(column, isData) && column.heading !== '');
  if (aboveData.length > 0) return !aboveData.every(({ heading }) => isData(heading));
  const recurs = (cell: string): boolean => below.some(({ values }) => values.includes(cell));
  return cells.some((cell) => isData(cell) || recurs(cell)) ? false : undefined;
}

function askIfHeader(first: SheetRow): Failure {
  return {
    faults: [faultAt(first, 'This row could be headings, or a match.')],
    question: {
      topic: 'header',
      answers: [
        { label: 'It is headings', options: { header: true } },
        { label: 'It is a match', options: { header: false } },
      ],
    },
  };
}

/** A score reads in the order of the columns, but in chess 1-0 is White's win wherever White stands. */
function askIfChess({ sides, results }: Columns, body: readonly SheetRow[]): Failure | undefined {
  const chess = results.find((column) => holds(column, (cell) => /^(?:1-0|0-1|½-½)$/.test(plain(cell))));
  if (!chess || !areColours(sides) || firstSide(sides) === 'home') return undefined;
  const decisive = body.filter((row) => /^(?:1-0|0-1)$/.test(plain(cellIn(row, chess))));
  const cause = "Black's column comes first, so the first figure could be Black's or White's.";
  const answers = [
    { label: "White's figure comes first", options: { scoreOrder: 'home-first' } },
    { label: "Black's figure comes first", options: { scoreOrder: 'columns' } },
  ] as const;
  const faults = decisive.map((row) => faultAt(row, cause, chess.ref));
  return faults.length > 0 ? { faults, question: { topic: 'result', answers } } : undefined;
}

function sourcesIn(
  columns: Columns,
  fields: Table['fields'],
  style: Style,
  body: readonly SheetRow[],
): Source[] {
  const { sides, scores, results, otherPairs, others } = columns;
  const [outcome, winner] = [fields.get('outcome'), fields.get('winner')];
  const named = winner && !sides.byWinner ? winnerSource(winner, style) : undefined;
  const given = [
    ...results.map((column) => resultSource(column, style)),
    ...(outcome ? [outcomeSource(outcome, style)] : []),
  ];
  const readable = given.filter(({ column }) => holdsResults(column, style, body));
  // With nothing else to go by, cells that cannot be read are faults, and not notes.
  const hasOtherResults = Boolean(scores ?? named) || sides.byWinner || readable.length > 0;
  return [
    scores && scoresSource(scores, style),
    ...given.map((source) =>
      readable.includes(source) || !hasOtherResults ? source : witnessIn(source.column, style, body),
    ),
    named,
    ...otherPairs.map((pair) => witnessInPair(pair, style, body)),
    ...others.map((column) => witnessIn(column, style, body)),
  ].filter((source) => source !== undefined);
}

/** Works out how a sheet is laid out. */
export function tableOf(sheet: Sheet, options: ImportOptions): Tabled {
  const [first = { row: 1, cells: [] }] = sheet.rows;
  const hasHeader = options.header ?? startsWithHeader(sheet, options);
  const width = Math.min(
    MAX_COLUMNS,
    sheet.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0),
  );
  const headings = hasHeader === false ? Array<string>(width).fill('') : first.cells.slice(0, MAX_COLUMNS);
  const isHeader = ({ cells }: SheetRow): boolean =>
    headings.every((each, place) => each === (cells[place] ?? ''));
  const body = sheet.rows.filter((row) => !isHeader(row));
  const all = columnsIn(headings, body);
  const chooser = new ColumnChooser(all, first.row, body, options.columns ?? {});
  const columns = chooser.choose();
  const fields = chooser.taken;
  const used = new Set([...fields.values(), ...(columns.faults ? [] : columns.value.results)]);
  const layout = {
    allColumns: all.map(({ ref, heading, values }) => ({
      ref,
      heading,
      example: values[0]?.slice(0, 40).toWellFormed() ?? '',
    })),
    columns: Object.fromEntries([...fields].map(([field, { ref }]) => [field, ref])),
    ignoredColumns: all.filter((each) => each.heading !== '' && !used.has(each)).map(({ ref }) => ref),
  };

  const known = { body, layout };
  if (sheet.unworked) {
    const cause = `The formula in ${sheet.unworked.address} has no value. Open the workbook in a spreadsheet, and save it again.`;
    return { ...known, ...fileFault(cause, sheet.unworked.row) };
  }
  if (columns.faults) return { ...known, ...columns };
  const { sides } = columns.value;
  const byPosition = Object.values(options.columns ?? {}).some((wanted = '') => isPosition(wanted));
  const failure =
    (hasHeader === undefined && byPosition ? askIfHeader(first) : undefined) ??
    (options.scoreOrder ? undefined : askIfChess(columns.value, body));
  if (failure) return { ...known, ...failure };

  const style = {
    sides,
    commaSeparated: sheet.commaSeparated,
    thousands: options.thousands,
    scoreOrder: options.scoreOrder,
  };
  const rounds = fields.get('round') ?? fields.get('roundName');
  return {
    ...known,
    value: {
      width: headings.length,
      fields,
      sides,
      sources: sourcesIn(columns.value, fields, style, body),
      style,
      options,
      readRound: cached(roundReader(body.map((row) => cellIn(row, rounds)))),
      readDate: cached(readDate),
      readSide: cached(readSide),
    },
  };
}
