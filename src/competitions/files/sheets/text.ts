import { decodeText } from '../../../text/decode.ts';
import { fileFault, type Read } from '../file-fault.ts';

/** A file's text, with every line ending as `\n`. */
export function decode(bytes: Uint8Array, encoding?: string): Read<string> {
  // Old DOS programs end a file with Ctrl-Z.
  const text = decodeText(bytes.at(-1) === 0x1a ? bytes.subarray(0, -1) : bytes, encoding)
    .toWellFormed()
    .replace(/\r{0,2}\n|\r/g, '\n')
    .replaceAll('\x1A', '');

  const broken = text.search(/[\0\uFFFD]/);
  if (broken < 0) return { value: text };
  return fileFault(
    'It holds bytes that are not text in the encoding that the file was read in. Save it as CSV in UTF-8, or name its encoding.',
    text.slice(0, broken).split('\n').length,
  );
}
