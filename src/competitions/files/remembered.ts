// What a competition remembers of an import, so that the same sheet is read in the same way next week.
import { z } from 'zod';
import { placeOf } from './columns/column.ts';
import { FIELDS } from './columns/headings.ts';
import { DATE_ORDERS, SCORE_ORDERS, type ImportOptions } from './options.ts';
import type { Layout } from './rows/table.ts';

/** A club may keep a sheet for each division, each laid out in its own way. */
const MOST_REMEMBERED = 8;

export const rememberedSchema = z.object({
  /** The headings of all the columns, and the names of those that were read. */
  headings: z.array(z.string()),
  read: z.array(z.string()),
  /** The workbook's sheets that held results. */
  sheets: z.array(z.string()),
  /** Answers that were about particular rows, such as `replace`, are left out. */
  options: z.object({
    columns: z.partialRecord(z.enum(FIELDS), z.string()).optional(),
    header: z.boolean().optional(),
    encoding: z.string().optional(),
    sheet: z.string().optional(),
    allSheets: z.boolean().optional(),
    dateOrder: z.enum(DATE_ORDERS).optional(),
    year: z.number().optional(),
    scoreOrder: z.enum(SCORE_ORDERS).optional(),
    thousands: z.boolean().optional(),
    trust: z.array(z.string()).optional(),
    mergeMirrored: z.boolean().optional(),
    dropCounters: z.boolean().optional(),
  }),
});

export type Remembered = z.infer<typeof rememberedSchema>;

export function toRemember(layout: Layout, sheets: readonly string[], options: ImportOptions): Remembered {
  const headings = layout.allColumns.map(({ heading }) => heading);
  return rememberedSchema.parse({ headings, read: Object.values(layout.columns), sheets, options });
}

/** True if every column that was read before is still there. One that was named by its position must not have moved. */
export function fits({ headings: before, read }: Remembered, headings: readonly string[]): boolean {
  const isUnmoved =
    before.length === headings.length && before.every((each, place) => each === headings[place]);
  return isUnmoved || read.every((ref) => !ref.startsWith('#') && placeOf(headings, ref) >= 0);
}

/** The latest first. It takes the place of what was remembered for the same layout. */
export function remembering(all: readonly Remembered[], latest: Remembered): Remembered[] {
  const hasChoices = Object.values(latest.options).some((value) => value !== undefined);
  const others = all.filter((each) => !fits(each, latest.headings));
  return (hasChoices ? [latest, ...others] : others).slice(0, MOST_REMEMBERED);
}
