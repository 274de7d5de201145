import { isObject } from '../../engine/record/record.ts';
import { parse } from '../../validation/faults.ts';
import { FORMAT, LINES, PRODUCT, ExportTally, type Closing, type Kind, type ExportEntry } from './format.ts';

/** A line, with its number in the file and its length. */
export type Placed = ExportEntry & { readonly number: number; readonly size: number };

export function refusedAt(number: number, why: string): Error {
  return new Error(`Line ${number}: ${why}`);
}

/** An export's lines, each checked for its shape. It ends without throwing only if the file is whole and unedited. */
export async function* readExport(texts: AsyncIterable<string>): AsyncGenerator<Placed> {
  const tally = new ExportTally();
  let state: 'unopened' | 'open' | 'closed' = 'unopened';
  let [number, last] = [0, 0];
  for await (const text of texts) {
    number += 1;
    if (text.trim() === '') continue;
    if (state === 'closed') throw refusedAt(number, 'Nothing may follow the closing line.');
    const document = jsonIn(text);
    if (state === 'unopened') checkOpening(document, number);
    const { line, written } = lineIn(document, number);
    if (line.kind === 'export' && state === 'open') throw refusedAt(number, 'A second export starts here.');
    // Yield before checking the digest, since a broken chain says more about an edit than a wrong digest does.
    yield { ...line, number, size: text.length };
    if (line.kind === 'end') checkClosing(line.value, tally.close(), number);
    else tally.add(line.kind, written);
    [state, last] = [line.kind === 'end' ? 'closed' : 'open', number];
  }
  if (state === 'unopened') throw new Error('The file is empty.');
  if (state === 'open')
    throw refusedAt(last, 'The file ends here, with no closing line, so it was cut short.');
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's message quotes the line, which may hold a seed.
    return undefined;
  }
}

function checkOpening(document: unknown, number: number): void {
  const opening = isObject(document) ? document.export : undefined;
  if (!isObject(opening) || opening.of !== PRODUCT)
    throw refusedAt(number, 'This is not how a file from "umpire export" starts.');
  const { format } = opening;
  // Any other fault in the opening line is caught by its schema.
  if (typeof format !== 'number' || format <= FORMAT) return;
  throw refusedAt(
    number,
    `The export is in format ${format}, and this release reads none above ${FORMAT}. Upgrade.`,
  );
}

function isKind(name: string): name is Kind {
  return Object.hasOwn(LINES, name);
}

function lineIn(document: unknown, number: number): { line: ExportEntry; written: unknown } {
  if (document === undefined)
    throw refusedAt(number, 'This is not JSON, so the file was cut short or edited.');
  const [[kind, written] = [''], another] = isObject(document) ? Object.entries(document) : [];
  if (another || !isKind(kind)) throw refusedAt(number, 'This is no kind of line that an export has.');
  const parsed = parse<unknown>(LINES[kind], written);
  // The value was parsed by its own kind's schema, which TypeScript cannot follow.
  if (!parsed.faults) return { line: { kind, value: parsed.value } as ExportEntry, written };
  const faults = parsed.faults.slice(0, 3).map(({ pointer, detail }) => `/${kind}${pointer}: ${detail}`);
  throw refusedAt(number, `${faults.join('; ')}.`);
}

function checkClosing(stated: Closing, found: Closing, number: number): void {
  for (const kind of Object.keys(LINES)) {
    const [said, seen] = [stated.counts[kind] ?? 0, found.counts[kind] ?? 0];
    if (said !== seen)
      throw refusedAt(number, `The closing line counts ${said} of "${kind}", and the file has ${seen}.`);
  }
  if (stated.sha256 !== found.sha256)
    throw refusedAt(number, 'The digest does not match the lines before it, so the file was edited.');
}
