import { listed } from '../../text/words.ts';
import { asking, quoted, type FileFault } from './file-fault.ts';
import { FIELDS, meaningsOf, squeezed, type Field } from './headings.ts';

/** The headings that the organiser chose. An empty one says that no column holds that field. */
export type Chosen = Partial<Record<Field, string | undefined>>;

export interface Columns {
  readonly headings: readonly string[];
  readonly places: ReadonlyMap<Field, number>;
  /** Further columns of results, such as `FTR` beside `FT`. They must agree with the first. */
  readonly moreResults: readonly number[];
  /** Why the rows cannot be read with these columns. */
  readonly faults: FileFault[];
}

const MOST_LISTED = 40;
const HOW = 'as in ?columns[home]=Heading&columns[away]=Heading&columns[result]=Heading';

function placeOf(headings: readonly string[], wanted: string): number {
  const exact = headings.indexOf(wanted);
  const key = squeezed(wanted);
  return exact >= 0 || key === '' ? exact : headings.findIndex((heading) => squeezed(heading) === key);
}

function hasSides(places: ReadonlyMap<Field, number>): boolean {
  return (places.has('home') && places.has('away')) || (places.has('winner') && places.has('loser'));
}

export function isHeader(cells: readonly string[], chosen: Chosen): boolean {
  return cells.length > 1 && hasSides(columnsOf(cells, 0, chosen, () => false).places);
}

/** `hasFigures` says whether any cell below a heading holds a digit. */
export function columnsOf(
  headings: readonly string[],
  row: number,
  chosen: Chosen,
  hasFigures: (place: number) => boolean,
): Columns {
  const places = new Map<Field, number>();
  const faults: FileFault[] = [];
  const ask = (cause: string, column: string | null = null): void => {
    const shown = headings.filter(Boolean).slice(0, MOST_LISTED).map(quoted);
    faults.push(...asking('columns', `${cause} The headings are ${listed(shown)}.`, row, column).faults);
  };

  for (const field of FIELDS) {
    const wanted = chosen[field];
    if (!wanted) continue;
    const place = placeOf(headings, wanted);
    if (place < 0) ask(`No column is headed ${quoted(wanted)}, as columns[${field}] says.`);
    else if ([...places.values()].includes(place)) ask(`${quoted(wanted)} is chosen for two things.`);
    else places.set(field, place);
  }

  const taken = new Set(places.values());
  const byWinner = Boolean(chosen.loser);
  const candidates = meaningsOf(headings, Boolean(chosen.home))
    .flatMap((meaning, place) => (meaning ? [{ ...meaning, place }] : []))
    .filter(({ field, place }) => chosen[field] === undefined && !taken.has(place))
    .filter(({ field }) => !(byWinner && (field === 'home' || field === 'away')))
    .sort((a, b) => a.rank - b.rank);
  const results = candidates.filter(({ field }) => field === 'result').map(({ place }) => place);
  const scored = [...results, places.get('result') ?? -1].some(hasFigures);
  for (const { field, rank, doubtful, place } of candidates) {
    const held = places.get(field);
    if (held === undefined && !(doubtful && scored)) places.set(field, place);
    else if (held !== undefined && rank === 0 && field !== 'result' && field !== 'winner')
      ask(
        `It means the same as the column ${quoted(headings[held] ?? '')}. Rename one, or choose with ?columns[${field}]=Heading.`,
        headings[place],
      );
  }

  const holdsResults = (): boolean =>
    places.has('result') || places.has('homeScore') || places.has('outcome');
  if (places.has('homeScore') !== places.has('awayScore')) {
    const lone = places.has('homeScore') ? 'homeScore' : 'awayScore';
    const isSynonym = candidates.some(({ place, rank }) => place === places.get(lone) && rank > 0);
    if (isSynonym && places.has('result')) places.delete(lone);
    else
      ask(
        'The columns of the two scores go together. Name both with ?columns[homeScore] and columns[awayScore].',
      );
  }
  if (places.has('home') && places.has('away')) {
    places.delete('loser');
    if (holdsResults() && !chosen.winner) places.delete('winner');
  } else if (hasSides(places)) for (const side of ['home', 'away'] as const) places.delete(side);

  if (faults.length === 0 && !hasSides(places))
    ask(`No row names the two sides. Head them home and away, or say which columns to read, ${HOW}.`);
  if (faults.length === 0 && !holdsResults() && !places.has('winner'))
    ask(
      'No column holds results. Head it result, or name it with ?columns[result]=Heading, or columns[homeScore] and columns[awayScore].',
    );
  return { headings, places, moreResults: results.slice(1), faults };
}

/** How a file's columns were taken, for the organiser to check. */
export interface Layout {
  readonly headings: readonly string[];
  readonly columns: Partial<Record<Field, string>>;
  readonly ignoredColumns: readonly string[];
}

export function layoutOf({ headings, places, moreResults }: Columns): Layout {
  const used = new Set([...places.values(), ...moreResults]);
  return {
    headings: [...new Set(headings)].filter(Boolean),
    columns: Object.fromEntries([...places].map(([field, place]) => [field, headings[place]])),
    ignoredColumns: headings.filter((heading, place) => heading !== '' && !used.has(place)),
  };
}
