import { idIn, sidesOf, type Competition, type Match } from '../../competition.ts';
import type { CompetitionEvent } from '../../events.ts';
import { mirrored, sameScoreline, type MatchResult, type Scoreline } from '../../matches/outcome.ts';
import { recorded } from '../../matches/results.ts';
import { hasBracket } from '../../settings.ts';
import { roundAndPair, type Fixture } from './identity.ts';

/** What one row does. `missing` is for a match from an earlier file that this file has no row for. */
export interface Change {
  readonly action: 'added' | 'recorded' | 'corrected' | 'kept' | 'unchanged' | 'missing';
  readonly row: number | null;
  readonly sheet?: string | undefined;
  readonly match: Pick<Match, 'id' | 'round' | 'date' | 'home' | 'away' | 'bye'>;
  readonly before: Scoreline | null;
  readonly after: Scoreline | null;
}

function filed({ outcome, scores }: Scoreline): MatchResult {
  return { outcome, scores, source: 'import' };
}

/** Works out the events for each row in turn. */
export class Planner {
  readonly facts: CompetitionEvent[] = [];
  readonly #lastTable = new Map<number | null, number>();
  /** Kept in a bracket, where a second meeting in a round is a replay at the same table. */
  readonly #tableOfPair: Map<string, number> | undefined;

  constructor(
    private readonly competition: Competition,
    private readonly by: string,
    /** What the file says of any match. One that gives no dates leaves the dates alone. */
    private readonly gives: Record<'round' | 'date', boolean>,
  ) {
    this.#tableOfPair = hasBracket(competition.settings.format) ? new Map() : undefined;
    for (const match of competition.matches.values()) this.#seat(match, match.table ?? 0);
  }

  take(fixture: Fixture, match: Match | undefined, isDouble: boolean): Change {
    return match ? this.#update(fixture, match, isDouble) : this.#add(fixture);
  }

  #add(fixture: Fixture): Change {
    const { row, sheet, id: rowId, round, date, home, away, bye, scoreline } = fixture;
    const id = idIn(
      this.competition,
      'match',
      this.competition.head.seq,
      row,
      ...(sheet === undefined ? [] : [sheet]),
    );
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
      sheet,
      match: { id, round, date, home, away, bye },
      before: null,
      after: scoreline,
    };
  }

  #update(fixture: Fixture, match: Match, isDouble: boolean): Change {
    const { row, sheet, home, away, bye } = fixture;
    const round = this.gives.round ? fixture.round : match.round;
    const date = this.gives.date ? fixture.date : match.date;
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
      action: amended && (action === 'kept' || action === 'unchanged') ? 'corrected' : action,
      row,
      sheet,
      match: amended ? { id: match.id, ...place } : match,
      before: match.result,
      after,
    });
    const isSwapped = place.home === match.away || (place.away !== null && place.away === match.home);
    const asNow = (was: Scoreline | null): Scoreline | null => (was && isSwapped ? mirrored(was) : was);
    const isSameMatch = place.bye === match.bye && sidesOf(place).some((id) => sidesOf(match).includes(id));
    // A row that is blank, or says what it said before, must not undo a later result or ruling.
    const later = isSameMatch && match.result?.source !== 'import' ? asNow(match.result) : null;
    if (later && (!scoreline || sameScoreline(scoreline, asNow(match.filed)))) {
      if (isSwapped)
        this.facts.push(
          ...(scoreline ? [recorded(this.by, match, filed(scoreline))] : []),
          recorded(this.by, match, { ...later, source: 'ruling' }),
        );
      return change(sameScoreline(scoreline, later) ? 'unchanged' : 'kept', later);
    }
    if (sameScoreline(scoreline, match.result)) return change('unchanged', scoreline);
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
