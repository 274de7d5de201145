import { entrantsIn, idIn, isAdmitted, type Competition, type Match } from '../competition.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { tooMany } from '../entrants/entry.ts';
import type { CompetitionEvent } from '../events.ts';
import { mirrored, sameScoreline, type MatchResult, type Scoreline } from '../matches/outcome.ts';
import { recorded } from '../matches/results.ts';
import { newAdjustments } from './adjustments.ts';
import { idKey } from './cells.ts';
import { likelyDoubles } from './doubles.ts';
import { quoted, type FileFault, type Read } from './file-fault.ts';
import { Guests, type NewGuest } from './guests.ts';
import { recognise, roundAndPair, type Fixture } from './identity.ts';
import { numberRounds } from './round-numbers.ts';
import type { AdjustmentRow } from './row-reader.ts';
import type { ResultsFile } from './rows.ts';

/** What one row does. `missing` is for a match from an earlier file that this file has no row for. */
export interface Change {
  readonly action: 'added' | 'recorded' | 'corrected' | 'kept' | 'unchanged' | 'missing';
  readonly row: number | null;
  readonly match: Pick<Match, 'id' | 'round' | 'date' | 'home' | 'away' | 'bye'>;
  readonly before: Scoreline | null;
  readonly after: Scoreline | null;
}

export interface Import {
  readonly facts: CompetitionEvent[];
  readonly guests: readonly NewGuest[];
  readonly changes: readonly Change[];
  /** Only the adjustments that the competition does not have yet. */
  readonly adjustments: readonly AdjustmentRow[];
  /** The rows that are probably matches which the competition has, each with that match as it was. */
  readonly doubles: ReadonlyMap<Fixture, Match>;
  /** The guests who are taken out, since the file has left them with no record. */
  readonly removedGuests: readonly string[];
  readonly roundNames: ReadonlyMap<number, string>;
}

export interface ImportChoices {
  /** Each likely double corrects its match, and adds none. */
  readonly replace?: boolean | undefined;
  /** Matches from earlier files that this one lacks are removed. */
  readonly removeMissing?: boolean | undefined;
}

/**
 * All that a file would do. `names` gives every spelling that each entrant is known by, as `[id, name]`.
 */
export function planImport(
  competition: Competition,
  by: string,
  file: ResultsFile,
  names: readonly (readonly [string, string])[],
  { replace, removeMissing }: ImportChoices = {},
): Read<Import> | Refusal {
  if (competition.settings.format === 'ladder')
    return refuse('wrong-format', 'A ladder has attempts, and takes no file of matches.');
  const guests = new Guests(competition, names);
  const identified = file.rows.map((row) => ({
    ...row,
    home: guests.idOf(row.home),
    away: row.away && guests.idOf(row.away),
  }));
  // An `absent` row with no round, date or id adds the entrant, and no match.
  const named = identified.filter(
    ({ bye, round, date, id }) => bye !== 'absent' || (round ?? date ?? id) !== null,
  );
  const adjusting = file.adjustments.map((row) => ({ ...row, entrant: guests.idOf(row.entrant) }));
  const crowded = tooMany(competition, guests.count);
  if (crowded) return crowded;

  const numbered = numberRounds(competition, named);
  if (numbered.faults) return numbered;
  const { fixtures: rows, names: roundNames } = numbered.value;

  const added = guests.added();
  const matches = [...competition.matches.values()];
  const known = recognise(rows, matches);
  const nameOf = new Map([...names, ...added.map(({ id, name }) => [id, name] as const)]);
  const doubles = likelyDoubles(rows, matches, known, (id) => nameOf.get(id) ?? '');
  if (replace) for (const [row, match] of doubles) known.set(row, match);
  const faults = [
    ...faultsIn(competition, rows, known, file.idColumn),
    ...adjusting.filter(({ entrant }) => isOutside(competition, entrant)).map(({ row }) => notAccepted(row)),
  ];
  if (faults.length > 0) return { faults };
  const fresh = newAdjustments(competition, adjusting);
  if (fresh.faults) return fresh;

  const planner = new Planner(competition, by);
  for (const { id: entrant } of added)
    planner.facts.push({ type: 'entrant-added', data: { by, entrant, player: null, club: null } });
  for (const [number, roundName] of roundNames)
    planner.facts.push({ type: 'round-named', data: { by, number, roundName } });
  const changes = rows.map((row) => planner.take(row, known.get(row), doubles.has(row)));
  for (const { entrant, points, reason } of fresh.value)
    planner.facts.push({ type: 'points-adjusted', data: { by, entrant, points, reason } });
  const present = new Set(known.values());
  for (const match of matches.filter((each) => each.origin === 'imported' && !present.has(each))) {
    const after = removeMissing ? null : match.result;
    changes.push({ action: 'missing', row: null, match, before: match.result, after });
    if (removeMissing) planner.facts.push({ type: 'match-removed', data: { by, match: match.id } });
  }
  const staying = matches.filter((match) =>
    removeMissing ? match.origin !== 'imported' : !present.has(match),
  );
  const removedGuests =
    replace || removeMissing
      ? leftOver(competition, staying, [
          ...entrantsIn(identified),
          ...adjusting.map(({ entrant }) => entrant),
        ])
      : [];
  for (const entrant of removedGuests) planner.facts.push({ type: 'entrant-removed', data: { by, entrant } });

  const heading = {
    type: 'results-imported',
    data: { by, rows: file.rows.length + adjusting.length },
  } as const;
  const facts = planner.facts.length > 0 ? [heading, ...planner.facts] : [];
  return {
    value: { facts, guests: added, changes, adjustments: fresh.value, doubles, removedGuests, roundNames },
  };
}

