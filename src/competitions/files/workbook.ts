import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { listed } from '../../text/words.ts';
import { isHeader, type Chosen } from './columns.ts';
import { fileFault, pastLimit, quoted, type Read } from './file-fault.ts';
import { unescaped } from './formulas.ts';
import { headerAmong, isFilled, MAX_BYTES, type Sheet } from './sheet.ts';

const LAST_ROW = 2 ** 20;
const DAMAGED = 'The workbook is damaged. Open it in a spreadsheet, and save it again as .xlsx or CSV.';

/** The parts that hold cells. Pictures are never unpacked, and no part grows past the size that it declares. */
function unpack(bytes: Uint8Array): Read<Unzipped> {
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
  if (parts['xl/workbook.xml']) return { value: parts };
  return fileFault('The file is a zip archive. Unpack it, and send the CSV or .xlsx file from inside.');
}

/** The library fills in every cell up to the furthest, so one far-off cell could take all the memory. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [1, 1];
  for (const [tag] of xml.matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*>/g)) {
    const [, letters = '', digits = '0'] = /\sr\s*=\s*["']([A-Z]*)([^"']*)/.exec(tag) ?? [];
    if (!(Number(digits) <= LAST_ROW)) return Infinity;
    if (letters === '' || tag.endsWith('/>')) continue;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** A cell as a CSV file would have it. A time with no date falls in 1899. */
function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return unescaped(String(cell ?? '').trim());
  const [date = '', time = ''] = (cell.toJSON() ?? '#NUM!').split('T');
  return date.startsWith('1899') ? time.slice(0, 8) : date;
}

type NamedSheet = Sheet & { readonly name: string };

async function sheetsIn(bytes: Uint8Array): Promise<Read<NamedSheet[]>> {
  const parts = unpack(bytes);
  if (parts.faults) return parts;
  const texts = Object.entries(parts.value).map(([name, part]) => [name, strFromU8(part)] as const);
  if (texts.reduce((sum, [, xml]) => sum + cellsSpanned(xml), 0) > MAX_BYTES)
    return pastLimit('The workbook has cells far outside its table. Delete them, or save it as CSV.');
  // The library reads an error such as #REF! as an empty cell, which would pass for a match not yet played.
  const checked = texts.map(([name, xml]) => [name, strToU8(xml.replace(/(<c\s[^<>]*\bt=)"e"/g, '$1"str"'))]);
  const sheets = await readWorkbook(new Blob([zipSync(Object.fromEntries(checked), { level: 0 })]));
  return {
    value: sheets.map(({ sheet, data }) => ({
      name: sheet,
      delimiter: ',',
      rows: data.map((cells, index) => ({ row: index + 1, cells: cells.map(textOf) })).filter(isFilled),
    })),
  };
}

/** The sheet that is `wanted`, or else the first that has a header. `names` are those of all the sheets. */
export async function sheetOfWorkbook(
  bytes: Uint8Array,
  chosen: Chosen,
  wanted: string | undefined,
): Promise<Read<NamedSheet & { readonly names: string[] }>> {
  const all = await sheetsIn(bytes).catch(() => fileFault(DAMAGED));
  if (all.faults) return all;
  const names = all.value.map(({ name }) => name);
  if (wanted !== undefined && !names.includes(wanted))
    return fileFault(`No sheet is called ${quoted(wanted)}. The sheets are ${listed(names.map(quoted))}.`);
  const tables = all.value.flatMap((sheet) => {
    const header = sheet.name === (wanted ?? sheet.name) && headerAmong(sheet.rows, chosen);
    return header ? [{ ...sheet, names, rows: sheet.rows.slice(sheet.rows.indexOf(header)) }] : [];
  });
  const value = tables.find(({ rows }) => isHeader(rows[0]?.cells ?? [], chosen)) ?? tables[0];
  return value ? { value } : fileFault('The workbook is empty, or has no table with a row of headings.');
}
