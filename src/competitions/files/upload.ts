import { fileTypeFromBuffer } from 'file-type';
import { fileFault } from './file-fault.ts';
import { readResults, readSheet, type ReadOptions, type Reading } from './rows.ts';
import { sheetOfWorkbook } from './workbook.ts';

/** A plain zip may be a workbook whose parts are in an unusual order. */
const WORKBOOKS = ['xlsx', 'xlsm', 'xltx', 'zip'];
/** These hold only text. Other signatures are as short as "BM", and a CSV file may start with one by chance. */
const TEXT_KINDS = ['pdf', 'rtf', 'xml', 'ps', 'ics'];

const DESCRIPTIONS: Record<string, string> = {
  cfb: 'an old Office file (.xls or .doc), or a workbook with a password',
  ods: 'an OpenDocument spreadsheet (.ods)',
  docx: 'a Word document (.docx)',
  pdf: 'a PDF',
  gz: 'compressed with gzip',
};

/** Reads a results file of any kind that is taken, and says what any other is. */
export async function readUpload(bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
  const kind = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (kind && WORKBOOKS.includes(kind.ext)) {
    const sheet = await sheetOfWorkbook(bytes, options.columns ?? {}, options.sheet);
    if (sheet.faults) return sheet;
    const { name, names } = sheet.value;
    return { ...readSheet(sheet.value, options), workbook: { sheet: name, sheets: names } };
  }

  const reading = readResults(bytes, options);
  if (!reading.faults || Object.keys(reading.layout?.columns ?? {}).length > 1) return reading;
  const what =
    kind && (TEXT_KINDS.includes(kind.ext) || bytes.some((byte) => byte < 9))
      ? (DESCRIPTIONS[kind.ext] ??
        `${kind.mime.startsWith('image/') ? 'an image' : kind.mime} (.${kind.ext})`)
      : markupIn(bytes);
  return what ? fileFault(`The file is ${what}. Save it as CSV or as .xlsx, and send that.`) : reading;
}

/** HTML and JSON have no signature. */
function markupIn(bytes: Uint8Array): string | undefined {
  const start = new TextDecoder().decode(bytes.subarray(0, 200)).trimStart();
  if (/^<[!a-z]/i.test(start)) return 'a web page (HTML) or XML';
  return /^(?:\{|\[\s*[[{])/.test(start) ? 'JSON' : undefined;
}