/** The guests who had a match, and whom neither the file nor anything else still names. */
function leftOver(
  competition: Competition,
  staying: readonly Match[],
  inFile: Iterable<string | null>,
): string[] {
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

function isOutside(competition: Competition, id: string | null): boolean {
  const entrant = competition.entrants.get(id ?? '');
  return entrant !== undefined && !isAdmitted(entrant);
}

function notAccepted(row: number): FileFault {
  return {
    row,
    column: null,
    cause: 'It names someone who has not yet accepted their invitation, or is on the waiting list.',
  };
}

function faultsIn(
  competition: Competition,
  rows: readonly Fixture[],
  known: ReadonlyMap<Fixture, Match>,
  idColumn: string | null,
): FileFault[] {
  const firstRow = new Map<string | null, number>();
  return rows.flatMap((fixture): FileFault[] => {
    const { row, id, home, away } = fixture;
    const earlier = firstRow.get(idKey(id));
    if (id !== null && earlier)
      return [{ row, column: idColumn, cause: `Row ${earlier} has the id ${quoted(id)} too.` }];
    firstRow.set(idKey(id), row);
    if (home === away) return [{ row, column: null, cause: 'Both names belong to the same entrant.' }];
    if (isOutside(competition, home) || isOutside(competition, away)) return [notAccepted(row)];
    const match = known.get(fixture);
    if (
      !match ||
      match.origin === 'imported' ||
      roundAndPair({ ...fixture, round: match.round }) === roundAndPair(match)
    )
      return [];
    return [{ row, column: idColumn, cause: 'That id belongs to a match between other entrants.' }];
  });
}

function filed({ outcome, scores }: Scoreline): MatchResult {
  return { outcome, scores, source: 'import' };
}

class Planner {
  readonly facts: CompetitionEvent[] = [];
  readonly #lastTable = new Map<number | null, number>();
  /** Kept in a knockout, where a second meeting in a round is a replay at the same table. */
  readonly #tableOfPair: Map<string, number> | undefined;

  constructor(
    private readonly competition: Competition,
    private readonly by: string,
  ) {
    this.#tableOfPair = competition.settings.format === 'knockout' ? new Map() : undefined;
    for (const match of competition.matches.values()) this.#seat(match, match.table ?? 0);
  }

  take(fixture: Fixture, match: Match | undefined, isDouble: boolean): Change {
    return match ? this.#update(fixture, match, isDouble) : this.#add(fixture);
  }

  #add(fixture: Fixture): Change {
    const { row, id: rowId, round, date, home, away, bye, scoreline } = fixture;
    const id = idIn(this.competition, 'match', this.competition.head.seq, row);
    const result = scoreline && filed(scoreline);
    const table = this.#tableFor(fixture);
    this.facts.push({
      type: 'match-added',
      data: {
        by: this.by,
        match: id,
        round,
        table,
        date,
        home,
        away,
        bye,
        game: null,
        imported: true,
        rowId,
        result,
      },
    });
    return {
      action: 'added',
      row,
      match: { id, round, date, home, away, bye },
      before: null,
      after: scoreline,
    };
  }

  #update(fixture: Fixture, match: Match, isDouble: boolean): Change {
    const { row, round, date, home, away, bye } = fixture;
    // A file can change the round, date and entrants only of matches that were imported.
    const place =
      match.origin === 'imported'
        ? { round, date, home, away, bye }
        : { round: match.round, date: match.date, home: match.home, away: match.away, bye };
    const amended =
      isDouble ||
      (['round', 'date', 'home', 'away', 'bye'] as const).some((field) => place[field] !== match[field]);
    if (amended) {
      const table = place.round === match.round ? match.table : this.#tableFor(fixture);
      const tie = isDouble && { rowId: fixture.id, inFile: true };
      this.facts.push({
        type: 'match-amended',
        data: { by: this.by, match: match.id, ...place, table, ...tie },
      });
    }

    const scoreline =
      fixture.scoreline && home !== place.home ? mirrored(fixture.scoreline) : fixture.scoreline;
    const change = (action: Change['action'], after: Scoreline | null): Change => ({
      action,
      row,
      match: amended ? { id: match.id, ...place } : match,
      before: match.result,
      after,
    });
    if (sameScoreline(scoreline, match.result)) return change(amended ? 'corrected' : 'unchanged', scoreline);
    // A row that is blank, or unchanged since the last import, must not undo a later result or ruling.
    const stale = match.result?.source !== 'import' && (!scoreline || sameScoreline(scoreline, match.filed));
    const moved = amended && (match.origin === 'imported' || !isDouble);
    if (stale && !moved) return change('kept', match.result);
    this.facts.push(recorded(this.by, match, scoreline && filed(scoreline)));
    return change(match.result ? 'corrected' : 'recorded', scoreline);
  }

  #tableFor(fixture: Fixture): number | null {
    if (fixture.round === null) return null;
    const replayed = this.#tableOfPair?.get(roundAndPair(fixture));
    const table = replayed ?? (this.#lastTable.get(fixture.round) ?? 0) + 1;
    this.#seat(fixture, table);
    return table;
  }

  #seat(match: Fixture | Match, table: number): void {
    this.#lastTable.set(match.round, Math.max(table, this.#lastTable.get(match.round) ?? 0));
    this.#tableOfPair?.set(roundAndPair(match), table);
  }
}
