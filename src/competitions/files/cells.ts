import { MAX_NAME, tidyName } from '../entrants/names.ts';
import { MAX_REASON } from '../settings.ts';
import { quoted, Unreadable } from './file-fault.ts';

const MAX_ID = 200;

const THOUSANDS = /^[1-9]\d{0,2}(?:[.,'\s]\d{3})+$/;

/** A spreadsheet may save the id 007 as 7 or as 7.0, and it is still the same row. */
export function readId(cell: string): string {
  if (cell.length > MAX_ID) throw new Unreadable(`An id has at most ${MAX_ID} characters.`);
  return THOUSANDS.test(cell) ? cell : (/^0*(\d+)(?:[.,]0+)?$/.exec(cell)?.[1] ?? cell);
}

/** What ids are compared by: 1,000 is the same row as 1000. */
export function idKey(id: string | null): string | null {
  return id !== null && THOUSANDS.test(id) ? id.replace(/\D/g, '') : id;
}

const SPREADSHEET_ERROR = /^#(?:N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!|ERROR!)$/;
const NO_OPPONENT = /^[\p{P}\s]*(?:bye|spielfrei|freilos|not paired)[\p{P}\s]*$/iu;

/** True for what pairing programs write in place of an opponent. An apostrophe before it makes it a name. */
export function meansNoOpponent(cell: string): boolean {
  return cell.length <= MAX_NAME && !cell.startsWith("'") && NO_OPPONENT.test(cell);
}

function isReserved(name: string): boolean {
  const bare = name.replace(/^'+/, '');
  return SPREADSHEET_ERROR.test(bare) || meansNoOpponent(bare);
}

/** A name as a results file must hold it for `readName` to give it back. */
export function writtenName(name: string): string {
  return isReserved(name) ? `'${name}` : name;
}

export function readName(cell: string): string | null {
  const tidy = tidyName(cell);
  if (SPREADSHEET_ERROR.test(tidy))
    throw new Unreadable(
      `${quoted(tidy)} is a spreadsheet's error, and not a name. If it is one, put an apostrophe before it.`,
    );
  const name = isReserved(tidy) ? tidy.replace(/^'/, '') : tidy;
  if (name.length > MAX_NAME) throw new Unreadable(`A name has at most ${MAX_NAME} characters.`);
  if (/\p{Cc}/u.test(name)) throw new Unreadable('A name cannot hold control characters.');
  return name === '' ? null : name;
}

/** True for what people and programs write where a value is not known yet. */
export function isPlaceholder(cell: string): boolean {
  return /^(?:[\p{Pd}*]|\?+|n\/?a|null|nan|tb[acd]|postponed)$/iu.test(cell);
}

export function readReason(cell: string): string {
  if (cell.length > MAX_REASON) throw new Unreadable(`A reason has at most ${MAX_REASON} characters.`);
  return cell;
}
