import { isPlayed, publishedRounds, sidesOf, type Competition } from '../../competition.ts';
import type { CompetitionEvent } from '../../events.ts';
import { foresee } from '../../evolve.ts';
import { changedMatches } from '../../matches/changed-matches.ts';
import { isRefusal, refuse, type EventsOrRefusal } from '../../refusal.ts';
import { isRearranged } from '../../rounds/seating.ts';
import { alreadyPlayed, reseated, type Correction } from '../corrections.ts';
import { playing, type Tie } from '../ties.ts';
import { layOut, type Position } from './layout.ts';
import { entrantsOf, occupantOf, type Place } from './places.ts';

function isSame(one: Place | undefined, other: Place | undefined): boolean {
  return one?.state === other?.state && one?.entrants.toSorted().join() === other?.entrants.toSorted().join();
}

/** Carries a change through both brackets, a round at a time, or refuses it if a match that it alters was played. */
export function carriedThroughBrackets(correction: Correction, after: Competition): EventsOrRefusal {
  const { before } = correction;
  const last = Math.max(...publishedRounds(before).keys());
  const roundsOf = (id: string): number[] =>
    [before, after].flatMap(({ matches }) => matches.get(id)?.round ?? []);
  // Most changes are results in the latest round, which no match depends on.
  if (
    changedMatches(before, after)
      .flatMap(roundsOf)
      .every((number) => number >= last)
  )
    return [];

  // While its entrants are out of date, a match would not find its own slot, so it is held in the one that it had.
  const pins = new Map(
    layOut(before).flatMap(({ slot, tie }) =>
      (tie?.matches ?? []).flatMap(({ id }) => {
        const match = after.matches.get(id);
        return match && !isRearranged(before, match) ? [[id, slot.key] as const] : [];
      }),
    ),
  );
  const earlier = new Map(layOut(before, pins).map(({ slot, places }) => [slot.key, places]));

  const facts: CompetitionEvent[] = [];
  let state = after;
  let positions = layOut(state, pins);
  for (const number of publishedRounds(after).keys()) {
    const changes: CompetitionEvent[] = [];
    for (const { slot, places, tie } of positions) {
      if (tie?.matches[0]?.round !== number || !pins.has(tie.matches[0].id)) continue;
      const change = refilled(correction, state, tie, earlier.get(slot.key) ?? [], places);
      if (isRefusal(change)) return change;
      changes.push(...change);
    }
    if (changes.length === 0) continue;
    facts.push(...changes);
    state = foresee(state, changes);
    positions = layOut(state, pins);
  }
  return facts;
}

/** What must happen to a tie whose slot was fed `was`, and is now fed `now`. */
function refilled(
  correction: Correction,
  state: Competition,
  tie: Tie,
  was: Position['places'],
  now: Position['places'],
): EventsOrRefusal {
  const [match] = tie.matches;
  if (!match || now.every((place, side) => isSame(place, was[side]))) return [];
  const played = tie.matches.find(isPlayed);
  const seated = entrantsOf(tie);

  const sides = now.map((place, side) => {
    const holder = seated.find((id) => was[side]?.entrants.includes(id)) ?? null;
    // While a result is cleared, whoever it had sent here keeps the place.
    if (isSame(place, was[side]) || (holder !== null && place.entrants.includes(holder))) return holder;
    return playing(state, occupantOf(place));
  });
  // With no opponent, or with one who has yet to be paired, the slot needs no match in this round.
  const isVoid = now.some(({ state, entrants }) => state !== 'known' && entrants.length === 0);
  const isUnchanged = !isVoid && sides.filter(Boolean).sort().join() === seated.toSorted().join();
  // A match that was played while an earlier result was cleared stands, if that result comes back to agree with it.
  const isConfirmed = now.every((place, side) => isSame(place, was[side]) || was[side]?.state === 'pending');
  if (played) return isUnchanged && isConfirmed ? [] : alreadyPlayed(played);
  if (isUnchanged) return [];

  if (seated.some((id) => !was.some(({ entrants }) => entrants.includes(id))))
    return refuse(
      'wrong-status',
      `That would change round ${match.round}, which was arranged by hand. Withdraw that round first.`,
      sidesOf(match),
    );
  const [home = null, away = null] = isVoid ? [] : sides;
  return tie.matches.map((each) => reseated(correction, state, each, home, away));
}
