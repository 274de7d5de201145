import { isPair } from '../cells/scores.ts';
import { isUnknown } from '../cells/words.ts';
import { faultAt, quoted, type Read } from '../file-fault.ts';
import type { SheetRow } from '../sheets/sheet.ts';
import { cellIn, type Column } from './column.ts';
import { figuresIn, stepsOfRunningTotal, type ScorePair } from './score-pairs.ts';
import { areColours, type Sides } from './sides.ts';

/** With fewer steps or rows than this, real scores often look like points so far by chance. */
const ENOUGH_EVIDENCE = 4;

/** The answer that a pair of columns holds no scores. */
export const NO_SCORES = { columns: { homeScore: '', awayScore: '' } };

/** Points in which the loser is often ahead are those of a ranking. */
export function isRanking(pair: ScorePair, sides: Sides, body: readonly SheetRow[]): boolean {
  if (!sides.byWinner || pair.kind !== 'doubtful') return false;
  const upsets = figuresIn(pair, body).filter(({ home, away }) => home < away).length;
  return upsets > Math.max(1, body.length / 10);
}

/**
 * Which pair of columns holds the matches' scores, if any. `results` are the columns that give results in another
 * way. Points so far are not scores, and where they could be either, the organiser is asked.
 */
export function chooseScores(
  pairs: readonly ScorePair[],
  results: readonly Column[],
  sides: Sides,
  body: readonly SheetRow[],
): Read<ScorePair | undefined> {
  const pair = pairs.find(({ kind }) => kind !== 'shoot-out');
  if (pair?.kind !== 'doubtful') return { value: pair };
  if (results.some(({ values }) => values.some(isPair))) return { value: undefined };
  if (results.length > 0 && areColours(sides)) return { value: undefined };

  const figures = figuresIn(pair, body);
  const isRunning = (stepsOfRunningTotal(pair, sides, body) ?? 0) >= ENOUGH_EVIDENCE;
  // A Swiss pairs those who are level.
  const level = figures.filter(({ home, away }) => home === away).length;
  const isMostlyLevel = figures.length >= ENOUGH_EVIDENCE && level * 2 > figures.length;
  const hasNoResult = (row: SheetRow): boolean =>
    results.every((column) => cellIn(row, column) === '' || isUnknown(cellIn(row, column)));
  const isChessGame = ({ home, away }: { home: number; away: number }): boolean => home + away === 1;
  const suspect =
    results.length > 0
      ? figures.filter(({ row, home, away }) => isRunning || (home !== away && hasNoResult(row)))
      : figures.every(isChessGame) || !(isRunning || isMostlyLevel || areColours(sides))
        ? []
        : figures;
  if (suspect.length === 0) return { value: pair };

  const cause = `${quoted(pair.home.ref)} and ${quoted(pair.away.ref)} could be this match's scores, or the points that each side had before it.`;
  const asScores = { columns: { homeScore: pair.home.ref, awayScore: pair.away.ref } };
  return {
    faults: suspect.map(({ row }) => faultAt(row, cause, pair.home.ref)),
    question: {
      topic: 'columns',
      answers: [
        { label: "They are the match's scores", options: asScores },
        { label: 'They are not scores', options: NO_SCORES },
      ],
    },
  };
}
