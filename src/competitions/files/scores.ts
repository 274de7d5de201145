import { outcomeSchema, type Bye, type Outcome, type Scores } from '../matches/outcome.ts';
import { amountSchema } from '../settings.ts';
import { isPlaceholder } from './cells.ts';
import { quoted, Unreadable } from './file-fault.ts';
import { monthNamed } from './month-names.ts';

/** What one cell says of a match. A score sets no outcome here, since an `outcome` column may overrule it. */
export interface CellResult {
  readonly scores?: Scores;
  readonly outcome?: Outcome;
  readonly bye?: Bye;
  /** Who won by a letter such as `H`. Unlike an `outcome`, it must agree with the scores. */
  readonly mark?: Mark;
  /** The loser forfeited, whoever the other cells say that is. */
  readonly forfeit?: true;
}

export type Mark = 'home' | 'draw' | 'away';

/** How a file writes its cells. */
export interface Notation {
  readonly delimiter: string;
  /** The sides are headed A and B, so the letter A is the first side, and not "away". */
  readonly sidesAreLetters: boolean;
}

const MARKS = new Map<string, Mark>([
  ...['h', 'w', 'homewin', 'white', 'whitewins'].map((word) => [word, 'home'] as const),
  ...['d', 'x', 't', 'tie', 'drawn'].map((word) => [word, 'draw'] as const),
  ...['a', 'l', 'b', 'awaywin', 'black', 'blackwins'].map((word) => [word, 'away'] as const),
]);

const FORFEIT = /[([]?(?:(?:by)?forfeit(?:ed)?|walkover|w\/o|ff)[)\]]?/;
const NOT_PLAYED = /^(?:vs?\.?|p-p|-:-)$/;
const EXTRA_TIME = /[([]?a\.?e\.?t\.?[)\]]?/;
const BRACKETED = /\((p[a-z]*\.?)?(\d+)[-:](\d+)(p[a-z]*\.?)?\)$/;

const WORDS = new Map<string, CellResult>([
  ...outcomeSchema.options.map((outcome): [string, CellResult] => [outcome.replace('-', ''), { outcome }]),
  ['homeforfeit', { outcome: 'home-forfeits' }],
  ['awayforfeit', { outcome: 'away-forfeits' }],
  ['doubleforfeit', { outcome: 'both-forfeit' }],
  ['bye', { bye: 'bye' }],
  ['halfbye', { bye: 'half-bye' }],
  ['absent', { bye: 'absent' }],
]);

const FORFEITS = new Map<string, Outcome>([
  ['+-', 'away-forfeits'],
  ['-+', 'home-forfeits'],
  ['--', 'both-forfeit'],
  ['1f-0f', 'away-forfeits'],
  ['0f-1f', 'home-forfeits'],
  ['0f-0f', 'both-forfeit'],
]);

const NUMBER = String.raw`(?:\d+(?:[.,]\d+)?|\d*½)`;
const SCORE = new RegExp(`^(${NUMBER})[-:](${NUMBER})$`);
const SIGNED = new RegExp(String.raw`^[+-]?${NUMBER}(?:e[+-]?\d+)?$`);
const AS_TEXT =
  'Format the column as text and type the scores again, or use "home score" and "away score" columns.';

/** Normalises a cell: lower case, one kind of dash, `½` for a half, and spaces only between digits. */
function plain(cell: string): string {
  return cell
    .slice(0, 100)
    .replaceAll('½', ' 1/2')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^'|\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s*(?<![\d/])1[/⁄]2(?![\d/])/g, '½')
    .replace(/(?<!\d)\s|\s(?!\d)/g, '');
}

export function readResult(cell: string, notation: Notation): CellResult {
  const text = plain(cell);
  const said = resultIn(text, notation) ?? annotatedResultIn(text, notation);
  if (said) return said;
  throw new Unreadable(`${quoted(cell)} ${whyNoScore(text)}`);
}

