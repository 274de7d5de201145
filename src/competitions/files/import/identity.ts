import type { Match } from '../../competition.ts';
import type { Scoreline } from '../../matches/outcome.ts';
import { idKey } from '../cells/ids.ts';
import type { Row } from '../rows/dating.ts';

/** A row whose `home` and `away` are entrants' ids, and whose round is a number. */
export type Fixture = Omit<Row, 'round'> & { readonly round: number | null };

type Placed = Pick<Match, 'round' | 'date' | 'home' | 'away'>;

function exactly({ round, date, home, away }: Placed): string {
  return `${round} ${date} ${home} ${away}`;
}

export function withResult({ home, away }: Placed, result: Scoreline | null): string {
  return `${home} ${away} ${result?.outcome} ${result?.scores?.home} ${result?.scores?.away}`;
}

export function pairOf({ home, away }: Pick<Match, 'home' | 'away'>): string {
  return away !== null && away < home ? `${away} ${home}` : `${home} ${away}`;
}

export function roundAndPair(placed: Placed): string {
  return `${placed.round} ${pairOf(placed)}`;
}

/**
 * Finds the existing match for each row. A row is identified by its id, or else by its round, date, pair, and how
 * many such rows came before it. A match that the service paired has no date, so its round and pair are enough.
 */
export function recognise(rows: readonly Fixture[], matches: readonly Match[]): Map<Fixture, Match> {
  const found = new Map<Fixture, Match>();
  const unclaimed = new Set(matches);

  function claim(ofMatch: (match: Match) => string | null, ofRow: (row: Fixture) => string | null): void {
    const queues = new Map<string | null, Match[]>();
    for (const match of [...unclaimed].reverse()) {
      const key = ofMatch(match);
      if (key !== null && !queues.get(key)?.push(match)) queues.set(key, [match]);
    }
    if (queues.size === 0) return;
    for (const row of rows) {
      const match = found.has(row) ? undefined : queues.get(ofRow(row))?.pop();
      if (!match) continue;
      found.set(row, match);
      unclaimed.delete(match);
    }
  }

  const scheduled = ({ round, date }: Placed): boolean => round !== null || date !== null;
  // Two files may use the same ids, so of the matches with a row's id, the one most like it is taken.
  for (const likeness of [exactly, pairOf, () => ''])
    claim(
      (match) => match.rowId && `${idKey(match.rowId)} ${likeness(match)}`,
      (row) => row.id && `${idKey(row.id)} ${likeness(row)}`,
    );
  claim(
    (match) => match.id,
    (row) => row.id,
  );
  // Of several meetings that only their results tell apart, a row takes the one that it gave before.
  claim(
    (match) => (match.origin === 'imported' ? `${exactly(match)} ${withResult(match, match.filed)}` : null),
    (row) => (row.id === null ? `${exactly(row)} ${withResult(row, row.scoreline)}` : null),
  );
  // With neither round nor date, a match that was entered by hand is another meeting of the same two.
  claim(
    (match) => (match.origin === 'imported' || scheduled(match) ? exactly(match) : null),
    (row) => (row.id === null ? exactly(row) : null),
  );
  claim((match) => (match.rowId === null && scheduled(match) ? exactly(match) : null), exactly);
  claim(
    (match) => (match.origin !== 'imported' && match.round !== null ? roundAndPair(match) : null),
    roundAndPair,
  );
  claim(
    (match) => (match.origin !== 'imported' && match.inFile ? pairOf(match) : null),
    (row) => (row.round === null ? pairOf(row) : null),
  );
  claim(
    (match) => (match.origin !== 'imported' && match.inFile && match.round === null ? pairOf(match) : null),
    pairOf,
  );
  // A sheet may be sent with its dates or its rounds one week, and without them the next.
  for (const part of ['date', 'round'] as const) {
    const without = (placed: Placed): Placed => ({ ...placed, [part]: null });
    const isTold = (match: Match): boolean => match.origin === 'imported' && scheduled(without(match));
    claim(
      (match) => (isTold(match) ? exactly(without(match)) : null),
      (row) => (row.id === null && row[part] === null ? exactly(row) : null),
    );
    claim(
      (match) => (isTold(match) && match[part] === null ? exactly(match) : null),
      (row) => (row.id === null ? exactly(without(row)) : null),
    );
  }
  claim(
    (match) => (match.origin === 'imported' && match.inFile ? pairOf(match) : null),
    (row) => (row.id === null && !scheduled(row) ? pairOf(row) : null),
  );
  return found;
}
