import { idIn, isPlayed, sidesOf, type Competition, type Match } from '../competition.ts';
import type { CompetitionEvent } from '../events.ts';
import { foresee } from '../evolve.ts';
import { isRefusal, type EventsOrRefusal } from '../refusal.ts';
import { isRearranged } from '../rounds/seating.ts';
import { alreadyPlayed, reseated, type Correction } from './corrections.ts';
import { playedRounds } from './knockout.ts';
import { isDecided, playing, type BracketRound, type Tie } from './ties.ts';

/** Carries a change in a knockout through its later rounds, or refuses it if one of their matches was played. */
export function carriedThroughKnockout(correction: Correction, after: Competition): EventsOrRefusal {
  const facts: CompetitionEvent[] = [];
  let state = after;
  const rounds = playedRounds(correction.before);
  for (const [index, was] of rounds.entries()) {
    const next = rounds[index + 1]?.number;
    if (next === undefined) break;
    // A match for third place may be in a round of its own, before the final or after it.
    const reach = index + 2 === rounds.length ? Infinity : next;
    const ties = playedRounds(state).find(({ number }) => number === was.number)?.ties ?? [];
    for (const table of new Set([...was.ties, ...ties].map((tie) => tie.table))) {
      const [old, tie] = [was.ties, ties].map((each) => each.find((one) => one.table === table));
      if (old?.winner === tie?.winner && isDecided(old) === isDecided(tie)) continue;
      const round = { ...was, ties };
      const more = reseat(correction, state, { round, next, reach, table, old, tie });
      if (isRefusal(more)) return more;
      facts.push(...more);
      state = foresee(state, more);
    }
  }
  return facts;
}

interface ChangedTie {
  readonly round: BracketRound;
  /** The round that its winner goes to. */
  readonly next: number;
  /** The last round in which its winner and loser change places. */
  readonly reach: number;
  readonly table: number;
  readonly old: Tie | undefined;
  readonly tie: Tie | undefined;
}

function reseat(correction: Correction, state: Competition, changed: ChangedTie): EventsOrRefusal {
  const { before } = correction;
  const { round, next, reach, table, old, tie } = changed;
  const later = [...state.matches.values()].filter(
    (match) => match.round !== null && match.round > round.number && match.round <= reach,
  );
  const members = (tie?.matches ?? []).flatMap(sidesOf);
  const matchOf = (id: string | null | undefined): Match | undefined =>
    later.find((match) => match.round === next && sidesOf(match).some((side) => side === id));

  // A file that arranges the later matches itself, or only fills in an earlier round, is taken as it stands.
  const concerned = [...members, old?.winner].flatMap((id) => matchOf(id) ?? []);
  if (concerned.some((match) => isRearranged(before, match))) return [];
  const filledIn = !old?.matches.length && tie?.matches.every(({ origin }) => origin === 'imported');
  if (filledIn && later.every(({ origin }) => origin === 'imported')) return [];

  if (!tie || !isDecided(tie)) {
    // The old winner keeps the place until the tie is decided again.
    const played = later.find((match) => isPlayed(match) && sidesOf(match).some((id) => id === old?.winner));
    return played ? alreadyPlayed(played) : [];
  }

  const target = later.find((match) => match.round === next && match.table === Math.ceil(table / 2));
  const others = new Set(round.ties.flatMap((each) => (each === tie ? [] : each.matches.flatMap(sidesOf))));
  const holder = [old?.winner, ...(target ? sidesOf(target) : []), ...members].find(
    (id) => id != null && !others.has(id) && matchOf(id),
  );
  if (holder === tie.winner) return [];
  const winner = playing(state, tie.winner);
  if (holder == null) return winner === null ? [] : fillPlace(correction, state, changed, winner, target);

  const loser = members.includes(holder) ? playing(state, holder) : null;
  const swap = (id: string | null): string | null =>
    id === holder ? winner : id !== null && id === tie.winner ? loser : id;
  const affected = later.filter((match) => sidesOf(match).some((id) => swap(id) !== id));
  const played = affected.find(isPlayed);
  if (played) return alreadyPlayed(played);
  return affected.map((match) => reseated(correction, state, match, swap(match.home), swap(match.away)));
}

/** Seats the winner of a tie that sent nobody through, in place of the bye that it gave. */
function fillPlace(
  correction: Correction,
  state: Competition,
  { round, next, table }: ChangedTie,
  winner: string,
  target: Match | undefined,
): CompetitionEvent[] {
  const isUpper = table % 2 === 1;
  if (target) {
    if (target.away !== null) return [];
    const [home, away] = isUpper ? [winner, target.home] : [target.home, winner];
    return [reseated(correction, state, target, home, away)];
  }
  const neighbour = round.ties.find((each) => each.table === table + (isUpper ? 1 : -1));
  if (playing(state, neighbour?.winner) !== null) return [];
  const place = { round: next, table: Math.ceil(table / 2), home: winner, away: null, bye: 'bye' } as const;
  const unplayed = { date: null, game: null, imported: false, rowId: null, result: null };
  const match = idIn(state, 'match', state.head.seq);
  return [{ type: 'match-added', data: { by: correction.by, match, ...place, ...unplayed } }];
}
