import { decodeText } from '../../text/decode.ts';
import { fileFault, type Read } from './file-fault.ts';

const NOT_TEXT = [
  { mark: [0x50, 0x4b, 0x03, 0x04], what: 'a workbook (.xlsx or .ods) or a zip file' },
  { mark: [0xd0, 0xcf, 0x11, 0xe0], what: 'an Excel workbook (.xls)' },
  { mark: [0x25, 0x50, 0x44, 0x46], what: 'a PDF' },
  { mark: [0x1f, 0x8b], what: 'compressed' },
];

/** A file's text, with every line ending as `\n`. */
export function decode(bytes: Uint8Array, encoding?: string): Read<string> {
  const startsWith = (mark: readonly number[]): boolean => mark.every((byte, index) => bytes[index] === byte);
  const other = NOT_TEXT.find(({ mark }) => startsWith(mark));
  if (other) return fileFault(`The file is ${other.what}. Save it as CSV, and send that.`);

  // Old DOS programs end a file with Ctrl-Z.
  const decoded = decodeText(bytes.at(-1) === 0x1a ? bytes.subarray(0, -1) : bytes, encoding);
  if (decoded.why !== undefined)
    return fileFault(`The file cannot be read, as ${decoded.why}. Save it as UTF-8, or name its encoding.`);
  const text = decoded.value
    .toWellFormed()
    .replace(/\r{0,2}\n|\r/g, '\n')
    .replaceAll('\x1A', '');

  const broken = text.search(/[\0\uFFFD]/);
  if (broken < 0) return { value: text };
  return fileFault(
    'It holds bytes that are not text in the encoding of the rest of the file. Retype them, and save the file as UTF-8.',
    text.slice(0, broken).split('\n').length,
  );
}
