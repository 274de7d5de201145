import { MAX_NAME, tidyName } from '../names.ts';
import { MAX_REASON, MAX_ROUNDS } from '../settings.ts';
import { quoted, Unreadable } from './file-fault.ts';

const MAX_ID = 200;

/** A spreadsheet may save the id 007 as 7 or as 7.0, and it is still the same row. */
export function readId(cell: string): string {
  if (cell.length > MAX_ID) throw new Unreadable(`An id has at most ${MAX_ID} characters.`);
  return /^0*(\d+)(?:[.,]0+)?$/.exec(cell)?.[1] ?? cell;
}

/** `3`, `3.0`, `3E+00`, `Round 3`, `R3` and `3rd round` are all the third. */
export function readRound(cell: string): number {
  const digits = /^'?[\p{L}\s.#]{0,20}(\d+(?:[.,]\d*)?(?:E\+\d+)?)[\p{L}\s]{0,20}$/iu.exec(
    cell.normalize('NFKC'),
  )?.[1];
  const number = Number(digits?.replace(',', '.'));
  if (Number.isInteger(number) && number >= 1 && number <= MAX_ROUNDS) return number;
  throw new Unreadable(`${quoted(cell)} is not a round. Write a whole number from 1 to ${MAX_ROUNDS}.`);
}

export function readName(cell: string): string | null {
  const name = tidyName(cell);
  if (name.length > MAX_NAME) throw new Unreadable(`A name has at most ${MAX_NAME} characters.`);
  if (/\p{Cc}/u.test(name)) throw new Unreadable('A name cannot hold control characters.');
  if (/^#(?:N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!|ERROR!)$/.test(name))
    throw new Unreadable(`${quoted(name)} is a spreadsheet's error, and not a name.`);
  return name === '' ? null : name;
}

export function readReason(cell: string): string {
  if (cell.length > MAX_REASON) throw new Unreadable(`A reason has at most ${MAX_REASON} characters.`);
  return cell;
}
