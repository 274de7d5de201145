/** Text that starts with an apostrophe to keep a spreadsheet from running it as a formula. */
const ESCAPED = /^'+[=+\-@＝＋－＠]/;

/** Undoes that, and the other way of keeping a cell as text, `="2-1"`. */
export function unescaped(cell: string): string {
  return ESCAPED.test(cell) ? cell.slice(1) : (/^="([^"]*)"$/.exec(cell)?.[1] ?? cell);
}

/** Text that only looks escaped gets one more apostrophe, so that it reads back as it was. */
export function keptLiteral(text: string): string {
  return ESCAPED.test(text) ? `'${text}` : text;
}
