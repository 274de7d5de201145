import { listed } from '../../../text/words.ts';
import { quoted, type Answer, type Failure, type Read } from '../file-fault.ts';
import type { Chosen } from '../options.ts';
import type { SheetRow } from '../sheets/sheet.ts';
import { cellIn, holds, holdsNumbers, isScoreLike, placeOf, type Column } from './column.ts';
import { FIELDS, type Field } from './headings.ts';
import { proposals } from './proposals.ts';
import { scorePairs, type ScorePair } from './score-pairs.ts';
import { chooseScores, isRanking, NO_SCORES } from './scores.ts';
import { bestForSide, SIDE_FIELDS, type Sides } from './sides.ts';

export interface Columns {
  readonly sides: Sides;
  /** Every column of results, such as `FT` and `FTR`. They must agree. */
  readonly results: readonly Column[];
  readonly scores: ScorePair | undefined;
  /** The other pairs of figures, and the other columns. They are only checked. */
  readonly otherPairs: readonly ScorePair[];
  readonly others: readonly Column[];
}

const MOST_LISTED = 40;
const HOW = 'as in ?columns[home]=Heading&columns[away]=Heading&columns[result]=Heading';
const PLAIN_FIELDS = ['round', 'roundName', 'group', 'date', 'id', 'points', 'reason'] as const;

/** Decides which column holds what, by the organiser's choice, the headings and the values. */
export class ColumnChooser {
  /** As much as is settled, even when `choose` fails. */
  readonly taken = new Map<Field, Column>();

  constructor(
    private readonly all: readonly Column[],
    private readonly headerRow: number,
    private readonly body: readonly SheetRow[],
    private readonly chosen: Chosen,
  ) {}

  choose(): Read<Columns> {
    const failure = this.#takeChosen();
    if (failure) return failure;
    const sides = this.#sides();
    if (sides.faults) return sides;
    for (const field of PLAIN_FIELDS) {
      const candidates = this.#candidates(field);
      const rank = Math.min(...candidates.map(({ meaning }) => meaning?.rank ?? 0));
      const best = candidates.filter(({ meaning }) => meaning?.rank === rank);
      // Two synonyms, such as `Week` and `Matchday`, give the same rounds in the same order.
      const tie = this.#takeOneOf({ [field]: rank === 0 ? best : best.slice(0, 1) });
      if (tie) return tie;
    }
    return this.#results(sides.value);
  }

  #takeChosen(): Failure | undefined {
    const headings = this.all.map(({ heading }) => heading);
    for (const field of FIELDS) {
      const wanted = this.chosen[field];
      if (!wanted) continue;
      const column = this.all[placeOf(headings, wanted)];
      if (!column) return this.#ask(`No column is headed ${quoted(wanted)}, as columns[${field}] says.`);
      if (!this.#free().includes(column)) return this.#ask(`${quoted(wanted)} is chosen for two things.`);
      this.taken.set(field, column);
    }
    return undefined;
  }

