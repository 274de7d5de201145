import { publishedRounds, type Competition } from '../../competition.ts';
import { MAX_ROUNDS } from '../../settings.ts';
import { fileFault, quoted, type Read } from '../file-fault.ts';
import { pairOf, type Fixture } from './identity.ts';
import { inOrderOfPlay, roundKey, type RoundLabel } from '../cells/round-labels.ts';
import type { Row } from '../rows/dating.ts';

interface Numbered {
  readonly fixtures: Fixture[];
  /** The names that the file gives to rounds, by number, where the competition does not have them yet. */
  readonly names: ReadonlyMap<number, string>;
}

function keyOf({ number, name }: RoundLabel): string {
  return number === null ? `name ${roundKey(name)}` : `number ${number}`;
}

/** Gives each row's round its number. A name that is new takes the next number, in the order of play. */
export function numberRounds(competition: Competition, rows: readonly Row[]): Read<Numbered> {
  const rowsOf = new Map<string, Row[]>();
  const labels: RoundLabel[] = [];
  for (const row of rows)
    if (row.round && !rowsOf.get(keyOf(row.round))?.push(row)) {
      rowsOf.set(keyOf(row.round), [row]);
      labels.push(row.round);
    }
  const tooMany = fileFault(`The limit is ${MAX_ROUNDS} rounds.`);
  if (labels.length > MAX_ROUNDS) return tooMany;

  const published = publishedRounds(competition);
  const known = new Map([...competition.roundNames].map(([number, name]) => [roundKey(name), number]));
  const ordered = inOrderOfPlay(labels);
  // To put "Preliminary" before round 1, round 1 must become a name too.
  const [firstName, lastNumber] = [
    ordered.findIndex(({ number }) => number === null),
    ordered.findLastIndex(({ name }) => name === null),
  ];
  const shifted = firstName >= 0 && firstName < lastNumber && published.size === 0;
  const paired = new Map(
    [...competition.matches.values()]
      .filter(({ origin }) => origin === 'paired' && competition.settings.format === 'knockout')
      .map((match) => [pairOf(match), match.round]),
  );

  const wasShifted = labels.some(({ number }) => (known.get(`round${number}`) ?? number) !== number);
  const byName = shifted || wasShifted;
  const given = labels.flatMap(({ number, name }) =>
    number !== null && (name !== null || !byName) ? [number] : [],
  );
  let last = Math.max(0, ...published.keys(), ...competition.roundNames.keys(), ...given);
  const numbers = new Map<string, number>();
  const names = new Map<number, string>();
  for (const label of ordered) {
    const name = label.name ?? (byName ? `Round ${label.number}` : null);
    const [first] = rowsOf.get(keyOf(label)) ?? [];
    const stated = label.name !== null || !byName ? label.number : null;
    const number =
      stated ?? known.get(roundKey(name ?? '')) ?? (first && paired.get(pairOf(first))) ?? (last += 1);
    if (stated === null && given.includes(number))
      return fileFault(
        `${quoted(name ?? '')} is round ${number} here, and the file has a round ${number} too. Give that one a name.`,
        first?.row,
      );
    numbers.set(keyOf(label), number);
    if (name !== null && known.get(roundKey(name)) !== number && competition.roundNames.get(number) !== name)
      names.set(number, name);
  }
  if (last > MAX_ROUNDS) return tooMany;
  const fixtures = rows.map((row) => ({
    ...row,
    round: row.round && (numbers.get(keyOf(row.round)) ?? null),
  }));
  return { value: { fixtures, names } };
}
