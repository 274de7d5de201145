import { createScanner } from 'jsonc-parser';
import type { Read } from './read.ts';
import { clipped } from './words.ts';

/**
 * The first name that one object of some valid JSON has twice. Readers disagree on which value counts.
 * The library's scanner is used, since its visitor recurses, and deep nesting would overflow the stack.
 */
function repeatedField(json: string): string | undefined {
  const scanner = createScanner(json, true);
  const objects: Set<string>[] = [];
  let name = '';
  while (scanner.getPosition() < json.length) {
    scanner.scan();
    const first = json[scanner.getTokenOffset()];
    if (first === '{') objects.push(new Set());
    else if (first === '}') objects.pop();
    else if (first === '"') name = scanner.getTokenValue();
    else if (first === ':') {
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

/** Parses JSON in which no object has a field twice. */
export function parseJson(saved: string): Read<unknown> {
  // A byte-order mark goes, and blank lines at the start stay, so that lines are counted as in the file.
  const text = saved.replace(/^\uFEFF+/, '').trimEnd();
  if (text === '') return { why: 'it is empty' };
  try {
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
