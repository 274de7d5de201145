import { outcomeSchema, type Scores } from '../../matches/outcome.ts';
import { quoted, Unreadable } from '../file-fault.ts';
import {
  DECISIVE,
  exactly,
  FORFEIT,
  leaderIn,
  opposite,
  scored,
  wonBy,
  type Claim,
  type Mark,
  type State,
} from './claims.ts';
import { monthNamed } from './month-names.ts';
import { readPhrase, type Parties } from './phrases.ts';
import { NUMBER, plain, readScore, type NumberStyle } from './scores.ts';
import { isUnknown } from './words.ts';

/** How one column writes its results. */
export interface Notation extends NumberStyle {
  /** The side whose score comes first. */
  readonly scoreFirst: 'home' | 'away';
  /** Who won, by a cell that is one letter or number. That depends on the headings, and on the column's other cells. */
  readonly marks: ReadonlyMap<string, Mark>;
}

const WORDS = new Map<string, State>([
  ...outcomeSchema.options.slice(3).map((outcome) => [outcome.replace('-', ''), outcome] as const),
  ['halfbye', 'half-bye'],
  ['absent', 'absent'],
]);

/** Who turned up: the first side, the second, or neither. */
const FORFEIT_SIGNS = new Map<string, Mark>([
  ['+-', 'home'],
  ['-+', 'away'],
  ['--', 'draw'],
  ['1f-0f', 'home'],
  ['0f-1f', 'away'],
  ['0f-0f', 'draw'],
]);

const FOOTNOTE = /\s*(?:[([]\s*[*†‡]+\s*[)\]]|\[\s*(?:note |nb )?\w\s*\]|(?<=[\d)½])\s*[*†‡¹²³]+)\s*$/i;
const NOT_PLAYED = /^(?:vs?\.?|-:-|\?-\?|_-_|)$/;
/** A third single figure counts drawn games: 2-1-0. */
const SCORE = new RegExp(`^(${NUMBER})[-:xv](${NUMBER})$|^(\\d)-(\\d)-\\d$`);
const SCORE_IN_PHRASE = /(?<![\p{L}\d])[\d½][\d.,/½]*\s*[\p{Pd}−:]\s*[\d½][\d.,/½]*(?:-\d)?(?![\p{L}\d])/u;
const EXTRA_TIME = /[([]?(?:a\.?e\.?t\.?|n\.v\.|\d?ot|et|so)[)\]]?(?![a-z])/;
const SHOOT_OUT =
  /^(.+?)[(,](?:(p[a-z]*\.?:?)?(\d+)[-:](\d+)((?:on)?p[a-z]*\.?)?)\)?$|^\((\d+)\)(.+)\((\d+)\)$/;
/** The games of each set, as in tennis: 6-4 3-6 7-6(5). */
const SETS = /^\d+-\d+(?:\(\d+(?:-\d+)?\))?[,;]?\s+[[(]?\d+-\d+(?!\d*\s*(?:\)$|p))/;
const RETIRED = /\b(?:ret|rtd|retired|dq)\.?\)?$/i;
/** Go's notation: B+3.5, W+R. */
const GO = /^([bw])\+(?:(f|forfeit)|r|res|resign|t|time|[\d.,]*)$/;

const AS_TEXT =
  'Format the column as text and type the scores again, or use "home score" and "away score" columns.';

function oriented(first: number, second: number, side: Mark): Scores {
  return side === 'home' ? { home: first, away: second } : { home: second, away: first };
}

/** `2026-02` and `02-2026` are what a spreadsheet makes of a score. Nobody pads a real one with a zero. */
function looksLikeMonthOfYear(...sides: string[]): boolean {
  return sides.some((side) => /^0\d$/.test(side)) && sides.some((side) => /^(?:19|20)\d\d$/.test(side));
}

function scoresIn(text: string, notation: Notation): Scores | undefined {
  const [first, second] = SCORE.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (!first || !second || looksLikeMonthOfYear(first, second)) return undefined;
  return oriented(readScore(first, notation), readScore(second, notation), notation.scoreFirst);
}

