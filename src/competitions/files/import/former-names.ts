import type { Competition } from '../../competition.ts';
import { sameScoreline } from '../../matches/outcome.ts';
import { faultAt, quoted, readingsOf, type Read } from '../file-fault.ts';
import type { ImportOptions } from '../options.ts';
import type { Row } from '../rows/dating.ts';
import type { ResultsFile } from '../rows/read.ts';
import { inWords } from '../rows/words.ts';
import type { KnownNames } from './guests.ts';
import { pairOf } from './identity.ts';
import { matchFile, type Matching } from './matching.ts';

/** How many rows say just what their matches last had from a file, or have now. */
function agreement({ known }: Matching): number {
  return [...known].filter(
    ([row, match]) =>
      pairOf(row) === pairOf(match) &&
      (sameScoreline(row.scoreline, match.filed) || sameScoreline(row.scoreline, match.result)),
  ).length;
}

/**
 * Lays a file against the competition. A name that has changed hands stands for whichever entrant makes more of the
 * file's rows known matches, and if that does not tell, the organiser is asked.
 */
export function matchByBestNames(
  competition: Competition,
  file: ResultsFile,
  names: KnownNames,
  { formerNames, dropCounters }: ImportOptions,
): Read<Matching & { readonly preferFiled: boolean }> {
  const first = matchFile(competition, file, names, { dropCounters, preferFiled: formerNames });
  if (first.faults) return first;
  const { contested } = first.value.guests;
  if (formerNames !== undefined || contested.size === 0)
    return { value: { ...first.value, preferFiled: formerNames ?? false } };

  const former = matchFile(competition, file, names, { dropCounters, preferFiled: true });
  if (former.faults) return former;
  const lead = agreement(former.value) - agreement(first.value);
  if (lead !== 0) return { value: { ...(lead > 0 ? former : first).value, preferFiled: lead > 0 } };

  const raising = file.rows.flatMap((row) => {
    const name = [row.home, row.away ?? ''].find((each) => contested.has(each));
    return name ? [{ ...row, name }] : [];
  });
  if (raising.length === 0) return { value: { ...first.value, preferFiled: false } };
  const now = (name: string): string => former.value.nameOf(former.value.guests.idOf(name));
  const renamed = (row: Row): string =>
    inWords({ ...row, home: now(row.home), away: row.away && now(row.away) });
  return {
    faults: raising.map((row) =>
      faultAt(
        row,
        `In an earlier file ${quoted(row.name)} was the entrant who is now ${quoted(now(row.name))}, and another has that name since.`,
      ),
    ),
    question: {
      topic: 'former-names',
      answers: [
        {
          label: 'The file uses the names of earlier files',
          options: { formerNames: true },
          readings: readingsOf(raising, renamed),
        },
        {
          label: "The file uses today's names",
          options: { formerNames: false },
          readings: readingsOf(raising, inWords),
        },
      ],
    },
  };
}
