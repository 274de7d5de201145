import { publishedRounds, type Competition } from '../competition.ts';
import { between, type Pairing } from '../pairing/pairing.ts';
import { refuse, type Refusal } from '../refusal.ts';
import {
  awaitingWinners,
  inPairs,
  playing,
  seededTies,
  tiesOf,
  type Bracket,
  type BracketRound,
} from './ties.ts';

/** A match between two who are both out, such as one for third place, is no part of the bracket. */
export function playedRounds(competition: Competition): BracketRound[] {
  const out = new Set<string | null>();
  return [...publishedRounds(competition)].flatMap(([number, matches]) => {
    const live = matches.filter(({ home, away }) => !out.has(home) || !out.has(away));
    if (live.length === 0) return [];
    const all = tiesOf(competition, number, live);
    const ties = live.length < matches.length ? all.filter((tie) => tie.matches.length > 0) : all;
    for (const { home, away, winner } of ties)
      if (winner !== null && away !== null) out.add(winner === home ? away : home);
    return [{ number, part: null, ties }];
  });
}

/**
 * Every round up to the final: those published as they stand, and the rest as far as they are known. A tie's winner
 * goes to table `ceil(table / 2)` of the next round.
 */
export function knockoutBracket(competition: Competition): Bracket {
  const rounds = playedRounds(competition);
  const seeded = rounds.length === 0 ? seededTies(competition) : [];
  if (seeded.length > 0) rounds.push({ number: 1, part: null, ties: seeded });
  for (let last = rounds.at(-1); last && last.ties.length > 1; last = rounds.at(-1))
    rounds.push({
      number: last.number + 1,
      part: null,
      ties: inPairs(last.ties.map(({ winner }) => winner)),
    });
  return { rounds, champion: rounds.at(-1)?.ties[0]?.winner ?? null };
}

export function knockoutRound(competition: Competition, number: number): Pairing[] | Refusal {
  const { rounds } = knockoutBracket(competition);
  const [before = [], ties = []] = [number - 1, number].map(
    (wanted) => rounds.find((round) => round.number === wanted)?.ties,
  );
  const pairings = ties.flatMap(({ table, home, away }) => {
    const pairing = between(playing(competition, home), playing(competition, away));
    return pairing ? [{ ...pairing, table }] : [];
  });
  return (
    awaitingWinners(before) ??
    (pairings.length > 0 ? pairings : refuse('no-such-round', 'The knockout is over.'))
  );
}

/** The round that each entrant has got to. The champion's is one past the final. */
export function roundsReached(competition: Competition): Map<string, number> {
  const reached = new Map<string, number>();
  for (const { number, ties } of playedRounds(competition))
    for (const { home, away, winner } of ties)
      for (const id of [home, away]) if (id !== null) reached.set(id, id === winner ? number + 1 : number);
  return reached;
}