function signsIn(text: string, { marks, scoreFirst }: Notation): Claim[] | undefined {
  if (isUnknown(text) || NOT_PLAYED.test(text)) return [];
  const present = FORFEIT_SIGNS.get(text.replace(/^([+-])[/:-]([+-])$/, '$1$2'));
  if (present === 'draw') return [exactly('both-forfeit')];
  if (present) return [wonBy(present === 'home' ? scoreFirst : opposite(scoreFirst)), FORFEIT];
  const [, colour, forfeit] = GO.exec(text) ?? [];
  if (colour) return [wonBy(colour === 'w' ? 'home' : 'away'), ...(forfeit ? [FORFEIT] : [])];
  const [mark, word] = [marks.get(text.replace(/[.,]0$/, '')), WORDS.get(text.replace(/[-_]/g, ''))];
  return mark ? [wonBy(mark)] : word && [exactly(word)];
}

/** A score, perhaps with extra time, the score at half time, or penalties. */
function scoreIn(cell: string, notation: Notation): Claim[] | undefined {
  const text = cell.replace(EXTRA_TIME, '');
  const [, main, before, first, second, after, ...around] = SHOOT_OUT.exec(text) ?? [];
  const scores = scoresIn(main ?? around[1] ?? text, notation);
  if (!scores || !(main ?? around[1])) return scores && [scored(scores)];
  const inner = oriented(Number(first ?? around[0]), Number(second ?? around[2]), notation.scoreFirst);
  if (before ?? after ?? around[1]) return [scored(scores), { ...wonBy(leaderIn(inner)), decider: true }];
  return inner.home <= scores.home && inner.away <= scores.away ? [scored(scores)] : undefined;
}

function setsIn(cell: string, { scoreFirst }: Notation): Claim[] | undefined {
  if (RETIRED.test(cell)) return [DECISIVE];
  const text = cell.slice(0, 100).replace(/[\p{Pd}−]/gu, '-');
  if (!SETS.test(text)) return undefined;
  const sets = [...text.replace(/\([^)]*\)/g, '').matchAll(/(\d+)-(\d+)/g)];
  const margins = sets.map(([, first, second]) => Number(first) - Number(second));
  const won = (sign: number): number => margins.filter((margin) => margin * sign > 0).length;
  return sets.length > 1 ? [{ ...scored(oriented(won(1), won(-1), scoreFirst)), unscored: true }] : undefined;
}

/** Words, perhaps with a score among them: "Blue won 2-1", "L 1-2" or "3-0 (forfeit)". */
function wordsIn(cell: string, notation: Notation, parties: Parties): Claim[] | undefined {
  const alone = readPhrase(cell, parties);
  const [score] = SCORE_IN_PHRASE.exec(cell.slice(0, 300)) ?? [];
  const rest = score && cell.replace(score, ' ');
  const beside = rest && (readPhrase(rest, parties) ?? { claims: signsIn(plain(rest), notation) });
  if (!score || !beside || !beside.claims) return alone?.claims;
  // In "Blue won 4-3 on penalties", the figures are not the match's score.
  if (beside.claims.some(({ decider }) => decider)) return beside.claims;
  const scoreFirst = ('subject' in beside && beside.subject) || notation.scoreFirst;
  const scores = scoresIn(plain(score), { ...notation, scoreFirst });
  return scores && [scored(scores), ...beside.claims];
}

function whyNoResult(text: string): string {
  const namesMonth = /\d/.test(text) && (text.match(/\p{L}+/gu) ?? []).some((word) => monthNamed(word));
  if (namesMonth || /^\d+[-/.]\d+(?:[-/.]\d+.*)?$|^[34]\d{4}$/.test(text))
    return `looks like a score that a spreadsheet has turned into a date. ${AS_TEXT}`;
  if (/^\d+:\d\d(?::\d\d)?(?:[ap]m)?$/.test(text))
    return `looks like a score that a spreadsheet has turned into a time. ${AS_TEXT}`;
  if (text.startsWith('#')) return `is a spreadsheet's error: it took the result for a formula. ${AS_TEXT}`;
  return 'is not a result. Write a score such as 2-1 or ½-½, H, D or A, a forfeit as +/-, -/+ or -/-, or nothing if it is not played yet.';
}

/** What a cell in a column of results says. Undefined if it is not understood. */
export function claimsIn(written: string, notation: Notation, parties: Parties): Claim[] | undefined {
  const cell = written.slice(0, 300).replace(FOOTNOTE, '');
  const text = plain(cell);
  return (
    signsIn(text, notation) ??
    scoreIn(text, notation) ??
    setsIn(cell, notation) ??
    wordsIn(cell, notation, parties)
  );
}

export function readResult(cell: string, notation: Notation, parties: Parties): Claim[] {
  const claims = claimsIn(cell, notation, parties);
  if (!claims) throw new Unreadable(`${quoted(cell)} ${whyNoResult(plain(cell))}`);
  return claims;
}
