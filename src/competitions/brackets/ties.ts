import { activeEntrants, isSettled, sidesOf, type Competition, type Match } from '../competition.ts';
import { winnerOf } from '../matches/outcome.ts';
import { refuse, type Refusal } from '../refusal.ts';

/** One place in a bracket, where two entrants meet. */
export interface Tie {
  readonly table: number;
  /** Null for a place that is empty, or not yet won. */
  readonly home: string | null;
  readonly away: string | null;
  /** The match and its replays. Empty until the round is published. */
  readonly matches: readonly Match[];
  readonly winner: string | null;
  /** True when one of its places is known to stay empty. */
  readonly bye: boolean;
}

export const BRACKET_PARTS = ['upper', 'lower', 'final'] as const;

export type BracketPart = (typeof BRACKET_PARTS)[number];

export interface BracketRound {
  readonly number: number;
  /** Null in a knockout, which has only one bracket. */
  readonly part: BracketPart | null;
  readonly ties: readonly Tie[];
}

export interface Bracket {
  readonly rounds: readonly BracketRound[];
  readonly champion: string | null;
}

/** Seeds from 0, in bracket order, so that the best two can meet only in the final. */
function seedOrder(size: number): number[] {
  return size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** The number of places in the smallest bracket that holds `count` entrants. */
export function bracketSize(count: number): number {
  return 2 ** Math.ceil(Math.log2(count));
}

export function inPairs(places: readonly (string | null)[]): Tie[] {
  return Array.from({ length: Math.ceil(places.length / 2) }, (_, index) => ({
    table: index + 1,
    home: places[2 * index] ?? null,
    away: places[2 * index + 1] ?? null,
    matches: [],
    winner: null,
    bye: false,
  }));
}

/** The first round as it would be paired now. The top seeds get any byes. */
export function seededTies(competition: Competition): Tie[] {
  const seeds = activeEntrants(competition);
  if (seeds.length < 2) return [];
  const places = seedOrder(bracketSize(seeds.length)).map((seed) => seeds[seed]?.id ?? null);
  return inPairs(places).map((tie) => ({ ...tie, bye: tie.away === null }));
}

export function winnerOfMatch(match: Match | undefined): string | null {
  if (match?.bye) return match.bye === 'absent' ? null : match.home;
  const side = match?.result && winnerOf(match.result.outcome);
  return side ? match[side] : null;
}

/** A tie for each table of a round. One whose match was removed stays, empty, or the rounds after it would shrink. */
export function tiesOf({ removed }: Competition, number: number, round: readonly Match[]): Tie[] {
  const emptied = removed.flatMap((match) =>
    match.round === number && match.origin === 'paired' ? (match.table ?? []) : [],
  );
  const tables = new Map<number, Match[]>();
  for (const match of round) tables.set(match.table ?? 1, [...(tables.get(match.table ?? 1) ?? []), match]);
  return Array.from({ length: Math.max(...tables.keys(), ...emptied) }, (_, index) => {
    const matches = tables.get(index + 1) ?? [];
    const { home = null, away = null } = matches[0] ?? {};
    const winner = winnerOfMatch(matches.at(-1));
    return { table: index + 1, home, away, matches, winner, bye: away === null };
  });
}

/** A double forfeit decides a tie too, with no winner. */
export function isDecided(tie: Tie | undefined): boolean {
  const last = tie?.matches.at(-1);
  return last !== undefined && isSettled(last) && last.result?.outcome !== 'draw';
}

/** Refuses to pair a round while any of these ties, from the rounds before it, is undecided. */
export function awaitingWinners(ties: readonly Tie[]): Refusal | undefined {
  const open = ties.flatMap((tie) => (isDecided(tie) ? [] : tie.matches.slice(-1)));
  const [first] = open;
  return (
    first &&
    refuse(
      'round-unfinished',
      `Every match of round ${first.round} needs a winner. A draw needs a replay or a ruling.`,
      open.flatMap(sidesOf),
    )
  );
}

/** The entrant, or null if they have dropped out. */
export function playing({ entrants }: Competition, id: string | null | undefined): string | null {
  return id != null && entrants.get(id)?.status === 'active' ? id : null;
}
