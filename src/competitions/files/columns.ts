import { listed } from '../../text/words.ts';
import { fileFault, quoted, type Read } from './file-fault.ts';

const HEADINGS = {
  id: ['id'],
  round: ['round'],
  date: ['date'],
  home: ['home', 'white', 'team 1', 'player 1'],
  away: ['away', 'black', 'team 2', 'player 2'],
  result: ['result', 'ft', 'score'],
  homeScore: ['home score'],
  awayScore: ['away score'],
  outcome: ['outcome'],
  points: ['points adjustment'],
  reason: ['adjustment reason'],
};

export type Field = keyof typeof HEADINGS;

export interface Columns {
  readonly headings: readonly string[];
  readonly places: ReadonlyMap<Field, number>;
  readonly ignored: readonly string[];
}

function squeezed(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}_.:*-]/gu, '');
}

const FIELDS = new Map(
  (Object.keys(HEADINGS) as Field[]).flatMap((field) =>
    HEADINGS[field].map((name) => [squeezed(name), field]),
  ),
);

export function isHeader(cells: readonly string[]): boolean {
  const fields = cells.map((cell) => FIELDS.get(squeezed(cell)));
  return fields.includes('home') && fields.includes('away');
}

export const NO_HEADER = `No row names the two sides. A header needs one of ${listed(HEADINGS.home)}, and one of ${listed(HEADINGS.away)}.`;

export function columnsOf(headings: readonly string[], row: number): Read<Columns> {
  const places = new Map<Field, number>();
  const ignored: string[] = [];
  for (const [place, heading] of headings.entries()) {
    const field = FIELDS.get(squeezed(heading));
    const twin = field && headings[places.get(field) ?? -1];
    if (twin)
      return fileFault(`It means the same as the column ${quoted(twin)}. Rename one of them.`, row, heading);
    if (field) places.set(field, place);
    else if (heading !== '') ignored.push(heading);
  }
  if (places.has('homeScore') !== places.has('awayScore'))
    return fileFault('The columns "home score" and "away score" go together, and one is missing.', row);
  if (!places.has('result') && !places.has('homeScore') && !places.has('outcome'))
    return fileFault(
      'No column holds results. Name it result, ft, score or outcome, or use home score and away score.',
      row,
    );
  return { value: { headings, places, ignored } };
}
