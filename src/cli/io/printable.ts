/** Control characters, line separators, and those that change the direction of text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Escapes those characters, so that text from a file cannot control the terminal. Valid JSON stays valid. */
export function printable(line: string): string {
  return line.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function print(lines: readonly string[]): void {
  console.log(lines.map(printable).join('\n'));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2).split('\n'));
}

/** Says why a command cannot do its work, and has it exit with `exitCode`. */
export function complain(exitCode: number, message: string, ...details: string[]): void {
  console.error([`umpire: ${message}`, ...details].map(printable).join('\n'));
  process.exitCode = exitCode;
}
