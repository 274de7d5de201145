import { entrantsIn, type Competition, type Match } from '../../competition.ts';
import { withConsequences } from '../../consequences.ts';
import { tooMany } from '../../entrants/entry.ts';
import { entrantKey } from '../../entrants/names.ts';
import type { CompetitionEvent } from '../../events.ts';
import { isRefusal, refuse, type Refusal } from '../../refusal.ts';
import type { Failure, FileFault, Read } from '../file-fault.ts';
import type { Texts } from '../../entrants/texts.ts';
import type { ImportOptions } from '../options.ts';
import type { ResultsFile } from '../rows/read.ts';
import type { AdjustmentRow } from '../rows/row-reader.ts';
import { newAdjustments } from './adjustments.ts';
import { askAboutCounters } from './counters.ts';
import { askAboutDoubles, faultsInNames, repeatedIds, rowsRefused } from './faults.ts';
import { matchByBestNames } from './former-names.ts';
import { groupMoves } from './groups.ts';
import { nameDigest, type KnownNames, type NewGuest } from './guests.ts';
import type { Fixture } from './identity.ts';
import { matchFile, type Matching } from './matching.ts';
import { mendedNames, renamedGuests, type MendedName } from './mended-names.ts';
import { Planner, type Change } from './planner.ts';

export interface Import {
  readonly facts: CompetitionEvent[];
  readonly guests: readonly NewGuest[];
  readonly mended: readonly MendedName[];
  readonly changes: readonly Change[];
  /** Only the adjustments that the competition does not have yet. */
  readonly adjustments: readonly AdjustmentRow[];
  /** The rows that are probably matches which the competition has, each with that match as it was. */
  readonly doubles: ReadonlyMap<Fixture, Match>;
  /** The guests who are taken out, since the file has left them with no record. */
  readonly removedGuests: readonly string[];
  readonly roundNames: ReadonlyMap<number, string>;
  /** What to add to the names that the competition has from files. */
  readonly filed: readonly { digest: string; entrant: string }[];
}

/** An import that cannot go ahead. A refusal has the rows that cause it, if any do. */
export type Halted =
  (Failure & Partial<Pick<Import, 'doubles'>>) | (Refusal & { readonly rows: readonly FileFault[] });

interface Settled extends Matching {
  readonly mended: readonly MendedName[];
  /** The doubles as they were first found, before any name was mended. */
  readonly asked: Matching['doubles'];
}

/** Settles who each name is and which match each row is, or asks what it must. */
function settle(
  competition: Competition,
  file: ResultsFile,
  names: KnownNames,
  options: ImportOptions,
): Read<Settled> | Halted {
  const { replace, dropCounters } = options;
  const first = matchByBestNames(competition, file, names, options);
  if (first.faults) return first;
  const { known, doubles, added, preferFiled } = first.value;
  const question =
    repeatedIds(first.value, file.idColumn) ??
    (dropCounters === undefined ? askAboutCounters(file.rows, added, names) : undefined);
  if (question) return question;

  const mended = mendedNames(
    competition,
    first.value,
    new Map([...known, ...(replace === false ? [] : doubles)]),
    names,
  );
  if (replace === undefined && doubles.size > 0) return { ...askAboutDoubles(first.value, mended), doubles };
  const aliases = new Map(mended.map(({ name, entrant }) => [entrantKey(name), entrant]));
  const again =
    mended.length === 0 ? first : matchFile(competition, file, names, { dropCounters, preferFiled, aliases });
  return again.faults ? again : { value: { ...again.value, mended, asked: doubles } };
}

/** The guests who had a match, and whom neither the file nor anything else still names. */
function leftOver(competition: Competition, staying: readonly Match[], inFile: Iterable<string>): string[] {
  const played = entrantsIn(competition.matches.values());
  const needed = new Set([
    ...inFile,
    ...entrantsIn(staying),
    ...competition.adjustments.map(({ entrant }) => entrant),
  ]);
  return [...competition.entrants.values()]
    .filter(({ id, player, invitee }) => (player ?? invitee) === null && played.has(id) && !needed.has(id))
    .map(({ id }) => id);
}

