import { activeEntrants, isSettled, publishedRounds, type Competition, type Match } from '../competition.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { winnerOf } from '../matches/outcome.ts';
import { between, type Pairing } from './pairing.ts';

/** One place in a bracket. Its winner goes to table `ceil(table / 2)` of the next round. */
export interface Tie {
  readonly table: number;
  /** Null for a place that is empty, or not yet won. */
  readonly home: string | null;
  readonly away: string | null;
  /** The match and its replays. Empty until the round is published. */
  readonly matches: readonly Match[];
  readonly winner: string | null;
}

export interface BracketRound {
  readonly number: number;
  readonly ties: readonly Tie[];
}

/** Seeds from 0, in bracket order, so that the best two can meet only in the final. */
function seedOrder(size: number): number[] {
  return size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

function winnerOfMatch(match: Match | undefined): string | null {
  if (match?.bye) return match.bye === 'absent' ? null : match.home;
  const side = match?.result && winnerOf(match.result.outcome);
  return side ? match[side] : null;
}

function tiesOf(round: readonly Match[], emptied: readonly number[]): Tie[] {
  const tables = new Map<number, Match[]>();
  for (const match of round) tables.set(match.table ?? 1, [...(tables.get(match.table ?? 1) ?? []), match]);
  return Array.from({ length: Math.max(...tables.keys(), ...emptied) }, (_, index) => {
    const matches = tables.get(index + 1) ?? [];
    const { home = null, away = null } = matches[0] ?? {};
    return { table: index + 1, home, away, matches, winner: winnerOfMatch(matches.at(-1)) };
  });
}

function inPairs(places: readonly (string | null)[]): Tie[] {
  return Array.from({ length: Math.ceil(places.length / 2) }, (_, index) => ({
    table: index + 1,
    home: places[2 * index] ?? null,
    away: places[2 * index + 1] ?? null,
    matches: [],
    winner: null,
  }));
}

/** A match between two who are both out, such as one for third place, is no part of the bracket. */
export function playedRounds(competition: Competition): BracketRound[] {
  const out = new Set<string | null>();
  return [...publishedRounds(competition)].flatMap(([number, matches]) => {
    const live = matches.filter(({ home, away }) => !out.has(home) || !out.has(away));
    if (live.length === 0) return [];
    // A table whose match was removed stays in the bracket, or the rounds after it would shrink.
    const emptied = competition.removed.flatMap(({ round, table, origin }) =>
      round === number && origin === 'paired' ? (table ?? []) : [],
    );
    const all = tiesOf(live, emptied);
    const ties = live.length < matches.length ? all.filter((tie) => tie.matches.length > 0) : all;
    for (const { home, away, winner } of ties)
      if (winner !== null && away !== null) out.add(winner === home ? away : home);
    return [{ number, ties }];
  });
}

/** Every round up to the final: those published as they stand, and the rest as far as they are known. */
export function bracket(competition: Competition): BracketRound[] {
  const rounds = playedRounds(competition);
  const seeds = activeEntrants(competition);
  if (rounds.length === 0 && seeds.length > 1) {
    const places = seedOrder(2 ** Math.ceil(Math.log2(seeds.length))).map((seed) => seeds[seed]?.id ?? null);
    rounds.push({ number: 1, ties: inPairs(places) });
  }
  for (let last = rounds.at(-1); last && last.ties.length > 1; last = rounds.at(-1))
    rounds.push({ number: last.number + 1, ties: inPairs(last.ties.map(({ winner }) => winner)) });
  return rounds;
}

export function knockoutRound(competition: Competition, number: number): Pairing[] | Refusal {
  const rounds = bracket(competition);
  const undecided = (rounds.find((round) => round.number === number - 1)?.ties ?? [])
    .flatMap(({ matches }) => matches.slice(-1))
    .filter((match) => !isSettled(match) || match.result?.outcome === 'draw');
  if (undecided.length > 0)
    return refuse(
      'round-unfinished',
      `Every match of round ${number - 1} needs a winner. A draw needs a replay or a ruling.`,
      undecided.flatMap(({ home, away }) => (away === null ? [home] : [home, away])),
    );

  const playing = (id: string | null): string | null =>
    id !== null && competition.entrants.get(id)?.status === 'active' ? id : null;
  const pairings = (rounds.find((round) => round.number === number)?.ties ?? []).flatMap(
    ({ table, home, away }) => {
      const pairing = between(playing(home), playing(away));
      return pairing ? [{ ...pairing, table }] : [];
    },
  );
  return pairings.length > 0 ? pairings : refuse('no-such-round', 'The knockout is over.');
}

/** The round that each entrant has got to. The champion's is one past the final. */
export function roundsReached(competition: Competition): Map<string, number> {
  const reached = new Map<string, number>();
  for (const { number, ties } of playedRounds(competition))
    for (const { home, away, winner } of ties)
      for (const id of [home, away]) if (id !== null) reached.set(id, id === winner ? number + 1 : number);
  return reached;
}
