import { clipped } from './words.ts';

export type Read<Value> = { value: Value; why?: undefined } | { why: string };

/** JSON starts with an ASCII character, so in UTF-16 with no mark one of its first two bytes is zero. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** Bytes that are not UTF-8 were most likely saved as "ANSI" on Windows. */
function decoded(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this encoding as Latin-1, which has no curly quotes or dashes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** A brace, or a string and the colon that would make it a field's name. */
const TOKEN = /[{}]|("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g;

/** The first name that one object of some valid JSON has twice. Readers disagree on which value counts. */
function repeatedField(json: string): string | undefined {
  const objects: Set<string>[] = [];
  for (const [token, text, colon] of json.matchAll(TOKEN)) {
    if (token === '{') objects.push(new Set());
    else if (token === '}') objects.pop();
    else if (text && colon) {
      const name = String(JSON.parse(text));
      if (objects.at(-1)?.has(name)) return name;
      objects.at(-1)?.add(name);
    }
  }
  return undefined;
}

/** The parser counts characters from the start, and an editor shows lines. */
function located(complaint: string, text: string): string {
  return complaint
    .replace(/\s+/g, ' ')
    .replace(/ (?:in JSON )?at position (\d+).*$/, (_, position: string) => {
      const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
      return ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    });
}

/** Reads JSON however an editor or a shell saved it. `why` says what is wrong with it: "it is empty". */
export function readJson(saved: string | Uint8Array): Read<unknown> {
  let text = '';
  try {
    // A byte-order mark goes, and blank lines at the start stay, so that lines are counted as in the file.
    text = (typeof saved === 'string' ? saved : decoded(saved)).replace(/^\uFEFF+/, '').trimEnd();
    if (text === '') return { why: 'it is empty' };
    const value: unknown = JSON.parse(text);
    const repeated = repeatedField(text);
    if (repeated === undefined) return { value };
    return { why: `one of its objects has the field ${JSON.stringify(clipped(repeated, 40))} twice` };
  } catch (error) {
    return {
      why: `it is not JSON (${located(error instanceof Error ? error.message : String(error), text)})`,
    };
  }
}
