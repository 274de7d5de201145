import { fileTypeFromBuffer } from 'file-type';
import { fileFault, type Read } from '../file-fault.ts';
import type { ImportOptions } from '../options.ts';
import { sheetOfCsv } from './csv.ts';
import type { Sheet } from './sheet.ts';
import { decode } from './text.ts';
import { sheetsOfWorkbook } from './workbook.ts';

/** A plain zip may be a workbook whose parts are in an unusual order. */
const WORKBOOKS = ['xlsx', 'xlsm', 'xltx', 'zip'];

/** What people send by mistake. Anything else is read as text, since a CSV file may start like a bitmap ("BM") by chance. */
const MISTAKES: Record<string, string> = {
  cfb: 'an old Office file (.xls or .doc), or a workbook with a password',
  ods: 'an OpenDocument spreadsheet (.ods)',
  docx: 'a Word document (.docx)',
  pdf: 'a PDF',
  rtf: 'a rich text document (.rtf)',
  xml: 'XML',
  gz: 'compressed with gzip',
  png: 'an image (.png)',
  jpg: 'an image (.jpg)',
};

/** The tables in a file of any kind that is taken, or what was sent instead. */
export async function sheetsIn(bytes: Uint8Array, options: ImportOptions): Promise<Read<Sheet[]>> {
  const chosen = options.columns ?? {};
  const kind = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (kind && WORKBOOKS.includes(kind.ext)) return sheetsOfWorkbook(bytes, chosen, options.sheet);
  const mistake = kind && MISTAKES[kind.ext];
  if (mistake) return fileFault(`The file is ${mistake}. Save it as CSV or as .xlsx, and send that.`);

  const text = decode(bytes, options.encoding);
  const sheet = text.faults ? text : sheetOfCsv(text.value, chosen);
  return sheet.faults ? sheet : { value: [sheet.value] };
}
