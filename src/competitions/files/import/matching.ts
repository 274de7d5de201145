import type { Competition, Match } from '../../competition.ts';
import type { Read } from '../file-fault.ts';
import type { ResultsFile } from '../rows/read.ts';
import type { AdjustmentRow } from '../rows/row-reader.ts';
import { likelyDoubles } from './doubles.ts';
import { Guests, type KnownNames, type Lookup, type NewGuest } from './guests.ts';
import { recognise, type Fixture } from './identity.ts';
import { numberRounds } from './round-numbers.ts';
import { suspects } from './suspects.ts';

/** A file laid against a competition: who its names are, and which matches its rows are. */
export interface Matching {
  readonly guests: Guests;
  readonly added: readonly NewGuest[];
  readonly rows: readonly Fixture[];
  /** Each `entrant` is an id. */
  readonly adjustments: readonly AdjustmentRow[];
  readonly roundNames: ReadonlyMap<number, string>;
  readonly known: ReadonlyMap<Fixture, Match>;
  /** The rows that may be new, or may be these matches. */
  readonly doubles: ReadonlyMap<Fixture, Match>;
  nameOf(entrant: string): string;
}

export function matchFile(
  competition: Competition,
  file: ResultsFile,
  names: KnownNames,
  lookup: Lookup,
): Read<Matching> {
  const guests = new Guests(competition, names, lookup);
  const identified = file.rows.map((row) => ({
    ...row,
    home: guests.idOf(row.home),
    away: row.away && guests.idOf(row.away),
  }));
  const adjustments = file.adjustments.map((row) => ({ ...row, entrant: guests.idOf(row.entrant) }));
  // An `absent` row with no round, date or id adds the entrant, and no match.
  const numbered = numberRounds(
    competition,
    identified.filter(({ bye, round, date, id }) => bye !== 'absent' || (round ?? date ?? id) !== null),
  );
  if (numbered.faults) return numbered;
  const { fixtures: rows, names: roundNames } = numbered.value;

  const added = guests.added();
  const spelled = new Map([...names.spellings, ...added.map(({ id, name }) => [id, name] as const)]);
  const nameOf = (entrant: string): string => spelled.get(entrant) ?? '';
  const matches = [...competition.matches.values()];
  const known = recognise(rows, matches);
  const doubted = suspects(rows, matches, known, nameOf);
  for (const row of doubted.keys()) known.delete(row);
  // What a row says counts for more than its id, which may have shifted.
  const doubles = likelyDoubles(rows, matches, known, nameOf);
  const taken = new Set(doubles.values());
  for (const [row, match] of doubted) if (!doubles.has(row) && !taken.has(match)) doubles.set(row, match);
  return { value: { guests, added, rows, adjustments, roundNames, known, doubles, nameOf } };
}
