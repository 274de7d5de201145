import iconv from 'iconv-lite';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { encodingOf, UNICODE } from '../../text/decode.ts';
import { bytesOf, nameOf, STANDARD_INPUT } from './input-file.ts';
import { causeOf } from './system-error.ts';

/** In characters. It is several times the largest scenario, with all its text escaped. */
const LONGEST_LINE = 32_000_000;
/** A carriage return at the end of a chunk may be half of a pair, so it waits for the next. */
const LINE_END = /\r*\n|\r(?=[^\r\n])/;
/** How much of the start is read to tell its compression and encoding. */
const SAMPLE_BYTES = 4096;
const GZIP = Buffer.from([0x1f, 0x8b]);

/** Reads ahead until `enough` is true. Returns what was read, and the whole sequence from its start. */
export async function peeked<Item>(
  items: AsyncIterable<Item>,
  enough: (head: Item[]) => boolean,
): Promise<{ head: Item[]; all: AsyncIterable<Item> }> {
  const rest = items[Symbol.asyncIterator]();
  const head: Item[] = [];
  for (let next = await rest.next(); !next.done; next = await rest.next()) {
    head.push(next.value);
    if (enough(head)) break;
  }
  async function* all(): AsyncGenerator<Item> {
    yield* head;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { head, all: all() };
}

async function sniffed(
  chunks: AsyncIterable<Buffer>,
): Promise<{ start: Buffer; all: AsyncIterable<Buffer> }> {
  const { head, all } = await peeked(chunks, (some) => Buffer.concat(some).length >= SAMPLE_BYTES);
  return { start: Buffer.concat(head), all };
}

/** The same bytes, less any gzip. */
export async function* unzipped(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const { start, all } = await sniffed(source);
  // The pipeline's error reaches us through its last stream.
  yield* start.indexOf(GZIP) === 0 ? pipeline(all, createGunzip(), () => undefined) : all;
}

async function* textIn(source: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const { start, all } = await sniffed(unzipped(source));
  const decoder = iconv.getDecoder(encodingOf(start, UNICODE));
  for await (const chunk of all) yield decoder.write(chunk);
  yield decoder.end() ?? '';
}

/** The lines of a file or of standard input, of any size, however an editor, a shell or gzip saved it. */
export async function* readLines(file: string, bytes?: AsyncIterable<Buffer>): AsyncGenerator<string> {
  if (file === STANDARD_INPUT && process.stdin.isTTY) throw new Error('Nothing was piped in.');
  let [rest, count] = ['', 0];
  try {
    for await (const text of textIn(bytes ?? bytesOf(file))) {
      rest += text;
      const lines = /[\r\n]/.test(text) ? rest.split(LINE_END) : [rest];
      rest = lines.pop() ?? '';
      count += lines.length;
      yield* lines;
      if (rest.length > LONGEST_LINE) throw new Error(`line ${count + 1} is too long`);
    }
  } catch (error) {
    const zipped = error instanceof Error && 'code' in error && String(error.code).startsWith('Z_');
    const why = zipped ? `its gzip is cut short or damaged after line ${count}` : causeOf(error);
    throw new Error(`Cannot read ${nameOf(file)}: ${why}.`);
  }
  yield rest;
}
