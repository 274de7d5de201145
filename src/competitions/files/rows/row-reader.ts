import { entrantKey } from '../../entrants/names.ts';
import { outcomeSchema, type Bye, type Scoreline } from '../../matches/outcome.ts';
import { MAX_REASON } from '../../settings.ts';
import { wonBy, type Seat } from '../cells/claims.ts';
import type { Readings } from '../cells/dates.ts';
import { readId } from '../cells/ids.ts';
import type { Parties } from '../cells/phrases.ts';
import { readRoundName, type RoundLabel } from '../cells/round-labels.ts';
import { readScore, roughNumber } from '../cells/scores.ts';
import { cellIn, type Column } from '../columns/column.ts';
import { subjectSide } from '../columns/sides.ts';
import { quoted, Unreadable, type RowAddress } from '../file-fault.ts';
import type { SheetRow } from '../sheets/sheet.ts';
import { isBye, kindOfBye } from './byes.ts';
import type { Source } from './sources.ts';
import type { Table } from './table.ts';
import { verdictOn, type Statement } from './verdict.ts';

/** A match or a bye, before the file as a whole has settled how its date is read. */
export interface UndatedRow extends RowAddress {
  readonly id: string | null;
  readonly round: RoundLabel | null;
  /** As it is written. Only a competition that has groups reads it. */
  readonly group: string | null;
  readonly dates: Readings | null;
  readonly home: string;
  readonly away: string | null;
  readonly bye: Bye | null;
  readonly scoreline: Scoreline | null;
}

/** A row that gives a penalty or a bonus. */
export interface AdjustmentRow extends RowAddress {
  readonly entrant: string;
  readonly points: number;
  readonly reason: string;
}

export interface SkippedRow extends RowAddress {
  readonly cause: string;
}

function readReason(cell: string): string {
  if (cell.length > MAX_REASON) throw new Unreadable(`A reason has at most ${MAX_REASON} characters.`);
  return cell;
}

export class RowReader {
  constructor(
    private readonly table: Table,
    private readonly source: SheetRow,
  ) {}

  read(): UndatedRow | AdjustmentRow | SkippedRow {
    const { sides, fields, width, readSide, readDate } = this.table;
    const { row, cells } = this.source;
    const stray = cells.slice(width).find((cell) => cell !== '');
    if (stray)
      throw new Unreadable(
        `${quoted(stray)} is past the last column. Put quotes round a cell that holds the delimiter.`,
      );
    const [home, away] = [this.#cell(sides.home, readSide), this.#cell(sides.away, readSide)];
    if (!home && !away)
      this.#fail(sides.home, 'The row names nobody. If it is a note or a total, delete it.');
    const undecided = home && 'undecided' in home ? sides.home : away && 'undecided' in away && sides.away;
    if (undecided) return { row, cause: `${quoted(cellIn(this.source, undecided))} is not an entrant yet.` };
    const name = home?.name ?? away?.name;
    if (name === undefined) return { row, cause: 'Neither side is an entrant.' };

    const parties = { home: home?.name, away: away?.name, first: subjectSide(sides) };
    const points = this.#cell(fields.get('points'), (cell) => readScore(cell, this.table.style));
    if (points !== null) return this.#adjustment(points, parties);
    const known = {
      row,
      id: this.#cell(fields.get('id'), readId),
      round: this.#round(),
      group: this.#cell(fields.get('group'), (cell) => cell),
      dates: this.#cell(fields.get('date'), readDate),
    };
    if (parties.home !== undefined && parties.away !== undefined)
      return {
        ...known,
        home: parties.home,
        away: parties.away,
        bye: null,
        scoreline: this.#scoreline(parties),
      };
    const [seat, other] = parties.home === undefined ? (['away', home] as const) : (['home', away] as const);
    const bye = this.#bye(seat, other && 'bye' in other ? other.bye : undefined, parties);
    return { ...known, home: name, away: null, bye, scoreline: null };
  }

  #adjustment(points: number, parties: Parties): AdjustmentRow {
    const { fields, sources } = this.table;
    const given = sources.filter(({ kind }) => kind !== 'witness');
    if (
      parties.home === undefined ||
      parties.away !== undefined ||
      this.#statements(given, parties).length > 0
    )
      this.#fail(fields.get('points'), 'An adjustment needs a row of its own, with one name and no result.');
    const reason =
      this.#cell(fields.get('reason'), readReason) ??
      this.#fail(fields.get('reason'), 'An adjustment needs an "adjustment reason".');
    return { row: this.source.row, entrant: parties.home, points, reason };
  }

