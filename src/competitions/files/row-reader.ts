import { entrantKey } from '../entrants/names.ts';
import { sameScoreline, type Bye, type Outcome, type Scoreline, type Scores } from '../matches/outcome.ts';
import { isPlaceholder, meansNoOpponent, readId, readName, readReason } from './cells.ts';
import type { Columns } from './columns.ts';
import type { readDate } from './dates.ts';
import { quoted, Unreadable } from './file-fault.ts';
import type { Field } from './headings.ts';
import { readRoundName, type RoundLabel } from './round-labels.ts';
import {
  isForfeitWord,
  outcomeOf,
  readOutcome,
  readResult,
  readScore,
  type CellResult,
  type Mark,
  type Notation,
} from './scores.ts';
import type { SheetRow } from './sheet.ts';

/** A match or a bye, before the file as a whole has settled how its date is read. */
export interface UndatedRow {
  readonly row: number;
  readonly id: string | null;
  readonly round: RoundLabel | null;
  readonly dates: ReturnType<typeof readDate>;
  readonly home: string;
  readonly away: string | null;
  readonly bye: Bye | null;
  readonly scoreline: Scoreline | null;
}

/** A row that gives a penalty or a bonus. */
export interface AdjustmentRow {
  readonly row: number;
  readonly entrant: string;
  readonly points: number;
  readonly reason: string;
}

/** What the rows of one file share. */
export interface Table extends Notation {
  readonly columns: Columns;
  readonly readRound: (cell: string) => RoundLabel;
  readonly readDate: typeof readDate;
}

const FORFEITED: Record<Mark, Outcome> = {
  home: 'away-forfeits',
  away: 'home-forfeits',
  draw: 'both-forfeit',
};
const WON: Record<Mark, string> = { home: 'a home win', away: 'an away win', draw: 'a draw' };
/** What a chess program gives a player who has no opponent. */
const LONE_SCORE = /^(?:[01](?:[.,][05])?|½|1\/2|\+)$/;
/** The games of each set, as in tennis: 6-4 3-6 7-5. */
const SETS = /^\d+-\d+\S*,?\s+\d+-\d+/;

export class RowReader {
  /** The column being read, which is where any `Unreadable` came from. */
  place: number | undefined;
  readonly #sides: readonly [Field, Field];

  constructor(
    private readonly table: Table,
    private readonly source: SheetRow,
  ) {
    this.#sides = table.columns.places.has('loser') ? ['winner', 'loser'] : ['home', 'away'];
  }

  read(): UndatedRow | AdjustmentRow {
    const stray = this.source.cells.slice(this.table.columns.headings.length).find((cell) => cell !== '');
    if (stray)
      throw new Unreadable(
        `${quoted(stray)} is past the last column. Put quotes round a cell that holds the delimiter.`,
      );
    const [first, second] = this.#sides;
    const empty = this.#sides.find((side) => this.#cell(side, meansNoOpponent));
    const names = this.#sides.map((side) =>
      this.#cell(side, (cell) => (meansNoOpponent(cell) ? null : readName(cell))),
    );
    if (names.every((name) => name === null))
      this.#fail(first, 'The row names nobody. If it is a note or a total, delete it.');
    const id = this.#cell('id', readId);
    const known = {
      row: this.source.row,
      id,
      round: this.#round(),
      dates: this.#cell('date', this.table.readDate),
    };
    const { bye, outcome, scores = null } = empty ? { bye: this.#byeAgainst(empty) } : this.#said(names);

    const points = this.#cell('points', (cell) => readScore(cell, this.table.delimiter));
    if (points !== null) {
      if (names[1] ?? bye ?? outcome ?? scores)
        this.#fail('points', 'An adjustment needs a row of its own, with one name and no result.');
      return {
        row: known.row,
        entrant: names[0] ?? this.#fail(first, 'A name is missing.'),
        points,
        reason:
          this.#cell('reason', readReason) ??
          this.#fail('reason', 'An adjustment needs an "adjustment reason".'),
      };
    }
    if (bye) {
      const [home, other] = names.filter((name, side) => name && !(side > 0 && /^\p{Pd}+$/u.test(name)));
      if (other) this.#fail(second, `A result of ${bye} means no opponent, but ${quoted(other)} is named.`);
      return {
        ...known,
        home: home ?? this.#fail(first, 'A name is missing.'),
        away: null,
        bye,
        scoreline: null,
      };
    }
    const home = names[0] ?? this.#fail(first, 'A name is missing.');
    const away =
      names[1] ?? this.#fail(second, 'There is no opponent, so the result must be bye, half-bye or absent.');
    if (entrantKey(home) === entrantKey(away)) this.#fail(second, `${quoted(away)} is on both sides.`);
    return { ...known, home, away, bye: null, scoreline: outcome ? { outcome, scores } : null };
  }

