import { amountSchema } from '../../settings.ts';
import { quoted, Unreadable, type Question } from '../file-fault.ts';

/** How a file writes its numbers. */
export interface NumberStyle {
  readonly commaSeparated: boolean;
  /** Whether 1.250 is more than a thousand, if the organiser has said. */
  readonly thousands: boolean | undefined;
}

export const NUMBER = String.raw`(?:\d+(?:[.,]\d+)?|\d*½)`;
const SIGNED = new RegExp(String.raw`^[+-]?${NUMBER}(?:e[+-]?\d+)?$`);

const THOUSANDS: Question = {
  topic: 'thousands',
  answers: [
    { label: 'The sign parts the thousands', options: { thousands: true } },
    { label: 'It is a decimal sign', options: { thousands: false } },
  ],
};

/** Normalises a cell: lower case, one kind of dash, `½` for a half, and spaces only between digits. */
export function plain(cell: string): string {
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

function numberText(cell: string): string {
  return plain(cell).replace(/^([+-]?\d{1,3}) (\d{3})(?!\d)/, '$1$2');
}

/** A cell's number, near enough to tell what its column holds. */
export function roughNumber(cell: string): number | undefined {
  const text = numberText(cell);
  return SIGNED.test(text) ? Number(text.replace(',', '.').replace('½', '.5')) + 0 : undefined;
}

/** True for two numbers with a dash or a colon between them, as a score is. */
export function isPair(cell: string): boolean {
  return /[\d½]\s*[\p{Pd}−:]\s*[\d½]/u.test(cell.slice(0, 100));
}

/** One side's score. */
export function readScore(cell: string, { commaSeparated, thousands }: NumberStyle): number {
  let text = numberText(cell);
  // A program that parts cells with commas writes 1.125 for a fraction, and would drop the last zero of 1.250.
  const isFraction = commaSeparated && /\.\d\d[1-9]$/.test(text);
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    if (thousands) text = text.replace(/[.,]/, '');
    else if (thousands === undefined && !isFraction)
      throw new Unreadable(`${quoted(cell)} could be thousands or a fraction.`, THOUSANDS);
  }
  const score = roughNumber(text);
  if (score === undefined) throw new Unreadable(`${quoted(cell)} is not a number.`);
  if (!amountSchema.safeParse(score).success)
    throw new Unreadable(`${quoted(cell)} is too large for a score.`);
  return score;
}