function planned(
  competition: Competition,
  by: string,
  { rows, known, doubles, added, mended, roundNames, guests }: Settled,
  adjustments: readonly AdjustmentRow[],
  { replace, removeMissing }: ImportOptions,
): Pick<Import, 'facts' | 'changes' | 'removedGuests'> {
  const planner = new Planner(competition, by, {
    round: rows.some(({ round }) => round !== null),
    date: rows.some(({ date }) => date !== null),
  });
  const { facts } = planner;
  for (const { id: entrant } of added)
    facts.push({ type: 'entrant-added', data: { by, entrant, player: null, club: null } });
  const renamed = new Set(renamedGuests(mended).map(({ id }) => id));
  for (const entrant of renamed) facts.push({ type: 'entrant-renamed', data: { by, entrant } });
  for (const [number, roundName] of roundNames)
    facts.push({ type: 'round-named', data: { by, number, roundName } });

  const paired = new Map([...known, ...(replace ? doubles : [])]);
  const changes = rows.map((row): Change => {
    const change = planner.take(row, paired.get(row), doubles.has(row));
    const isRespelt = renamed.has(row.home) || renamed.has(row.away ?? '');
    return isRespelt && change.action === 'unchanged' ? { ...change, action: 'corrected' } : change;
  });
  for (const { entrant, points, reason } of adjustments)
    facts.push({ type: 'points-adjusted', data: { by, entrant, points, reason } });

  const present = new Set(paired.values());
  const absent = [...competition.matches.values()].filter((match) => !present.has(match));
  for (const match of absent.filter(({ origin }) => origin === 'imported')) {
    changes.push({
      action: 'missing',
      row: null,
      match,
      before: match.result,
      after: removeMissing ? null : match.result,
    });
    if (removeMissing) facts.push({ type: 'match-removed', data: { by, match: match.id } });
  }
  const staying = absent.filter(({ origin }) => !removeMissing || origin !== 'imported');
  const removedGuests = leftOver(competition, staying, guests.ids.values());
  for (const entrant of removedGuests) facts.push({ type: 'entrant-removed', data: { by, entrant } });
  return { facts, changes, removedGuests };
}

/** All that a file would do. A preview and the import itself are both this, so one is refused only if the other is. */
export function planImport(
  competition: Competition,
  by: string,
  file: ResultsFile,
  names: KnownNames,
  texts: Texts,
  options: ImportOptions = {},
): { value: Import } | Halted {
  if (competition.settings.format === 'ladder')
    return { ...refuse('wrong-format', 'A ladder has attempts, and takes no file of matches.'), rows: [] };
  const settled = settle(competition, file, names, options);
  if (!('value' in settled)) return settled;
  const { guests, added, mended, asked, roundNames, nameOf } = settled.value;
  const crowded = tooMany(competition, added.length);
  if (crowded) return { ...crowded, rows: [] };
  const faults = faultsInNames(competition, settled.value, file.idColumn);
  if (faults.length > 0) return { faults };
  const adjustments = newAdjustments(competition, texts, settled.value.adjustments);
  if (adjustments.faults) return adjustments;

  const { changes, removedGuests, ...plan } = planned(
    competition,
    by,
    settled.value,
    adjustments.value,
    options,
  );
  const rows = file.rows.map((row) => ({
    ...row,
    home: guests.idOf(row.home),
    away: row.away && guests.idOf(row.away),
  }));
  const moves = groupMoves(competition, by, rows, plan.facts);
  if (moves.faults) return moves;
  plan.facts.push(...moves.value);
  const heading = {
    type: 'results-imported',
    data: { by, rows: file.rows.length + file.adjustments.length },
  } as const;
  const facts = plan.facts.length > 0 ? [heading, ...plan.facts] : [];
  const whole = withConsequences(competition, facts, () => 'preview');
  if (isRefusal(whole)) return { ...whole, rows: rowsRefused(whole, changes, nameOf) };

  // An export that is sent back changes nothing, and must not change what the organiser's own sheet means by a name.
  const filed = [
    ...new Map([...guests.ids].map(([name, entrant]) => [nameDigest(competition, name), entrant])),
  ]
    .filter(([digest, entrant]) =>
      facts.length > 0 ? names.filed.get(digest) !== entrant : !names.filed.has(digest),
    )
    .map(([digest, entrant]) => ({ digest, entrant }));
  return {
    value: {
      facts,
      guests: added,
      mended,
      changes,
      adjustments: adjustments.value,
      doubles: asked,
      removedGuests,
      roundNames,
      filed,
    },
  };
}