function resultIn(text: string, { delimiter, sidesAreLetters }: Notation): CellResult | undefined {
  const forfeit = FORFEITS.get(text.replace(/^([+-])[/:-]([+-])$/, '$1$2'));
  if (forfeit && text !== '--' && text !== '---') return { outcome: forfeit };
  if (text === '' || isPlaceholder(text) || NOT_PLAYED.test(text)) return {};
  const letters = text.replace(/[-_]/g, '');
  const mark = letters === 'a' && sidesAreLetters ? 'home' : MARKS.get(letters);
  if (mark) return { mark };
  const [, home, away] = SCORE.exec(text) ?? [];
  if (home && away && !looksLikeMonthOfYear(home, away))
    return { scores: { home: readScore(home, delimiter), away: readScore(away, delimiter) } };
  return WORDS.get(letters);
}

/** A result with a note: a forfeit, extra time, the score at half time, or penalties. */
function annotatedResultIn(text: string, notation: Notation): CellResult | undefined {
  if (FORFEIT.test(text)) {
    const rest = resultIn(text.replace(FORFEIT, ''), notation);
    return rest && { ...rest, forfeit: true };
  }
  const noted = text.replace(EXTRA_TIME, '');
  const { scores } = resultIn(noted.replace(BRACKETED, ''), notation) ?? {};
  const [note, before, home, away, after] = BRACKETED.exec(noted) ?? [];
  if (!scores || !note) return scores && { scores };
  const inner = { home: Number(home), away: Number(away) };
  if (before ?? after) return { scores, outcome: outcomeOf(inner) };
  return inner.home <= scores.home && inner.away <= scores.away ? { scores } : undefined;
}

export function isForfeitWord(cell: string): boolean {
  return plain(cell).replace(FORFEIT, 'f') === 'f';
}

/** `2026-02` and `02-2026` are what a spreadsheet makes of a score. Nobody pads a real one with a zero. */
function looksLikeMonthOfYear(...sides: string[]): boolean {
  return sides.some((side) => /^0\d$/.test(side)) && sides.some((side) => /^(?:19|20)\d\d$/.test(side));
}

function whyNoScore(text: string): string {
  const namesMonth = /\d/.test(text) && (text.match(/\p{L}+/gu) ?? []).some((word) => monthNamed(word));
  if (namesMonth || /^\d+[-/.]\d+(?:[-/.]\d+.*)?$|^[34]\d{4}$/.test(text))
    return `looks like a score that a spreadsheet has turned into a date. ${AS_TEXT}`;
  if (/^\d+:\d\d(?::\d\d)?(?:[ap]m)?$/.test(text))
    return `looks like a score that a spreadsheet has turned into a time. ${AS_TEXT}`;
  if (text.startsWith('#')) return `is a spreadsheet's error: it took the result for a formula. ${AS_TEXT}`;
  return 'is not a result. Write a score such as 2-1 or ½-½, H, D or A, a forfeit as +/-, -/+ or -/-, or nothing if it is not played yet.';
}

/** One side's score. */
export function readScore(cell: string, delimiter: string): number {
  const text = plain(cell).replace(/^([+-]?\d{1,3}) (\d{3})(?!\d)/, '$1$2');
  if (!SIGNED.test(text)) throw new Unreadable(`${quoted(cell)} is not a number.`);
  // In a comma-separated file, a point is a decimal point. Any other point or comma might group thousands.
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text) && (delimiter !== ',' || text.includes(',')))
    throw new Unreadable(
      `${quoted(cell)} could be thousands or a fraction. Write it with no thousands separator.`,
    );
  const score = Number(text.replace(',', '.').replace('½', '.5')) + 0;
  if (!amountSchema.safeParse(score).success)
    throw new Unreadable(`${quoted(cell)} is too large for a score.`);
  return score;
}

export function outcomeOf({ home, away }: Scores): Mark {
  return home === away ? 'draw' : home > away ? 'home' : 'away';
}

export function readOutcome(cell: string, notation: Notation): CellResult {
  try {
    const { scores, mark, ...said } = readResult(cell, { ...notation, delimiter: ',' });
    return { ...said, outcome: said.outcome ?? mark ?? (scores && outcomeOf(scores)) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Unreadable(
      `${quoted(cell)} is not an outcome. Write home, away, draw, home-forfeits, away-forfeits or both-forfeit.`,
    );
  }
}
