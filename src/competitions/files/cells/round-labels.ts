import { tidyName } from '../../entrants/names.ts';
import { MAX_ROUNDS } from '../../settings.ts';
import { quoted, Unreadable } from '../file-fault.ts';
import { squeezed } from '../columns/headings.ts';

const MAX_ROUND_NAME = 100;

/** A round as a file gives it: by number, by name, or by both. */
export type RoundLabel =
  | { readonly number: number; readonly name: string | null }
  | { readonly number: null; readonly name: string };

const NUMBERED = /^'?([\p{L}\s.#]{0,20})(\d+(?:[.,]\d*)?(?:E\+\d+)?)([\p{L}\s]{0,20})$/iu;
const ROUND_WORD = /^(?:st|nd|rd|th)?(?:r|rd|rnd|round|matchday|md|week|gw|gameweek)?(?:no)?$/;
const GROUP_WORD = /group|grup|pool|poule|division|bracket|final|roundof|^(?:last|top|[qs]f)/;

/** The stages of a knockout, with how many are left in each. A number after one counts its ties: `QF1`, `QF2`. */
const STAGES = [
  { pattern: /^(?:qf|quarters?(?:finals?)?)\d*$/, name: 'Quarter-finals', left: 8 },
  { pattern: /^(?:sf|semis?(?:finals?)?)\d*$/, name: 'Semi-finals', left: 4 },
  { pattern: /^(?:third|3rd)place(?:playoff|match|final)?$/, name: 'Third place', left: 3 },
  { pattern: /^(?:f|finals?)$/, name: 'Final', left: 2 },
];

function stageOf(name: string): (typeof STAGES)[number] | undefined {
  const key = squeezed(name);
  return STAGES.find(({ pattern }) => pattern.test(key));
}

function leftIn(name: string): number | undefined {
  const counted = /^(?:roundof|last|top|ro?(?=(?:16|32|64|128)$))(\d+)$/.exec(squeezed(name))?.[1];
  return counted ? Number(counted) : stageOf(name)?.left;
}

/** What names of rounds are compared by. `SF2` and `Semi-final` are one round. */
export function roundKey(name: string): string {
  return squeezed(stageOf(name)?.name ?? name);
}

export function readRoundName(cell: string): string {
  const name = tidyName(cell);
  if (name === '' || name.length > MAX_ROUND_NAME || /\p{Cc}|^#/u.test(name))
    throw new Unreadable(
      `${quoted(cell)} is not a round's name, which is text of at most ${MAX_ROUND_NAME} characters.`,
    );
  const stage = /\d$/.test(name) && stageOf(name);
  if (!stage) return name;
  return /^[qs]f/i.test(name) ? stage.name : name.replace(/[\s#.-]*\d+$/, '');
}

/** Reads the cells of a file's column of rounds. What one means can depend on the others. */
export function roundReader(cells: readonly string[]): (cell: string) => RoundLabel {
  const distinct = [...new Set(cells)].filter((cell) => cell.length <= MAX_ROUND_NAME);
  const partsOf = (cell: string): { words: string; digits: string } | undefined => {
    const [, before = '', digits, after = ''] = NUMBERED.exec(cell.normalize('NFKC')) ?? [];
    return digits === undefined ? undefined : { words: squeezed(before + after), digits };
  };
  // R16 is the round of 16 beside a semi-final, unless there is an R15 too.
  const countsDown = distinct.some(stageOf) && !distinct.some((cell) => partsOf(cell)?.digits === '15');
  const isStage = (cell: string): boolean =>
    leftIn(cell) !== undefined && (countsDown || !/^r\W*\d/i.test(cell));
  const series = new Set(
    distinct
      .flatMap((cell) => (isStage(cell) ? [] : (partsOf(cell)?.words ?? [])))
      .map((words) => (ROUND_WORD.test(words) ? '' : words.replace(/^(?:st|nd|rd|th)/, ''))),
  );
  const numbers = distinct.flatMap((cell) => (isStage(cell) ? [] : (partsOf(cell)?.digits ?? [])));
  // "Swiss 1" and "Play-off 1" are two rounds, but "Spieltag 1" is only a way to write round 1.
  const oneSeries = series.size === 1 || new Set(numbers).size === numbers.length;

  return (cell) => {
    const parts = isStage(cell) ? undefined : partsOf(cell);
    const isNumber = parts && (ROUND_WORD.test(parts.words) || (oneSeries && !GROUP_WORD.test(parts.words)));
    if (!isNumber && /\p{L}|^1\/\d+$/u.test(cell)) return { number: null, name: readRoundName(cell) };
    const number = /^\d+,\d{3}$/.test(parts?.digits ?? '') ? NaN : Number(parts?.digits.replace(',', '.'));
    if (Number.isInteger(number) && number >= 1 && number <= MAX_ROUNDS) return { number, name: null };
    throw new Unreadable(
      `${quoted(cell)} is not a round. Write a name, or a whole number from 1 to ${MAX_ROUNDS}.`,
    );
  };
}

/**
 * A file's rounds in the order of play. That is the order in which they first come, except that the stages of a
 * knockout go from the widest to the final, and a file that lists those backwards is taken as newest first.
 */
export function inOrderOfPlay(labels: readonly RoundLabel[]): RoundLabel[] {
  const left = ({ name }: RoundLabel): number => (name === null ? 0 : (leftIn(name) ?? 0));
  const stages = labels.filter(left);
  const sorted = stages.toSorted((a, b) => left(b) - left(a));
  const backwards = stages.length > 1 && stages.every((stage, index) => stage === sorted.at(-1 - index));
  const numbered = labels
    .filter(({ name }) => name === null)
    .sort((a, b) => Number(a.number) - Number(b.number));
  return (backwards ? labels.toReversed() : labels).map(
    (label) => (left(label) ? sorted.shift() : label.name === null ? numbered.shift() : label) ?? label,
  );
}
