import { fileTypeFromBuffer } from 'file-type';
import { fileFault } from './file-fault.ts';
import { readResults, readSheet, type ReadOptions, type Reading } from './rows.ts';
import { sheetOfWorkbook } from './workbook.ts';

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

/** Reads a results file of any kind that is taken, or says what was sent instead. */
export async function readUpload(bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
  const kind = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (kind && WORKBOOKS.includes(kind.ext)) {
    const sheet = await sheetOfWorkbook(bytes, options.columns ?? {}, options.sheet);
    if (sheet.faults) return sheet;
    const { name, names } = sheet.value;
    return { ...readSheet(sheet.value, options), workbook: { sheet: name, sheets: names } };
  }

  const mistake = kind && MISTAKES[kind.ext];
  return mistake
    ? fileFault(`The file is ${mistake}. Save it as CSV or as .xlsx, and send that.`)
    : readResults(bytes, options);
}
