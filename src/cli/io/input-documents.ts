import { parseJson } from '../../text/json.ts';
import type { Read } from '../../text/read.ts';
import { bytesOf, readInput, STANDARD_INPUT } from './input-file.ts';
import { peeked, readLines, unzipped } from './input-lines.ts';

/** A line that is not blank. If the file breaks off, a last line says why. */
export type Line = Read<string> & { readonly number: number };

type Documents =
  | { readonly whole: Read<string>; readonly lines?: never }
  | { readonly whole?: never; readonly lines: AsyncIterable<Line> };

async function* numbered(lines: AsyncIterable<string>): AsyncGenerator<Line> {
  let number = 1;
  try {
    for await (const value of lines) {
      if (value.trim() !== '') yield { number, value };
      number += 1;
    }
  } catch (error) {
    yield { number, why: (error as Error).message.replace(/^C(.*)\.$/s, 'c$1') };
  }
}

/** Any line of an indented document may be a whole object too, but only a document has a `format`. */
function isDocument(line: Line): boolean {
  const parsed = line.why === undefined ? parseJson(line.value) : line;
  return parsed.why === undefined && 'format' in Object(parsed.value);
}

/**
 * Reads a file that is one JSON document, or has one on each line. The first two lines tell which, unless `each` is
 * set. Lines are read as they are asked for, so a file of them may be of any size.
 */
export async function readDocuments(file: string, each = false): Promise<Documents> {
  if (file === STANDARD_INPUT && process.stdin.isTTY) return { whole: await readInput(file) };
  if (each) return { lines: numbered(readLines(file)) };

  // A pipe can be read only once, so its start is kept until it is known to be lines.
  const source = bytesOf(file)[Symbol.asyncIterator]();
  let start: Promise<IteratorResult<Buffer>>[] | undefined = [];
  const keeping = (): Promise<IteratorResult<Buffer>> => {
    const next = source.next();
    start?.push(next);
    return next;
  };
  const lines = numbered(readLines(file, { [Symbol.asyncIterator]: () => ({ next: keeping }) }));
  const { head, all } = await peeked(lines, ({ length }) => length === 2);
  if (head.length === 2 && head.some(isDocument)) {
    start = undefined;
    return { lines: all };
  }
  // Unzipping reads ahead, and whatever it takes joins the same queue.
  const again = (): Promise<IteratorResult<Buffer>> => start?.shift() ?? source.next();
  return { whole: await readInput(file, unzipped({ [Symbol.asyncIterator]: () => ({ next: again }) })) };
}
