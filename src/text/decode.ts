import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

export const UNICODE = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'];

/** A short file fits dozens of 8-bit encodings, so the detector may choose only among those that the manual names. */
const SUPPORTED = [...UNICODE, 'windows-1252'];

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}

/** The detector's answer. It has none for what it takes to be binary, which includes a title such as "BMW Cup". */
export function encodingOf(bytes: Uint8Array, includeEncodings: string[] = SUPPORTED): string {
  return chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ?? 'utf-8';
}

/** A saved file's text, less its byte-order mark. */
export function decodeText(bytes: Uint8Array, encoding: string = encodingOf(bytes)): string {
  return iconv.decode(bytes, encoding);
}
