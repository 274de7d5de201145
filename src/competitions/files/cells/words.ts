import { withoutAccents } from './month-names.ts';

/** No phrase that bears on a result is looked for further into a cell than this. */
const MOST_READ = 300;

/** A cell's words and numbers, in lower case, with single spaces between them. */
export function wordsOf(cell: string): string {
  return withoutAccents(cell.slice(0, MOST_READ))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** True for what people and programs write where a value is not known yet. */
export function isUnknown(cell: string): boolean {
  return /^(?:\p{Pd}{1,3}|[*.]|\?+|n\/?a|null|nan|none|tb[acd])$/iu.test(cell);
}

/** Yes or no, as a flag's column has it. Undefined for anything else. */
export function readFlag(cell: string): boolean | undefined {
  if (/^(?:y|yes|t|true|x|1(?:[.,]0)?|[✓✔]|ja|oui|s[ií])$/i.test(cell)) return true;
  return /^(?:n|no|f|false|0(?:[.,]0)?|nein|non)$/i.test(cell) || isUnknown(cell) ? false : undefined;
}
