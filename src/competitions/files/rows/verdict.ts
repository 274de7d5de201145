// Finds the one result that fits all that a row says, or the question that would settle it.
import type { Scores } from '../../matches/outcome.ts';
import { leaderIn, PLAYED, scored, type Claim, type State } from '../cells/claims.ts';
import { cellIn } from '../columns/column.ts';
import { NO_SCORES } from '../columns/scores.ts';
import { quoted, Unreadable, type Answer } from '../file-fault.ts';
import type { ImportOptions } from '../options.ts';
import type { SheetRow } from '../sheets/sheet.ts';
import type { Source } from './sources.ts';

export interface Statement extends Claim {
  readonly source: Pick<Source, 'column' | 'kind'>;
}

export interface Verdict {
  readonly state: State;
  readonly scores: Scores | null;
}

type Options = Pick<ImportOptions, 'trust' | 'scoreOrder'>;

const isPlayed = (state: State): boolean => PLAYED.some((each) => each === state);
const isStored = ({ scores, unscored }: Statement): boolean => scores !== undefined && !unscored;

function overrules(one: Statement, other: Statement, { trust = [] }: Options): boolean {
  const [a, b] = [one.source, other.source];
  if (a.column === b.column) return false;
  if (trust.includes(`${a.column.ref}>${b.column.ref}`)) return true;
  if (trust.includes(`${b.column.ref}>${a.column.ref}`)) return false;
  if (trust.includes(a.column.ref) !== trust.includes(b.column.ref)) return trust.includes(a.column.ref);
  return a.kind === 'outcome' && (b.kind === 'result' || b.kind === 'scores');
}

/** A match was played, unless something says outright that it was forfeited, or not played. */
function statesInView(statements: readonly Statement[]): Set<State> {
  const outright = statements.filter(({ allows, vague }) => !vague && !allows.some(isPlayed));
  return new Set([...PLAYED, ...outright.flatMap(({ allows }) => allows)]);
}

function disagree(one: Statement, other: Statement, inView: ReadonlySet<State>): boolean {
  if (one.vague && other.vague) return false;
  if (isStored(one) && isStored(other))
    return one.scores?.home !== other.scores?.home || one.scores?.away !== other.scores?.away;
  return !one.allows.some((state) => inView.has(state) && other.allows.includes(state));
}

/** A vague statement counts only if there is a result that it could change, or if the organiser trusts it. */
function weighed(statements: readonly Statement[], options: Options): Statement[] {
  const firm = statements.filter(({ vague, denial }) => !vague && !denial);
  const final = firm.find(isStored)?.scores;
  return statements.flatMap((statement) => {
    if (!statement.vague) return statement;
    if (firm.some((other) => overrules(statement, other, options))) return { ...statement, vague: undefined };
    const { scores } = statement;
    const isPartOfFinal = scores && final && scores.home <= final.home && scores.away <= final.away;
    return firm.length === 0 || isPartOfFinal ? [] : statement;
  });
}

/** A shoot-out decides a level score, in place of the draw that the other columns give. */
function withDeciders(statements: readonly Statement[]): Statement[] {
  const scores = statements.find(isStored)?.scores;
  if (scores && leaderIn(scores) !== 'draw') return statements.filter(({ decider }) => !decider);
  if (!scores || !statements.some(({ decider, vague }) => decider && !vague)) return [...statements];
  return statements.map((each) => (each.allows.includes('draw') ? { ...each, allows: PLAYED } : each));
}

function winnerFirst(statements: readonly Statement[]): Statement[] {
  const named = statements.find(
    ({ scores, vague, allows }) => !scores && !vague && allows.filter(isPlayed).length === 1,
  );
  const winner = named?.allows.find((state) => state === 'home' || state === 'away');
  return statements.map((each) => {
    if (!winner || !each.scores || [winner, 'draw'].includes(leaderIn(each.scores))) return each;
    return { ...each, ...scored({ home: each.scores.away, away: each.scores.home }) };
  });
}

function textOf({ source, scores }: Statement, row: SheetRow): string {
  return source.kind === 'scores' && scores
    ? `${scores.home}-${scores.away}`
    : quoted(cellIn(row, source.column));
}

function conflict(one: Statement, other: Statement, row: SheetRow, { scoreOrder }: Options): Unreadable {
  const both = [one, other];
  const [a, b] = [one.source.column.ref, other.source.column.ref];
  const answers: Answer[] = [];
  if (!scoreOrder && both.some(({ scores }) => !scores) && both.some(({ scores }) => scores))
    answers.push({ label: "The winner's score comes first", options: { scoreOrder: 'winner-first' } });
  if (!scoreOrder && both.some(({ scores, source }) => scores && source.kind === 'result'))
    answers.push({ label: "The home side's score comes first", options: { scoreOrder: 'home-first' } });
  if (a !== b)
    answers.push(
      { label: `Go by ${quoted(b)}`, options: { trust: [`${b}>${a}`] } },
      { label: `Go by ${quoted(a)}`, options: { trust: [`${a}>${b}`] } },
    );
  if (a !== b && both.some(({ source }) => source.kind === 'scores'))
    answers.push({ label: 'The two columns of figures are not scores', options: NO_SCORES });
  const cause =
    a === b
      ? `${textOf(other, row)} disagrees with itself.`
      : `${textOf(other, row)} ${other.vague ? 'may change what' : 'disagrees with'} ${quoted(a)}${other.vague ? ' says' : ''}, which is ${textOf(one, row)}.`;
  return new Unreadable(cause, { topic: 'result', answers }).in(b);
}

function whyUndecided(states: readonly State[]): string {
  return states.some(isPlayed)
    ? 'Nothing says who won. Give the score, or name the winner in a "winner" column.'
    : 'Nothing says who forfeited. Give the score, or write home-forfeits, away-forfeits or both-forfeit.';
}

export function verdictOn(said: readonly Statement[], row: SheetRow, options: Options): Verdict {
  const ordered = options.scoreOrder === 'winner-first' ? winnerFirst(said) : said;
  const all = withDeciders(weighed(ordered, options));
  const allInView = statesInView(all);
  const standing = all.filter(
    (each) => !all.some((other) => overrules(other, each, options) && disagree(each, other, allInView)),
  );

  const inView = statesInView(standing);
  const telling = standing.filter(({ denial, vague }) => !denial && !vague);
  const [first] = telling;
  if (!first) return { state: 'unplayed', scores: null };
  for (const [index, other] of standing.entries()) {
    const one = (other.vague ? telling : standing.slice(0, index)).find(
      (each) => !each.vague && disagree(each, other, inView),
    );
    if (one) throw conflict(one, other, row, options);
  }

  const states = [...inView].filter((state) =>
    standing.every(({ allows, vague }) => vague || allows.includes(state)),
  );
  const [state] = states;
  if (!state || states.length > 1) {
    const cause = state ? whyUndecided(states) : 'Its columns cannot all be right about the result.';
    throw new Unreadable(cause).in(telling.at(-1)?.source.column.ref);
  }
  // A score stands even where it is overruled as to who won.
  const scores = (standing.find(isStored) ?? all.find(isStored))?.scores ?? null;
  return { state, scores: state === 'unplayed' ? null : scores };
}
