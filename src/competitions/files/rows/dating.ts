import { isoDate, type Day } from '../cells/dates.ts';
import { faultAt, type Read } from '../file-fault.ts';
import { DATE_ORDERS, type DateOrder, type ImportOptions } from '../options.ts';
import type { UndatedRow } from './row-reader.ts';

/** One match or bye of a results file. */
export type Row = Omit<UndatedRow, 'dates'> & { readonly date: string | null };

const FIRST = { dmy: 'day', mdy: 'month' };

/** Whether the day or the month comes first: as the caller says, or as some row proves. */
function orderOf(
  rows: readonly UndatedRow[],
  given: DateOrder | undefined,
  column: string | null,
): Read<DateOrder> {
  const against = (order: DateOrder): UndatedRow | undefined =>
    rows.find(({ dates }) => dates && !dates[order]);
  if (given) {
    const row = against(given);
    const cause = `The ${FIRST[given]} cannot come first here, as dateOrder=${given} says.`;
    return row ? { faults: [faultAt(row, cause, column)] } : { value: given };
  }
  const [monthFirst, dayFirst] = DATE_ORDERS.map(against);
  if (monthFirst && dayFirst)
    return {
      faults: [
        faultAt(monthFirst, `The month comes first here, but the day does in row ${dayFirst.row}.`, column),
      ],
    };
  if (monthFirst ?? dayFirst) return { value: monthFirst ? 'mdy' : 'dmy' };

  const unclear = rows.filter(({ dates }) => dates?.dmy?.day !== dates?.mdy?.day);
  if (unclear.length === 0) return { value: 'dmy' };
  const cause =
    'No row settles whether the day or the month comes first. Send the file again with ?dateOrder=dmy or ?dateOrder=mdy.';
  return {
    faults: unclear.map((row) => faultAt(row, cause, column)),
    question: {
      topic: 'date-order',
      answers: [
        { label: 'The day, as in 31/12', options: { dateOrder: 'dmy' } },
        { label: 'The month, as in 12/31', options: { dateOrder: 'mdy' } },
      ],
    },
  };
}

/**
 * The year of each date that lacks one, from that of the earliest. A jump of over six months between neighbours is
 * the turn of a year, whether the file starts with its oldest match or its newest.
 */
function yearsFrom(year: number, days: readonly Day[]): Map<Day, number> {
  let turns = 0;
  const offsets = days.map(({ month }, index) => {
    const jump = month - (days[index - 1]?.month ?? month);
    return (turns -= Math.abs(jump) > 6 ? Math.sign(jump) : 0);
  });
  const earliest = offsets.reduce((least, offset) => Math.min(least, offset), 0);
  return new Map(days.map((day, index) => [day, year + (offsets[index] ?? 0) - earliest]));
}

export function isYearless({ dates }: UndatedRow): boolean {
  return (dates?.dmy ?? dates?.mdy)?.year === null;
}

/** Gives each row its date. One with no year is left undated, unless `year` is given. */
export function dated(
  rows: readonly UndatedRow[],
  { dateOrder, year }: ImportOptions,
  column: string | null,
): Read<Row[]> {
  const order = orderOf(year ? rows : rows.filter((row) => !isYearless(row)), dateOrder, column);
  if (order.faults) return order;
  // Rows with the same text share a reading, and may yet be a year apart.
  const days = rows.map(({ dates }) => dates?.[order.value]).map((day) => day && { ...day });
  const years =
    year &&
    yearsFrom(
      year,
      days.flatMap((day) => (day?.year === null ? day : [])),
    );

  const value: Row[] = [];
  for (const [index, { dates: _, ...row }] of rows.entries()) {
    const day = days[index];
    const itsYear = day && (day.year ?? (years && years.get(day)));
    const date = day && itsYear ? isoDate(day, itsYear) : null;
    if (itsYear && !date) return { faults: [faultAt(row, `There is no such day in ${itsYear}.`, column)] };
    value.push({ ...row, date });
  }
  return { value };
}
