import { activeEntrants, type Competition } from '../competition.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { bergerRound } from './berger.ts';
import { cheapestMatching } from './matching.ts';
import { between, meeting, type Pairing } from './pairing.ts';

/**
 * The places of the Berger table, fixed when the first round is published. In an odd field, the first latecomer
 * takes the empty place.
 */
function placesIn(competition: Competition): (string | null)[] {
  const starters = competition.starters ?? activeEntrants(competition).map(({ id }) => id);
  const [first = null] = competition.latecomers;
  return starters.length % 2 === 0 ? [...starters] : [...starters, first];
}

export function roundsInTable(competition: Competition): number {
  return Math.max(0, placesIn(competition).length - 1) * (competition.settings.legs ?? 1);
}

export function roundRobinRound(competition: Competition, number: number): Pairing[] | Refusal {
  const places = placesIn(competition);
  const pairings =
    number <= roundsInTable(competition)
      ? fromTable(competition, places, number)
      : catchUp(competition, places);
  if (pairings.length > 0) return pairings;
  return refuse('no-such-round', `Nobody is left to pair in round ${number}: everyone has met.`);
}

/** Whoever should meet an empty place, or an entrant who has dropped, has a bye. */
function fromTable(competition: Competition, places: readonly (string | null)[], number: number): Pairing[] {
  const perLeg = places.length - 1;
  const playing = places.map((id) =>
    id !== null && competition.entrants.get(id)?.status === 'active' ? id : null,
  );
  return bergerRound(places.length, ((number - 1) % perLeg) + 1)
    .map((board) => (number > perLeg ? board.toReversed() : board).map((place) => playing[place] ?? null))
    .flatMap(([home = null, away = null]) => between(home, away) ?? [])
    .sort((a, b) => Number(a.away === null) - Number(b.away === null));
}

/** Extra rounds after the Berger table, for latecomers who had no place in it. Those who sit them out get no bye. */
function catchUp(competition: Competition, places: readonly (string | null)[]): Pairing[] {
  const ids = activeEntrants(competition).map(({ id }) => id);
  const hosted = new Map<string, number>();
  const times = (home: string, away: string | null): number => hosted.get(`${home} ${away}`) ?? 0;
  for (const { home, away } of competition.matches.values())
    hosted.set(`${home} ${away}`, times(home, away) + 1);

  const inTable = new Set(places);
  const owed = ids.flatMap((one, a) =>
    ids.flatMap((other, b) => {
      const met = times(one, other) + times(other, one);
      if (b <= a || (inTable.has(one) && inTable.has(other)) || met >= (competition.settings.legs ?? 1))
        return [];
      const oneHosts = met === 0 ? (a + b) % 2 === 1 : times(one, other) === 0;
      return [{ a, b, cost: met, pairing: oneHosts ? meeting(one, other) : meeting(other, one) }];
    }),
  );
  return cheapestMatching(owed).map(({ pairing }) => pairing);
}
