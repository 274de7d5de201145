import { activeEntrants, entrantsIn, publishedRounds, type Competition } from '../competition.ts';
import { byGroup } from '../entrants/groups.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { bergerRound } from './berger.ts';
import { Meetings } from './meetings.ts';
import { sittingOut, type Pairing } from './pairing.ts';

/** A place of the Berger table: an entrant who is playing, or nobody. */
type Place = string | null;

/** The entrants whom each entrant has yet to meet. */
type Opponents = ReadonlyMap<string, Set<string>>;

/**
 * Starters keep the places that they had when the first round was published. Latecomers take the places of those who
 * have left, and then the empty place of an odd field.
 */
function placesOf(playing: readonly string[], starters: readonly string[]): Place[] {
  const latecomers = playing.filter((id) => !starters.includes(id));
  const places = starters.length % 2 === 0 ? starters : [...starters, null];
  return places.map((id) => (id !== null && playing.includes(id) ? id : (latecomers.shift() ?? null)));
}

/** One round of the Berger table, without those who have met already. Whoever should meet an empty place has a bye. */
function fromTable(places: readonly Place[], number: number, meetings: Meetings): Pairing[] {
  const perLeg = places.length - 1;
  return bergerRound(places.length, ((number - 1) % perLeg) + 1).flatMap((board) => {
    const sides = number > perLeg ? board.toReversed() : board;
    const [home, away] = sides.flatMap((place) => places[place] ?? []);
    if (home === undefined) return [];
    if (away === undefined) return sittingOut(home, 'bye');
    return meetings.areDue(home, away) ? meetings.book(home, away) : [];
  });
}

/** Adds to a round the matches that the table has no room for, between entrants who would otherwise be idle. */
function withCatchUps(round: readonly Pairing[], due: Opponents, meetings: Meetings): Pairing[] {
  const matches = round.filter(({ away }) => away !== null);
  const busy = entrantsIn(matches);
  // Those with the most opponents left go first, since they decide how many rounds are needed.
  const idle = [...due].filter(([, left]) => left.size > 0).sort(([, a], [, b]) => b.size - a.size);
  const seeds = [...due.keys()];
  for (const [one, left] of idle) {
    const other = busy.has(one) ? undefined : idle.find(([id]) => !busy.has(id) && left.has(id))?.[0];
    if (other === undefined) continue;
    // As in the Berger table, this gives each entrant about as many matches at home as away.
    const [a, b] = [seeds.indexOf(one), seeds.indexOf(other)];
    const oneHosts = a < b === ((a + b) % 2 === 1);
    matches.push(oneHosts ? meetings.book(one, other) : meetings.book(other, one));
    busy.add(one).add(other);
    if (meetings.areDue(one, other)) continue;
    left.delete(other);
    due.get(other)?.delete(one);
  }
  return [...matches, ...round.filter(({ home }) => !busy.has(home))];
}

/** The rounds, in order, that `playing` need for all of them to meet. Each has at least one match. */
function roundsFor(
  competition: Competition,
  playing: readonly string[],
  starters: readonly string[],
): Pairing[][] {
  const meetings = new Meetings(competition);
  const published = publishedRounds(competition);
  const places = placesOf(playing, starters);
  const table: Pairing[][] = [];
  for (let number = 1; number <= (places.length - 1) * (competition.settings.legs ?? 1); number += 1)
    if (!published.has(number)) table.push(fromTable(places, number, meetings));

  const due: Opponents = new Map(
    playing.map((one) => [one, new Set(playing.filter((id) => id !== one && meetings.areDue(one, id)))]),
  );
  const rounds = table.map((round) => withCatchUps(round, due, meetings));
  while ([...due.values()].some((left) => left.size > 0)) rounds.push(withCatchUps([], due, meetings));
  return rounds.filter((round) => round.some(({ away }) => away !== null));
}

/** Every round that is yet to be published, by number. It is empty once everyone who is playing has met their group. */
export function roundsToCome(competition: Competition): Map<number, Pairing[]> {
  const playing = activeEntrants(competition).map(({ id }) => id);
  const starters = byGroup(competition, competition.starters ?? playing);
  const published = publishedRounds(competition);
  const numbered = new Map<number, Pairing[]>();
  for (const [index, group] of byGroup(competition, playing).entries()) {
    let number = 0;
    for (const round of roundsFor(competition, group, starters[index] ?? [])) {
      do number += 1;
      while (published.has(number));
      numbered.set(number, [...(numbered.get(number) ?? []), ...round]);
    }
  }
  // Byes come after every group's matches, so that the tables in use have no gaps.
  for (const round of numbered.values())
    round.sort((a, b) => Number(a.away === null) - Number(b.away === null));
  return numbered;
}

export function roundRobinRound(competition: Competition, number: number): Pairing[] | Refusal {
  const playing = activeEntrants(competition).map(({ id }) => id);
  const short = byGroup(competition, playing).findIndex((group) => group.length < 2);
  if (short >= 0 && competition.matches.size === 0)
    return refuse(
      'too-few-entrants',
      `Group ${short + 1} needs at least two entrants. Add or move some, or have fewer groups.`,
    );
  return (
    roundsToCome(competition).get(number) ??
    refuse('no-such-round', `Nobody is left to pair in round ${number}: everyone has met by then.`)
  );
}
