import { mirrored } from '../../matches/outcome.ts';
import { faultAt, readingsOf, type Read } from '../file-fault.ts';
import type { Row } from './dating.ts';
import { inWords } from './words.ts';

function keyOf({ round, date, home, away, scoreline }: Row): string {
  return JSON.stringify([round, date, home, away, scoreline?.outcome, scoreline?.scores]);
}

/** Each row that repeats an earlier one from the other side, with that one. */
function mirrorsIn(rows: readonly Row[]): Map<Row, Row> {
  const waiting = new Map<string, Row[]>();
  const mirrors = new Map<Row, Row>();
  for (const row of rows) {
    if (row.away === null) continue;
    const reverse = {
      ...row,
      home: row.away,
      away: row.home,
      scoreline: row.scoreline && mirrored(row.scoreline),
    };
    const earlier = waiting.get(keyOf(reverse))?.pop();
    if (earlier) mirrors.set(row, earlier);
    else if (!waiting.get(keyOf(row))?.push(row)) waiting.set(keyOf(row), [row]);
  }
  return mirrors;
}

/**
 * The rows that only repeat a match from its other side. That is asked about if the sheet is written from one side's
 * view, or if all its matches are mirrored on their own days or rounds.
 */
export function mirroredRows(
  rows: readonly Row[],
  isFromOneSide: boolean,
  merge: boolean | undefined,
): Read<Map<Row, Row>> {
  const mirrors = merge === false ? new Map<Row, Row>() : mirrorsIn(rows);
  if (merge !== undefined || mirrors.size === 0) return { value: mirrors };
  const matches = rows.filter(({ away }) => away !== null);
  const isWhollyMirrored =
    mirrors.size * 2 === matches.length &&
    matches.every(({ round, date, scoreline }) => scoreline && (round ?? date));
  if (!isFromOneSide && !isWhollyMirrored) return { value: new Map() };

  const later = [...mirrors.keys()];
  return {
    faults: [...mirrors].map(([row, earlier]) =>
      faultAt(row, `It could be the match of row ${earlier.row}, from the other side.`),
    ),
    question: {
      topic: 'mirrored',
      answers: [
        {
          label: 'Each match is listed twice',
          options: { mergeMirrored: true },
          readings: readingsOf(later, (row) => `Skipped, as the match of row ${mirrors.get(row)?.row}`),
        },
        {
          label: 'Each row is a match of its own',
          options: { mergeMirrored: false },
          readings: readingsOf(later, inWords),
        },
      ],
    },
  };
}
