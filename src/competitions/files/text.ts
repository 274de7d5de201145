import iconv from 'iconv-lite';
import { flawed, type Read } from './flaw.ts';

const NOT_TEXT = [
  { mark: [0x50, 0x4b, 0x03, 0x04], what: 'a workbook (.xlsx or .ods) or a zip file' },
  { mark: [0xd0, 0xcf, 0x11, 0xe0], what: 'an Excel workbook (.xls)' },
  { mark: [0x25, 0x50, 0x44, 0x46], what: 'a PDF' },
  { mark: [0x1f, 0x8b], what: 'compressed' },
];

/** A file's text, with every line ending as `\n`. */
export function decode(bytes: Uint8Array): Read<string> {
  const startsWith = (mark: readonly number[]): boolean => mark.every((byte, index) => bytes[index] === byte);
  const other = NOT_TEXT.find(({ mark }) => startsWith(mark));
  if (other) return flawed(`The file is ${other.what}. Save it as CSV, and send that.`);

  const marked = startsWith([0xef, 0xbb, 0xbf]);
  const wide = startsWith([0xff, 0xfe])
    ? 'utf-16le'
    : startsWith([0xfe, 0xff])
      ? 'utf-16be'
      : unmarkedUtf16(bytes);
  const asUtf8 = iconv.decode(bytes, 'utf-8');
  // Windows-1252 text almost never happens to hold a valid UTF-8 sequence, so one of those settles it.
  const isUtf8 =
    marked || !asUtf8.includes('\uFFFD') || /[^\0-\x7F\uFFFD]/.test(asUtf8) || holdsReplacement(bytes);
  const decoded = wide ? iconv.decode(bytes, wide) : isUtf8 ? asUtf8 : iconv.decode(bytes, 'windows-1252');
  // Old DOS programs end a file with Ctrl-Z.
  const text = decoded
    .toWellFormed()
    .replace(/\r{0,2}\n|\r/g, '\n')
    .replaceAll('\x1A', '');

  const broken = text.search(/[\0\uFFFD]/);
  if (broken < 0) return { value: text };
  return flawed(
    'It holds bytes that are not text in the encoding of the rest of the file. Retype them, and save the file as UTF-8.',
    text.slice(0, broken).split('\n').length,
  );
}

/** In UTF-16, every other byte of a plain letter is zero. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const start = [...bytes.subarray(0, 400)];
  const zeros = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) <= start.length / 8) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** True when an earlier program has already replaced a letter with U+FFFD. */
function holdsReplacement(bytes: Uint8Array): boolean {
  return bytes.some((byte, index) => byte === 0xef && bytes[index + 1] === 0xbf && bytes[index + 2] === 0xbd);
}
