import { entrantKey } from '../../entrants/names.ts';
import { withoutCounter } from '../cells/names.ts';
import { faultAt, quoted, readingsOf, type Failure } from '../file-fault.ts';
import type { Row } from '../rows/dating.ts';
import { inWords } from '../rows/words.ts';
import type { KnownNames, NewGuest } from './guests.ts';

/** Asks about new names that differ from others only by a counter, unless two of them meet and so are two people. */
export function askAboutCounters(
  rows: readonly Row[],
  added: readonly NewGuest[],
  { spellings }: KnownNames,
): Failure | undefined {
  const everyone = [...spellings, ...added.map(({ id, name }) => [id, name] as const)];
  if (added.length === 0 || everyone.every(([, name]) => withoutCounter(name) === name)) return undefined;
  const stemOf = (name: string): string => entrantKey(withoutCounter(name));
  const holders = new Map<string, (readonly [string, string])[]>();
  for (const each of everyone)
    if (!holders.get(stemOf(each[1]))?.push(each)) holders.set(stemOf(each[1]), [each]);
  for (const { home, away } of rows)
    if (away !== null && stemOf(home) === stemOf(away)) holders.delete(stemOf(home));

  const twins = new Map(
    added.flatMap(({ id, name }) => {
      const twin = holders.get(stemOf(name))?.find(([other]) => other !== id);
      return twin ? [[name, twin[1]] as const] : [];
    }),
  );
  const raising = rows.flatMap((row) => {
    const name = [row.home, row.away ?? ''].find((each) => twins.has(each));
    return name ? [{ ...row, name }] : [];
  });
  if (raising.length === 0) return undefined;
  const stripped = (row: Row): Row => ({
    ...row,
    home: withoutCounter(row.home),
    away: row.away && withoutCounter(row.away),
  });
  return {
    faults: raising.map((row) =>
      faultAt(
        row,
        `${quoted(row.name)} and ${quoted(twins.get(row.name) ?? '')} differ only by a number, and could be one entrant.`,
      ),
    ),
    question: {
      topic: 'counters',
      answers: [
        {
          label: 'They are one entrant',
          options: { dropCounters: true },
          readings: readingsOf(raising, (row) => inWords(stripped(row))),
        },
        {
          label: 'They are different entrants',
          options: { dropCounters: false },
          readings: readingsOf(raising, inWords),
        },
      ],
    },
  };
}