  #sides(): Read<Sides> {
    for (const [first, second] of SIDE_FIELDS.slice(this.chosen.loser && !this.chosen.home ? 1 : 0)) {
      const [ones, others] = [first, second].map((field) => {
        const chosen = this.taken.get(field);
        return chosen ? [chosen] : bestForSide(this.#candidates(field));
      });
      const [home, away] = [ones?.[0], others?.[0]];
      if (!home || !away) continue;
      const tie = this.#takeOneOf({ [first]: ones, [second]: others });
      return tie ?? { value: { home, away, byWinner: first === 'winner' } };
    }
    return this.#ask(
      `No row names the two sides. Head them home and away, or say which columns to read, ${HOW}.`,
      proposals(this.all, [], this.body),
    );
  }

  #results(sides: Sides): Read<Columns> {
    const figures = scorePairs(this.#free(), sides);
    const paired = new Set(figures.flatMap(({ home, away }) => [home, away]));
    const pairs = figures.filter((pair) => !isRanking(pair, sides, this.body));
    const candidates = (field: Field): Column[] =>
      this.#candidates(field).filter((each) => !paired.has(each));
    for (const field of sides.byWinner ? ['outcome' as const] : (['outcome', 'winner'] as const)) {
      const [column] = candidates(field).sort((a, b) => Number(holdsNumbers(a)) - Number(holdsNumbers(b)));
      if (column) this.taken.set(field, column);
    }
    const between = ({ place }: Column): boolean =>
      (place - sides.home.place) * (place - sides.away.place) < 0;
    const unheaded = this.#free().filter(
      (each) => each.key === '' && between(each) && holds(each, isScoreLike),
    );
    // A lone number under `Score` is one side's points.
    const headed = candidates('result').filter((each) => !(/score/.test(each.key) && holdsNumbers(each)));
    const results = [
      this.taken.get('result') ?? (this.chosen.result === '' ? [] : [...headed, ...unheaded]),
    ].flat();
    if (results[0]) this.taken.set('result', results[0]);

    const verdicts = [
      ...results,
      this.taken.get('outcome'),
      sides.byWinner ? undefined : this.taken.get('winner'),
    ];
    const stated = verdicts.filter((column) => column !== undefined);
    const scores = this.#scores(pairs, stated, sides);
    if (scores.faults) return scores;
    if (scores.value) this.taken.set('homeScore', scores.value.home).set('awayScore', scores.value.away);
    const saidNone = this.chosen.result === '' || this.chosen.homeScore === '';
    if (stated.length === 0 && !scores.value && !sides.byWinner && !saidNone)
      return this.#ask(
        'No column holds results. Head it result, or name it with ?columns[result]=Heading, or columns[homeScore] and columns[awayScore].',
        [
          ...proposals(this.#free(), [sides.home, sides.away], this.body),
          { label: 'None of these matches has been played', options: { columns: { result: '' } } },
        ],
      );

    const free = this.#free().filter((column) => !results.includes(column));
    const isRefused = ({ meaning }: Column): boolean =>
      meaning !== undefined && this.chosen[meaning.field] === '';
    const otherPairs = pairs.filter(
      ({ home, away, kind }) =>
        free.includes(home) &&
        free.includes(away) &&
        (kind === 'shoot-out' || this.chosen.homeScore === undefined),
    );
    const others = free.filter((column) => !paired.has(column) && !isRefused(column));
    return { value: { sides, results, scores: scores.value, otherPairs, others } };
  }

  #scores(
    pairs: readonly ScorePair[],
    results: readonly Column[],
    sides: Sides,
  ): Read<ScorePair | undefined> {
    if (this.chosen.homeScore === '' || this.chosen.awayScore === '') return { value: undefined };
    const named = (field: 'homeScore' | 'awayScore'): Column | undefined =>
      this.taken.get(field) ?? this.#free().find(({ key }) => key === field.toLowerCase());
    const [home, away] = [named('homeScore'), named('awayScore')];
    const isChosen = Boolean(this.chosen.homeScore ?? this.chosen.awayScore);
    if (home && away && (isChosen || !sides.byWinner)) return { value: { home, away, kind: 'scores' } };
    if (isChosen || (Boolean(home) !== Boolean(away) && pairs.length === 0))
      return this.#ask(
        'The columns of the two scores go together. Name both with ?columns[homeScore] and columns[awayScore].',
        results.length > 0 ? [{ label: 'Read no columns of scores', options: NO_SCORES }] : [],
      );
    return chooseScores(pairs, results, sides, this.body);
  }

  /** Takes the column for each field, unless several with different values have as good a claim. */
  #takeOneOf(rivals: Partial<Record<Field, readonly Column[] | undefined>>): Failure | undefined {
    const lists = FIELDS.flatMap((field) => (rivals[field]?.length ? [[field, rivals[field]] as const] : []));
    for (const [field, [first, ...rest]] of lists) {
      const rival = rest.find((each) => this.body.some((row) => cellIn(row, each) !== cellIn(row, first)));
      if (!first || !rival) continue;
      const answers = [first, ...rest].map((_, index): Answer => {
        const picks = lists.map(([each, columns]) => [each, (columns[index] ?? columns[0])?.ref ?? '']);
        return {
          label: `Read ${listed(picks.map(([, ref = '']) => quoted(ref)))}`,
          options: { columns: Object.fromEntries(picks) },
        };
      });
      const cause = `It means the same as the column ${quoted(first.ref)}. Rename one, or choose with ?columns[${field}]=Heading.`;
      return this.#ask(cause, answers, rival.ref);
    }
    for (const [field, [first]] of lists) if (first) this.taken.set(field, first);
    return undefined;
  }

  #free(): Column[] {
    const taken = new Set(this.taken.values());
    return this.all.filter((column) => !taken.has(column));
  }

  #candidates(field: Field): Column[] {
    return this.chosen[field] === undefined
      ? this.#free().filter(({ meaning }) => meaning?.field === field)
      : [];
  }

  #ask(cause: string, answers: readonly Answer[] = [], column: string | null = null): Failure {
    const refs = this.all.slice(0, MOST_LISTED).map(({ ref }) => quoted(ref));
    return {
      faults: [{ row: this.headerRow, column, cause: `${cause} The columns are ${listed(refs)}.` }],
      question: { topic: 'columns', answers },
    };
  }
}
