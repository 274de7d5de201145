import { isObject } from '../../../engine/record/record.ts';
import { quoted } from '../../../engine/verify/quoting.ts';
import type { Row } from '../../../store/installation/audit.ts';

/** One thing that the database holds and its log does not bear out. */
export interface Difference {
  /** `event` or `seed` when the log itself is at fault. A rebuild mends any other table. */
  readonly table: string;
  /** The game or the competition. Null for a player's rating. */
  readonly stream: string | null;
  /** The first bad event, if one is to blame. */
  readonly seq: number | null;
  readonly text: string;
}

/** The columns that tell a table's rows apart. */
const KEYS: Readonly<Record<string, readonly string[]>> = {
  game_player: ['gameId', 'playerId'],
  competition_member: ['competitionId', 'playerId', 'role'],
  rating_step: ['position'],
  rating: ['playerId'],
};

const TIME = /^\d{4}-\d\d-\d\dT/;

/** `Math.exp` may differ in its last bit between machines, and the search for a volatility carries that further. */
const TOLERANCE = 1e-6;

function isSame(stored: unknown, wanted: unknown): boolean {
  if (typeof stored === 'number' && typeof wanted === 'number')
    return Math.abs(stored - wanted) <= TOLERANCE * (Number.isInteger(wanted) ? 1 : Math.abs(wanted));
  if (typeof stored === 'string' && typeof wanted === 'string' && TIME.test(wanted))
    return stored === wanted || Date.parse(stored) === Date.parse(wanted);
  // A field that a later release adds to a summary is absent from older rows, which read as if it were null.
  return (stored ?? null) === (wanted ?? null);
}

function changes(path: string, stored: unknown, wanted: unknown): string[] {
  const isPair =
    (isObject(stored) && isObject(wanted)) ||
    (Array.isArray(stored) && Array.isArray(wanted) && stored.length === wanted.length);
  if (isPair) {
    const [theirs, ours] = [new Map(Object.entries(stored)), new Map(Object.entries(wanted))];
    return [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((field) =>
      changes(`${path}.${field}`, theirs.get(field), ours.get(field)),
    );
  }
  if (isSame(stored, wanted)) return [];
  return [`${path} is ${quoted(stored ?? null)}, and should be ${quoted(wanted ?? null)}`];
}

const MOST_CHANGES = 5;

/** Compares some of a table's rows with those that it should have, in the columns that `wanted` gives. */
export function compareRows(
  table: string,
  stream: string | null,
  stored: readonly Row[],
  wanted: readonly object[],
): Difference[] {
  const keyOf = (row: Row): string => (KEYS[table] ?? ['id']).map((column) => row[column]).join(', ');
  const unmatched = new Map(stored.map((row) => [keyOf(row), row]));
  const texts = wanted.flatMap((each) => {
    const row = JSON.parse(JSON.stringify(each)) as Row;
    const key = keyOf(row);
    const found = unmatched.get(key);
    if (!found) return [`${table} has no row for ${key}.`];
    unmatched.delete(key);
    const all = Object.entries(row).flatMap(([field, value]) =>
      changes(
        field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
        found[field],
        value,
      ),
    );
    const more = all.length > MOST_CHANGES ? [`and ${all.length - MOST_CHANGES} more`] : [];
    return all.length === 0
      ? []
      : [`${table}, row ${key}: ${[...all.slice(0, MOST_CHANGES), ...more].join('; ')}.`];
  });
  for (const key of unmatched.keys())
    texts.push(`${table} has a row for ${key}, which the log does not give.`);
  return texts.map((text) => ({ table, stream, seq: null, text }));
}
