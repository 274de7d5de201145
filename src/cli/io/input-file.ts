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

/** The text of a file, or of standard input. */
export async function readInput(file: string): Promise<Read<string>> {
  const piped = file === STANDARD_INPUT;
  if (piped && process.stdin.isTTY) return { why: 'no file was named, and nothing was piped in' };
  const name = piped ? 'standard input' : file;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (piped ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_MEGABYTES * 2 ** 20) return { why: `${name} is past the limit of ${MAX_MEGABYTES} MB` };
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return { why: `${name} ${CAUSES[code] ?? `cannot be read (${message})`}` };
  }
  const text = decodeText(Buffer.concat(chunks));
  return text.why === undefined ? text : { why: `${name} cannot be read, as ${text.why}` };
}
