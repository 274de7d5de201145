import { decodeText } from '../../text/decode.ts';
import { fileFault, type Read } from './file-fault.ts';

/** A file's text, with every line ending as `\n`. */
export function decode(bytes: Uint8Array, encoding?: string): Read<string> {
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
