import { MAX_NAME, tidyName } from '../../entrants/names.ts';
import type { Bye } from '../../matches/outcome.ts';
import { quoted, Unreadable } from '../file-fault.ts';
import { wordsOf } from './words.ts';

/** What a side's cell holds: an entrant, no opponent, or a place that is not decided yet. */
export type Side =
  | { readonly name: string }
  | { readonly name?: undefined; readonly bye: Bye }
  | { readonly name?: undefined; readonly undecided: true };

const SPREADSHEET_ERROR = /^#(?:N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!|ERROR!)$/;

const BYES: [RegExp, Bye][] = [
  [/^(?:(?:half|1 2|0 5)(?: point)?|requested) bye$|^bye (?:half|1 2|0 5)$/, 'half-bye'],
  [/^(?:zero|0)(?: point)? bye$|^(?:not paired|unpaired|nicht ausgelost)$/, 'absent'],
  [
    /^(?:(?:pairing allocated|allocated|full(?: point)?|one point|assigned) )?bye(?: \d+| round| week| player)?$/,
    'bye',
  ],
  [/^(?:no (?:opponent|opp|player|team)|none|n a|null|nan|spielfrei|freilos|exempt|descansa)$/, 'bye'],
];

const STAGE =
  '(?:match|game|tie|table|heat|group|pool|round|bracket|play ?off|semi(?: ?final)?|quarter(?: ?final)?|final|[qs]f|[mgr](?= ?\\d))s?(?![a-z])';
const PLACE = '(?:winners?|losers?|runners? up|1st|2nd|3rd|4th)(?: place)?';
const UNDECIDED = [
  /^(?:t ?b ?[acd](?: \d+)?|to be (?:announced|arranged|confirmed|decided|determined))$/,
  new RegExp(`^${PLACE} (?:(?:of|in|from) )?(?:the )?(?:\\w+ )?${STAGE}`),
  new RegExp(`^${STAGE}(?: ?\\w{1,3}){0,3} ${PLACE}$`),
  /^(?:winners?|losers?) (?:(?:of|from) .+|\d+|[a-h]|.+ (?:v|vs) .+)$/,
];

function placeholderIn(text: string): Side | undefined {
  if (/^[\p{Pd}−*_./\s]+$/u.test(text)) return { bye: 'bye' };
  if (/^\?+$/.test(text)) return { undecided: true };
  const words = wordsOf(text);
  const bye = BYES.find(([pattern]) => pattern.test(words))?.[1];
  // "Nan" is a name, and "NaN" is what a program writes for a missing one.
  if (bye && text !== 'Nan') return { bye };
  return UNDECIDED.some((pattern) => pattern.test(words)) ? { undecided: true } : undefined;
}

/** A fixture list's short code for a place, such as `W49` or `2B`. A school's class may be called the same. */
export function mayBeCode(name: string): boolean {
  return /^(?:[WL] ?\d{1,3}|[1-4][A-L]{1,6})$/.test(name);
}

function isReserved(name: string): boolean {
  const bare = name.replace(/^'+/, '');
  return SPREADSHEET_ERROR.test(bare) || placeholderIn(bare) !== undefined;
}

/** A name as a results file must hold it for `readSide` to give it back. */
export function writtenName(name: string): string {
  return isReserved(name) ? `'${name}` : name;
}

/** An apostrophe before a placeholder makes it a name. */
export function readSide(cell: string): Side | null {
  const tidy = tidyName(cell);
  if (tidy === '') return null;
  if (SPREADSHEET_ERROR.test(tidy))
    throw new Unreadable(
      `${quoted(tidy)} is a spreadsheet's error, and not a name. If it is one, put an apostrophe before it.`,
    );
  const name = isReserved(tidy) ? tidy.replace(/^'/, '') : tidy;
  if (name.length > MAX_NAME) throw new Unreadable(`A name has at most ${MAX_NAME} characters.`);
  if (/\p{Cc}/u.test(name)) throw new Unreadable('A name cannot hold control characters.');
  return (tidy.startsWith("'") ? undefined : placeholderIn(tidy)) ?? { name };
}

/** The name without a counter of its matches, or a seeding: `Red (2)`, `Red [2]`, `Red #2` or `(2) Red`. */
export function withoutCounter(name: string): string {
  return name.replace(/\s*(?:[([]#?\d{1,3}\.?[)\]]|\s#\d{1,3})$|^[([]#?\d{1,3}\.?[)\]]\s*/g, '') || name;
}
