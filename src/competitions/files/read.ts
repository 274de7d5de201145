import { listed } from '../../text/words.ts';
import { namesBothSides } from './columns/sides.ts';
import { fileFault, quoted, type Failure, type Read } from './file-fault.ts';
import { combined, type ImportOptions } from './options.ts';
import { fits, toRemember, type Remembered } from './remembered.ts';
import { preview, withPreviews } from './rows/previews.ts';
import { readSheets, type ResultsFile } from './rows/read.ts';
import { tableOf, type Layout } from './rows/table.ts';
import type { Sheet } from './sheets/sheet.ts';
import { sheetsIn } from './sheets/upload.ts';

/** A file or its faults, and either way as much as is known of how it is laid out. */
export type Reading = Read<ResultsFile> & {
  /** Those that were given, with those that were remembered for this layout. */
  readonly options: ImportOptions;
  readonly layout?: Layout | undefined;
  readonly workbook?: { readonly sheet: string | undefined; readonly sheets: readonly string[] } | undefined;
  readonly remembered?: Remembered | undefined;
};

/** A workbook with more sheets of results is still read, whole or by `sheet`. */
const MOST_OFFERED = 30;

const namesOf = (sheets: readonly Sheet[]): string[] => sheets.flatMap(({ name }) => name ?? []);

/** The sheets whose headings name two sides, or failing that, all that hold a table. */
function withResults(sheets: readonly Sheet[], { columns = {} }: ImportOptions): Sheet[] {
  const headed = sheets.filter(
    ({ rows }) => rows.length > 1 && namesBothSides(rows[0]?.cells ?? [], columns),
  );
  return headed.length > 0 ? headed : sheets.filter(({ rows }) => rows.length > 0);
}

function askWhichSheet(sheets: readonly Sheet[], options: ImportOptions): Failure {
  const offered = sheets.slice(0, MOST_OFFERED).map((sheet) => ({
    label: `Only ${quoted(sheet.name ?? '')}`,
    options: { sheet: sheet.name },
    readings: (preview(sheet, options) ?? []).map((reading) => ({ ...reading, sheet: sheet.name })),
  }));
  const all = {
    label: 'All of them',
    options: { allSheets: true },
    readings: offered.flatMap(({ readings }) => readings.slice(0, 1)),
  };
  return {
    ...fileFault(
      `Several sheets hold results: ${listed(namesOf(sheets).slice(0, MOST_OFFERED).map(quoted))}. Name one with ?sheet=, or read them all with ?allSheets=true.`,
    ),
    question: { topic: 'sheet', answers: [...offered, all] },
  };
}

export function readTables(all: readonly Sheet[], options: ImportOptions): Reading {
  const candidates = withResults(all, options);
  const isNamed = options.sheet !== undefined && all[0]?.name !== undefined;
  const sheets = isNamed
    ? all.filter(({ name, rows }) => name === options.sheet && rows.length > 0)
    : candidates;
  const workbook = all[0]?.name === undefined ? undefined : { sheet: sheets[0]?.name, sheets: namesOf(all) };
  const known = { options, workbook };
  if (sheets.length === 0) return { ...known, ...fileFault('The workbook is empty, or has no table.') };
  if (sheets.length > 1 && !options.allSheets) return { ...known, ...askWhichSheet(sheets, options) };

  const { layout, ...read } = readSheets(sheets, options);
  if (read.faults) return { ...known, layout, ...withPreviews(read, sheets, options) };
  return {
    ...known,
    layout,
    ...read,
    remembered: layout && toRemember(layout, namesOf(candidates), options),
  };
}

/** What was chosen for this layout before, less whatever no longer applies. Undefined for another layout. */
function recalled(
  earlier: Remembered,
  sheets: readonly Sheet[],
  given: ImportOptions,
): ImportOptions | undefined {
  const { sheet, allSheets, columns = {}, ...rest } = earlier.options;
  const candidates = withResults(sheets, earlier.options);
  const first = candidates.find(({ name }) => name === (given.sheet ?? sheet)) ?? candidates[0];
  if (!first) return undefined;
  const { layout } = tableOf({ ...first, rows: first.rows.slice(0, 50) }, earlier.options);
  const headings = layout.allColumns.map(({ heading }) => heading);
  if (!fits(earlier, headings)) return undefined;
  // A sheet that has been added since must not be passed over unasked.
  const hasSameSheets = namesOf(candidates).join('\n') === earlier.sheets.join('\n');
  const isSheetGiven = given.sheet !== undefined || given.allSheets !== undefined;
  // "No column holds that" was said of other columns, or of one that was blank and may have been filled in since.
  const hasSameHeadings = headings.join('\n') === earlier.headings.join('\n');
  const stillHolds = (field: string, ref: string): boolean =>
    ref !== '' || (hasSameHeadings && field !== 'result');
  const reassigned = Object.values(given.columns ?? {}).filter(Boolean);
  return {
    ...rest,
    ...(!isSheetGiven && { allSheets, sheet: hasSameSheets ? sheet : undefined }),
    columns: Object.fromEntries(
      Object.entries(columns).filter(([field, ref]) => stillHolds(field, ref) && !reassigned.includes(ref)),
    ),
  };
}

/** Reads a results file of any kind that is taken. `earlier` is what the competition remembers of other imports. */
export async function readResults(
  bytes: Uint8Array,
  given: ImportOptions = {},
  earlier: readonly Remembered[] = [],
): Promise<Reading> {
  // Most layouts part the bytes into cells in the same way.
  const parsed = new Map<string, Read<Sheet[]>>();
  async function parse({ columns, encoding }: ImportOptions): Promise<Read<Sheet[]>> {
    const key = JSON.stringify([columns, encoding]);
    const sheets = parsed.get(key) ?? (await sheetsIn(bytes, { columns, encoding, sheet: given.sheet }));
    parsed.set(key, sheets);
    return sheets;
  }

  for (const each of earlier) {
    const sheets = await parse(combined(each.options, given));
    const options = !sheets.faults && recalled(each, sheets.value, given);
    if (!options || sheets.faults) continue;
    const reading = readTables(sheets.value, combined(options, given));
    if (!reading.faults || reading.question || !options.dateOrder) return reading;
    // The file's own dates may prove the other order now.
    return readTables(sheets.value, combined({ ...options, dateOrder: undefined }, given));
  }
  const sheets = await parse(given);
  return sheets.faults ? { ...sheets, options: given } : readTables(sheets.value, given);
}
