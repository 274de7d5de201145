import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { listed } from '../../../text/words.ts';
import { fileFault, pastLimit, quoted, type Read } from '../file-fault.ts';
import { unescaped } from '../formulas.ts';
import type { Chosen } from '../options.ts';
import { isFilled, MAX_BYTES, type Sheet } from './sheet.ts';
import { startAmong } from './start.ts';
import { sheetParts, structureOf, type SheetStructure } from './workbook-structure.ts';

/** The library fills in every cell up to the furthest, so one far-off cell could take all the memory. */
const MAX_ROWS_SPANNED = 70_000;
const MAX_CELLS_SPANNED = 1_000_000;

const WORKBOOK = 'xl/workbook.xml';
const RELATIONSHIPS = 'xl/_rels/workbook.xml.rels';
const EMPTY_SHEET = '<worksheet><sheetData/></worksheet>';
const DAMAGED = 'The workbook is damaged. Open it in a spreadsheet, and save it again as .xlsx or CSV.';

/** Valid XML that the library misreads, each with a spelling of the same that it reads rightly. */
const RESPELLINGS: [RegExp, string][] = [
  [/(\bdate1904=)["']true["']/g, '$1"1"'],
  // It takes an error such as #REF! for an empty cell, and reads an ISO date in the server's time zone.
  [/(<(?:\w+:)?c\s[^<>]*\bt=)["'][ed]["']/g, '$1"str"'],
  // Cells and rows that hold only a style can run to the end of the sheet.
  [/<(?:\w+:)?c\s[^<>]*\/>/g, ''],
  [/<(?:\w+:)?row\s[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, ''],
];

/** The XML parts, by path. Pictures are never unpacked, and no part grows past the size that it declares. */
function unpack(bytes: Uint8Array): Read<Map<string, string>> {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      unpacked += Math.max(size, originalSize);
      return unpacked <= MAX_BYTES;
    },
  });
  if (unpacked > MAX_BYTES)
    return pastLimit(
      'The limit for a results file is 5 MB, and this workbook is more once unpacked. Save it as CSV.',
    );
  if (!parts[WORKBOOK])
    return fileFault('The file is a zip archive. Unpack it, and send the CSV or .xlsx file from inside.');
  const respelt = (part: Uint8Array): string =>
    RESPELLINGS.reduce((xml, [misread, same]) => xml.replace(misread, same), strFromU8(part));
  return { value: new Map(Object.entries(parts).map(([path, part]) => [path, respelt(part)])) };
}

function isTooSpread(structures: readonly SheetStructure[]): boolean {
  let [rows, cells] = [0, 0];
  for (const { extent, merges } of structures) {
    rows += extent.row;
    cells += extent.row * extent.column;
    for (const [from, to] of merges)
      cells += (Math.abs(to.row - from.row) + 1) * (Math.abs(to.column - from.column) + 1);
  }
  // An address that is not a number fails both comparisons.
  return !(rows <= MAX_ROWS_SPANNED && cells <= MAX_CELLS_SPANNED);
}

/** A cell as a CSV file would have it. */
function textOf(cell: unknown): string {
  // As text, three decimals could be taken for thousands.
  if (typeof cell === 'number') return String(cell).replace(/\.\d{3}$/, '$&0');
  if (!(cell instanceof Date)) return unescaped(String(cell ?? '').trim());
  const [date = '', time = ''] = (cell.toJSON() ?? '#NUM!').split('T');
  // A time with no date falls on the day from which the workbook counts.
  return date < '1904-01-02' ? time.slice(0, 8) || date : date;
}

function withMergesFilled(rows: string[][], merges: SheetStructure['merges']): string[][] {
  for (const [from, to] of merges) {
    const text = rows[from.row - 1]?.[from.column - 1] ?? '';
    for (const cells of rows.slice(from.row - 1, to.row)) cells.fill(text, from.column - 1, to.column);
  }
  return rows;
}

async function readSheets(bytes: Uint8Array, wanted: string | undefined): Promise<Read<Sheet[]>> {
  const unpacked = unpack(bytes);
  if (unpacked.faults) return unpacked;
  const parts = unpacked.value;
  const all = sheetParts(parts.get(WORKBOOK) ?? '', parts.get(RELATIONSHIPS) ?? '');
  const shown = all.filter(({ name, hidden }) => !hidden || name === wanted);
  if (wanted !== undefined && !shown.some(({ name }) => name === wanted))
    return fileFault(
      `No sheet is called ${quoted(wanted)}. The sheets are ${listed(shown.map(({ name }) => quoted(name)))}.`,
    );
  if (new Set(all.map(({ path }) => path)).size < all.length) return fileFault(DAMAGED);
  for (const part of all) if (!shown.includes(part)) parts.set(part.path, EMPTY_SHEET);

  const structures = new Map(shown.map(({ name, path }) => [name, structureOf(parts.get(path) ?? '')]));
  if (isTooSpread([...structures.values()]))
    return pastLimit('The workbook has cells far outside its table. Delete them, or save it as CSV.');
  // The library refuses a formula of text that has no value, and does not say where it is.
  for (const { name, path } of shown)
    if (structures.get(name)?.unworked)
      parts.set(path, (parts.get(path) ?? '').replace(/<\/(?:\w+:)?f>(?=\s*<\/)/g, '$&<v/>'));

  const files = Object.fromEntries([...parts].map(([path, xml]) => [path, strToU8(xml)]));
  const sheets = await readWorkbook(new Blob([zipSync(files, { level: 0 })]));
  return {
    value: sheets.flatMap(({ sheet: name, data }) => {
      const structure = structures.get(name);
      if (!structure) return [];
      const texts = data.map((cells) => cells.map(textOf));
      const rows = withMergesFilled(texts, structure.merges).map((cells, index) => ({
        row: index + 1,
        cells,
      }));
      return { name, commaSeparated: false, rows: rows.filter(isFilled), unworked: structure.unworked };
    }),
  };
}

/** The sheets that can be seen, each from the start of its table. A hidden one is read only if it is `wanted`. */
export async function sheetsOfWorkbook(
  bytes: Uint8Array,
  chosen: Chosen,
  wanted: string | undefined,
): Promise<Read<Sheet[]>> {
  const sheets = await readSheets(bytes, wanted).catch(() => fileFault(DAMAGED));
  if (sheets.faults) return sheets;
  return {
    value: sheets.value.map((sheet) => {
      const start = startAmong(sheet.rows, chosen);
      return { ...sheet, rows: start ? sheet.rows.slice(sheet.rows.indexOf(start)) : [] };
    }),
  };
}
