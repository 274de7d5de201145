import { outcomeSchema, type Bye, type Outcome, type Scores } from '../outcome.ts';
import { amountSchema } from '../settings.ts';
import { monthNamed } from './dates.ts';
import { quoted, Unreadable } from './file-fault.ts';

/** What one cell says of a match. A score sets no outcome here, since an `outcome` column may overrule it. */
export interface CellResult {
  readonly scores?: Scores;
  readonly outcome?: Outcome;
  readonly bye?: Bye;
}

const WORDS = new Map<string, CellResult>([
  ...outcomeSchema.options.map((outcome): [string, CellResult] => [outcome.replace('-', ''), { outcome }]),
  ['bye', { bye: 'bye' }],
  ['halfbye', { bye: 'half-bye' }],
  ['absent', { bye: 'absent' }],
]);

const FORFEITS = new Map<string, Outcome>([
  ['+-', 'away-forfeits'],
  ['-+', 'home-forfeits'],
  ['--', 'both-forfeit'],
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

export function readResult(cell: string, delimiter: string): CellResult {
  const text = plain(cell);
  if (text === '') return {};
  const word = WORDS.get(text.replace(/[-_]/g, ''));
  if (word) return word;
  const forfeit = FORFEITS.get(text.replace(/^([+-])[/:]([+-])$/, '$1$2'));
  if (forfeit && text !== '--') return { outcome: forfeit };
  const [, home, away] = SCORE.exec(text) ?? [];
  if (home && away && !looksLikeMonthOfYear(home, away))
    return { scores: { home: readScore(home, delimiter), away: readScore(away, delimiter) } };
  throw new Unreadable(`${quoted(cell)} ${whyNoScore(text)}`);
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
  return 'is not a result. Write a score such as 2-1 or ½-½, a forfeit as +/-, -/+ or -/-, or nothing if it is not played yet.';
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

export function outcomeOf({ home, away }: Scores): Outcome {
  return home === away ? 'draw' : home > away ? 'home' : 'away';
}

export function readOutcome(cell: string): CellResult {
  try {
    const said = readResult(cell, ',');
    return said.scores ? { outcome: outcomeOf(said.scores) } : said;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Unreadable(
      `${quoted(cell)} is not an outcome. Write home, away, draw, home-forfeits, away-forfeits or both-forfeit.`,
    );
  }
}
