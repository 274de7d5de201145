import { createReadStream } from 'node:fs';
import { decodeText } from '../../text/decode.ts';
import type { Read } from '../../text/read.ts';

export const STANDARD_INPUT = '-';

/** No game comes near this, and an endless pipe must not fill the memory. */
const MAX_MEGABYTES = 256;

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'does not exist',
  EISDIR: 'is a folder',
  EACCES: 'may not be read by this user',
};

export function nameOf(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : file;
}

export function bytesOf(file: string): AsyncIterable<Buffer> {
  return file === STANDARD_INPUT ? process.stdin : createReadStream(file);
}

/** The text of a file, or of standard input. Pass `bytes` if the file is already open. */
export async function readInput(file: string, bytes?: AsyncIterable<Buffer>): Promise<Read<string>> {
  if (file === STANDARD_INPUT && process.stdin.isTTY)
    return { why: 'no file was named, and nothing was piped in' };
  const name = nameOf(file);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of bytes ?? bytesOf(file)) {
      size += chunk.length;
      if (size > MAX_MEGABYTES * 2 ** 20) return { why: `${name} is past the limit of ${MAX_MEGABYTES} MB` };
      chunks.push(chunk);
    }
  } catch (error) {
    return { why: whyUnreadable(file, error) };
  }
  return { value: decodeText(Buffer.concat(chunks)) };
}

function whyUnreadable(file: string, error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return `${nameOf(file)} ${CAUSES[code] ?? `cannot be read (${message})`}`;
}