  #round(): RoundLabel | null {
    const { readRound, columns } = this.table;
    if (!columns.places.has('round')) return this.#cell('roundName', readRound);
    const round = this.#cell('round', readRound);
    const name = this.#cell('roundName', readRoundName);
    return name === null ? round : { number: round?.number ?? null, name };
  }

  /** The kind of bye, by what the row gives the player whose opponent is written as BYE. */
  #byeAgainst(empty: Field): Bye {
    const side = empty === this.#sides[0] ? 'away' : 'home';
    const written = this.#cell('result', String) ?? this.#cell(`${side}Score`, String) ?? '';
    const lone = LONE_SCORE.test(written) ? `${written.replace('+', '1')}-0` : undefined;
    const { bye, outcome, mark, scores } =
      this.#cell('outcome', (cell) => readOutcome(cell, this.table)) ??
      (lone ? readResult(side === 'home' ? lone : lone.split('-').reverse().join('-'), this.table) : null) ??
      this.#cell('result', (cell) => readResult(cell, this.table)) ??
      {};
    if (bye) return bye;
    if (scores?.[side] === 0.5) return 'half-bye';
    const verdict = outcome ?? mark ?? (scores && outcomeOf(scores));
    if (!verdict) return /not paired/i.test(this.#cell(empty, String) ?? '') ? 'absent' : 'bye';
    if (verdict === 'draw') return scores?.[side] === 0 ? 'absent' : 'half-bye';
    return verdict === side || verdict === FORFEITED[side] ? 'bye' : 'absent';
  }

  /** What all the columns of results say together. */
  #said(names: readonly (string | null)[]): CellResult {
    const { places, moreResults } = this.table.columns;
    const byWinner = this.#sides[0] === 'winner';
    const ruling = this.#cell('outcome', (cell) => readOutcome(cell, this.table)) ?? {};
    const overruled = Boolean(ruling.outcome ?? ruling.bye);
    const cells = [places.get('result'), ...moreResults].map((place) => ({
      place,
      ...this.#at(place, (cell) => (byWinner && SETS.test(cell) ? {} : readResult(cell, this.table))),
    }));
    if (!byWinner)
      cells.push({
        place: places.get('winner'),
        ...this.#cell('winner', (cell) => this.#winner(cell, names)),
      });
    const apart = this.#scoreColumns();

    const scores = apart.scores ?? cells.find((cell) => cell.scores)?.scores;
    const stated = [...cells, apart].find(({ outcome, bye }) => outcome ?? bye);
    let won = scores && outcomeOf(scores);
    for (const cell of cells) {
      this.place = cell.place;
      if (scores && cell.scores && !sameScores(scores, cell.scores))
        throw new Unreadable(
          `It disagrees with the other columns of scores, which say ${scores.home}-${scores.away}.`,
        );
      if (cell.mark && won && cell.mark !== won && !overruled && !stated)
        throw new Unreadable(
          `It says ${WON[cell.mark]}, but ${scores ? `the score is ${scores.home}-${scores.away}` : `another column says ${WON[won]}`}. Mend one, or overrule the score in an "outcome" column.`,
        );
      won ??= cell.mark;
    }
    if (byWinner && names[1] && !overruled && !stated) {
      if (won === 'away')
        this.#fail('winner', "The result is in the loser's favour. Put the winner's score first.");
      won = cells.some(({ mark }) => mark === 'draw') ? 'draw' : 'home';
    }

    const { bye, outcome = bye ? undefined : won } = overruled ? ruling : (stated ?? {});
    const forfeit = ruling.forfeit
      ? { place: places.get('outcome') }
      : overruled
        ? undefined
        : cells.find((cell) => cell.forfeit);
    if (!forfeit || bye) return { bye, outcome, scores };
    if (outcome === 'home' || outcome === 'away' || outcome === 'draw')
      return { outcome: FORFEITED[outcome], scores };
    if (outcome) return { outcome, scores };
    if (names.includes(null)) return { bye: 'absent' };
    this.place = forfeit.place;
    throw new Unreadable(
      'Nothing says who forfeited. Give the score, or write home-forfeits, away-forfeits or both-forfeit.',
    );
  }

  /** A column that names the winner, beside columns for the two sides. */
  #winner(cell: string, names: readonly (string | null)[]): CellResult {
    const key = entrantKey(cell);
    const side = names.findIndex((name) => name !== null && entrantKey(name) === key);
    if (side >= 0) return { mark: side === 0 ? 'home' : 'away' };
    try {
      return readResult(cell, this.table);
    } catch {
      throw new Unreadable(`${quoted(cell)} is neither of the two sides, nor a draw.`);
    }
  }

  #scoreColumns(): CellResult {
    const [home, away] = (['homeScore', 'awayScore'] as const).map((field) =>
      this.#cell(field, (cell) => {
        if (isPlaceholder(cell)) return null;
        return isForfeitWord(cell) ? 'forfeit' : readScore(cell, this.table.delimiter);
      }),
    );
    if (home === 'forfeit') return { outcome: away === 'forfeit' ? 'both-forfeit' : 'home-forfeits' };
    if (away === 'forfeit') return { outcome: 'away-forfeits' };
    if (home != null && away != null) return { scores: { home, away } };
    if (home === away) return {};
    this.#fail(home === null ? 'homeScore' : 'awayScore', 'One side has a score, and the other has none.');
  }

  #cell<Value>(field: Field, read: (cell: string) => Value): Value | null {
    return this.#at(this.table.columns.places.get(field), read);
  }

  #at<Value>(place: number | undefined, read: (cell: string) => Value): Value | null {
    this.place = place;
    const cell = place === undefined ? undefined : this.source.cells[place];
    return cell ? read(cell) : null;
  }

  #fail(field: Field, cause: string): never {
    this.place = this.table.columns.places.get(field);
    throw new Unreadable(cause);
  }
}

function sameScores(a: Scores, b: Scores): boolean {
  return sameScoreline({ outcome: 'draw', scores: a }, { outcome: 'draw', scores: b });
}