  #round(): RoundLabel | null {
    const { readRound, fields } = this.table;
    if (!fields.has('round')) return this.#cell(fields.get('roundName'), readRound);
    const round = this.#cell(fields.get('round'), readRound);
    const name = this.#cell(fields.get('roundName'), readRoundName);
    return name === null ? round : { number: round?.number ?? null, name };
  }

  #scoreline(parties: Parties): Scoreline | null {
    const { sides, sources, options } = this.table;
    if (entrantKey(parties.home ?? '') === entrantKey(parties.away ?? ''))
      this.#fail(sides.away, `${quoted(parties.away ?? '')} is on both sides.`);
    const said = this.#statements(sources, parties);
    if (sides.byWinner) said.push(...this.#winnerBySeat(said));
    const { state, scores } = verdictOn(said, this.source, options);
    if (isBye(state))
      this.#fail(
        sides.away,
        `A result of ${state} means no opponent, but ${quoted(parties.away ?? '')} is named.`,
      );
    const outcome = outcomeSchema.options.find((each) => each === state);
    return outcome ? { outcome, scores } : null;
  }

  /** Columns of winners and losers have no place for a draw, so the sheet says that elsewhere: by a flag, or `Winner/tie`. */
  #winnerBySeat(said: readonly Statement[]): Statement[] {
    const column = this.table.sides.home;
    const isDraw = ({ allows, scores, vague }: Statement): boolean =>
      !vague && allows[0] === 'draw' && (scores ? column.key.includes('tie') : allows.length === 1);
    return said.some(isDraw) ? [] : [{ ...wonBy('home'), source: { column, kind: 'result' } }];
  }

  /** `marked` is the kind of bye that stands in the opponent's place, if that is not blank. */
  #bye(seat: Seat, marked: Bye | undefined, parties: Parties): Bye {
    const { sources, fields, sides } = this.table;
    const empty = seat === 'home' ? 'away' : 'home';
    const figureIn = (column: Column | undefined): number | undefined =>
      roughNumber(cellIn(this.source, column).replace(/^\+$/, '1'));
    const worded = sources.filter(({ column, kind }) => kind !== 'scores' && figureIn(column) === undefined);
    const bye = kindOfBye({
      seat,
      marked,
      own: figureIn(fields.get('result')) ?? figureIn(fields.get(`${seat}Score`)),
      other: figureIn(fields.get(`${empty}Score`)),
      claims: this.#statements(worded, parties).filter(({ vague, denial }) => !vague && !denial),
    });
    const cause =
      seat === 'home'
        ? 'There is no opponent, so the result must be bye, half-bye or absent.'
        : 'A name is missing.';
    return bye ?? this.#fail(sides[empty], cause);
  }

  #statements(sources: readonly Source[], parties: Parties): Statement[] {
    return sources.flatMap((source) =>
      this.#within(source.column, () => source.read(this.source, parties)).map((claim) => ({
        ...claim,
        source,
      })),
    );
  }

  #cell<Value>(column: Column | undefined, read: (cell: string) => Value): Value | null {
    const cell = cellIn(this.source, column);
    return cell === '' ? null : this.#within(column, () => read(cell));
  }

  #within<Value>(column: Column | undefined, read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      throw error instanceof Unreadable ? error.in(column?.ref) : error;
    }
  }

  #fail(column: Column | undefined, cause: string): never {
    throw new Unreadable(cause).in(column?.ref);
  }
}
