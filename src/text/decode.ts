import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type { Read } from './read.ts';

export const UNICODE = [
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'utf-32',
  'utf-32-le',
  'utf-32-be',
];

/** A short file fits dozens of 8-bit encodings, so the detector may choose only among those that the manual names. */
const SUPPORTED = [...UNICODE, 'windows-1252'];

/** What an accented letter or a curly quote in UTF-8 becomes in Windows-1252. */
const GARBLED = /[ÂÃ][\u00A0-\u00BF]|â€/;

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}

/** The name of the encoding, as iconv-lite knows it. iconv-lite finds the byte order itself, and more surely. */
export function encodingOf(bytes: Uint8Array, includeEncodings: string[] = SUPPORTED): string {
  const { encoding, mimeType } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  // It names no encoding for unmarked UTF-16 with few words, or for text that starts like a bitmap: "BMW Cup".
  return (encoding ?? (mimeType === 'application/octet-stream' ? 'utf-16' : 'utf-8')).replace(
    /-(sig|le|be)$/i,
    '',
  );
}

/** A saved file's text, less its byte-order mark. */
export function decodeText(bytes: Uint8Array, named?: string): Read<string> {
  const encoding = named ?? encodingOf(bytes);
  const text = iconv.decode(bytes, encoding);
  const garbled = named === undefined && encoding === 'Windows-1252' ? text.search(GARBLED) : -1;
  if (garbled < 0) return { value: text };
  const line = text.slice(0, garbled).split(/\r\n?|\n/).length;
  return { why: `it mixes encodings: line ${line} is in UTF-8, but some other bytes are not` };
}
