import { entrantKey } from '../names.ts';
import { sameScoreline, type Bye, type Scoreline } from '../outcome.ts';
import { readId, readName, readReason, readRound } from './cells.ts';
import type { Field } from './columns.ts';
import { DATE_ORDERS, readDate, type DateOrder, type Readings } from './dates.ts';
import { fileFault, quoted, Unreadable, type FileFault, type Read } from './file-fault.ts';
import { outcomeOf, readOutcome, readResult, readScore, type CellResult } from './scores.ts';
import { sheetOf, type SheetRow, type Sheet } from './sheet.ts';
import { decode } from './text.ts';

/** One match or bye of a results file. */
export interface Row {
  readonly row: number;
  readonly id: string | null;
  readonly round: number | null;
  readonly date: string | null;
  readonly home: string;
  readonly away: string | null;
  readonly bye: Bye | null;
  readonly scoreline: Scoreline | null;
}

/** A row that gives a penalty or a bonus. */
export interface AdjustmentRow {
  readonly row: number;
  readonly entrant: string;
  readonly points: number;
  readonly reason: string;
}

export interface ResultsFile {
  readonly rows: readonly Row[];
  readonly adjustments: readonly AdjustmentRow[];
  readonly ignoredColumns: readonly string[];
  readonly idColumn: string | null;
}

type Undated = Omit<Row, 'date'> & { readonly dates: Readings | null };

const MAX_FAULTS = 100;

export function readResults(bytes: Uint8Array, dateOrder?: DateOrder, encoding?: string): Read<ResultsFile> {
  const text = decode(bytes, encoding);
  const sheet = text.faults ? text : sheetOf(text.value);
  if (sheet.faults) return sheet;
  const { columns, body } = sheet.value;
  const heading = (field: Field): string | null => columns.headings[columns.places.get(field) ?? -1] ?? null;

  const faults: FileFault[] = [];
  const rows: Undated[] = [];
  const adjustments: AdjustmentRow[] = [];
  for (const source of body) {
    const reader = new RowReader(sheet.value, source);
    try {
      const read = reader.read();
      if ('points' in read) adjustments.push(read);
      else rows.push(read);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      faults.push({ row: source.row, column: reader.field && heading(reader.field), cause: error.message });
      if (faults.length === MAX_FAULTS) break;
    }
  }
  if (faults.length > 0) return { faults };

  const order = orderOf(rows, dateOrder, heading('date'));
  if (order.faults) return order;
  const dated = rows.map(({ dates, ...row }) => ({ ...row, date: dates?.[order.value] ?? null }));
  return { value: { rows: dated, adjustments, ignoredColumns: columns.ignored, idColumn: heading('id') } };
}

const FIRST = { dmy: 'day', mdy: 'month' };

/** Whether the day or the month comes first: as the caller says, or as some row proves. */
function orderOf(
  rows: readonly Undated[],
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
  return fileFault(cause, unclear.row, column);
}

class RowReader {
  /** The field being read, which is where any `Unreadable` came from. */
  field: Field | null = null;

  constructor(
    private readonly sheet: Sheet,
    private readonly source: SheetRow,
  ) {}

  read(): Undated | AdjustmentRow {
    const stray = this.source.cells.slice(this.sheet.columns.headings.length).find((cell) => cell !== '');
    if (stray)
      throw new Unreadable(
        `${quoted(stray)} is past the last column. Put quotes round a cell that holds the delimiter.`,
      );
    const names = [this.#cell('home', readName), this.#cell('away', readName)];
    if (names.every((name) => name === null))
      this.#fail('home', 'The row names nobody. If it is a note or a total, delete it.');
    const id = this.#cell('id', readId);
    const round = this.#cell('round', readRound);
    const dates = this.#cell('date', readDate);
    const { bye, outcome, scores = null } = this.#said();
    const known = { row: this.source.row, id, round, dates };

    const points = this.#cell('points', (cell) => readScore(cell, this.sheet.delimiter));
    if (points !== null) {
      if (names[1] ?? bye ?? outcome ?? scores)
        this.#fail('points', 'An adjustment needs a row of its own, with one name and no result.');
      return {
        row: known.row,
        entrant: names[0] ?? this.#fail('home', 'A name is missing.'),
        points,
        reason:
          this.#cell('reason', readReason) ??
          this.#fail('reason', 'An adjustment needs an "adjustment reason".'),
      };
    }
    if (bye) {
      const [home, other] = names.filter(
        (name, side) => name && !(side > 0 && /^(?:bye|\p{Pd}+)$/iu.test(name)),
      );
      if (other) this.#fail('away', `A result of ${bye} means no opponent, but ${quoted(other)} is named.`);
      return {
        ...known,
        home: home ?? this.#fail('home', 'A name is missing.'),
        away: null,
        bye,
        scoreline: null,
      };
    }
    const home = names[0] ?? this.#fail('home', 'A name is missing.');
    const away =
      names[1] ?? this.#fail('away', 'There is no opponent, so the result must be bye, half-bye or absent.');
    if (entrantKey(home) === entrantKey(away)) this.#fail('away', `${quoted(away)} is on both sides.`);
    const decided = outcome ?? (scores && outcomeOf(scores));
    return { ...known, home, away, bye: null, scoreline: decided && { outcome: decided, scores } };
  }

  #said(): CellResult {
    const { delimiter } = this.sheet;
    const result = this.#cell('result', (cell) => readResult(cell, delimiter));
    const home = this.#cell('homeScore', (cell) => readScore(cell, delimiter));
    const away = this.#cell('awayScore', (cell) => readScore(cell, delimiter));
    if ((home === null) !== (away === null))
      this.#fail(home === null ? 'homeScore' : 'awayScore', 'One side has a score, and the other has none.');
    const apart = home === null || away === null ? undefined : { home, away };
    if (
      apart &&
      result?.scores &&
      !sameScoreline({ outcome: 'draw', scores: apart }, { outcome: 'draw', scores: result.scores })
    )
      this.#fail('result', `It disagrees with the two score columns, which say ${home}-${away}.`);
    const ruling = this.#cell('outcome', readOutcome);
    return { ...(ruling ?? result), scores: apart ?? result?.scores };
  }

  #cell<Value>(field: Field, read: (cell: string) => Value): Value | null {
    this.field = field;
    const cell = this.source.cells[this.sheet.columns.places.get(field) ?? -1];
    return cell ? read(cell) : null;
  }

  #fail(field: Field, cause: string): never {
    this.field = field;
    throw new Unreadable(cause);
  }
}
