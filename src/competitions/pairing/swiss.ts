import { refuse, type Refusal } from '../refusal.ts';
import { after, cannotGetStuck, fewestOpponents, schedule, type Unmet } from './look-ahead.ts';
import { cheapestMatching, costOf, matchingsByCost, type Edge, type Pair } from './matching.ts';
import { meeting, sittingOut, type Pairing } from './pairing.ts';
import { lean, pairingCosts } from './swiss-costs.ts';
import type { Contender, SwissField } from './swiss-field.ts';

type Round = readonly Pair[];

/** Above this many entrants, each may be paired only with those within a window of ranks. */
const WHOLE_FIELD = 256;
const WINDOW = 32;
/** Up to this many entrants, the best `TRIES` pairings are checked for leaving the later rounds possible. */
const SMALL_FIELD = 40;
const TRIES = 60;
/** How many places a pair may be from the customary pairing, unless the `rules` cost needs more. */
const NEAR_CUSTOM = 12;
/** How many places apart a pair may be in the first, rough matching. */
const ROUGH = 6;

/** Pairs one round. Places are indexes into `contenders`, and in an odd field one more place is the bye. */
export function pairSwiss({ contenders, resting, roundsAfter }: SwissField): Pairing[] | Refusal {
  const unmet = unmetIn(contenders);
  const round =
    (contenders.length <= SMALL_FIELD ? bestWithLookAhead(contenders, unmet, roundsAfter) : undefined) ??
    best(contenders, unmet);
  if (!round)
    return refuse(
      'no-pairing',
      'No pairing avoids both a rematch and a second bye. Pair this round by hand.',
    );

  const isBye = ({ b }: Pair): number => Number(b === contenders.length);
  const pairings = round
    .map(({ a, b }) => ({ a: Math.min(a, b), b: Math.max(a, b) }))
    .sort((x, y) => isBye(x) - isBye(y) || x.a - y.a)
    .flatMap(({ a, b }, table) => {
      const [upper, lower] = [contenders[a], contenders[b]];
      if (!upper || !lower) return upper ? [sittingOut(upper.id, 'bye')] : [];
      const upperAtHome = lean(upper) === lean(lower) ? table % 2 === 0 : lean(upper) < lean(lower);
      return [upperAtHome ? meeting(upper.id, lower.id) : meeting(lower.id, upper.id)];
    });
  return [...pairings, ...resting.map((id) => sittingOut(id, 'half-bye'))];
}

/** Whether `pairSwiss` would find a round. A large field is taken to have one, since it never runs short of opponents. */
export function canPairSwiss({ contenders }: SwissField): boolean {
  if (contenders.length > SMALL_FIELD) return true;
  const unmet = unmetIn(contenders);
  const edges = edgesIn(unmet, unmet.length, unmet.length, () => 0);
  return 2 * cheapestMatching(edges).length === unmet.length;
}

function unmetIn(contenders: readonly Contender[]): Unmet {
  const places = new Map(contenders.map(({ id }, place) => [id, place]));
  const unmet = contenders.map(({ id, met }) => {
    const others = new Set(contenders.keys());
    for (const known of [id, ...met]) others.delete(places.get(known) ?? -1);
    return others;
  });
  if (contenders.length % 2 === 0) return unmet;
  const dueBye = contenders.flatMap(({ hadBye }, place) => (hadBye ? [] : [place]));
  for (const place of dueBye) unmet[place]?.add(contenders.length);
  return [...unmet, new Set(dueBye)];
}

function edgesIn(unmet: Unmet, size: number, reach: number, cost: (a: number, b: number) => number): Edge[] {
  const edges: Edge[] = [];
  for (let a = 0; a < size; a += 1)
    for (let b = a + 1; b < size && b <= a + reach; b += 1)
      if (unmet[a]?.has(b)) edges.push({ a, b, cost: cost(a, b) });
  return edges;
}

/** Who may have the bye, the lowest placed first. One who has asked to sit out a round comes after the rest. */
function byesIn(contenders: readonly Contender[], unmet: Unmet): (number | null)[] {
  if (contenders.length % 2 === 0) return [null];
  const asked = (place: number): number => Number(contenders[place]?.askedForBye);
  return [...(unmet[contenders.length] ?? [])].sort((a, b) => asked(a) - asked(b) || b - a);
}

function without(edges: readonly Edge[], bye: number | null): Edge[] {
  return edges.filter(({ a, b }) => a !== bye && b !== bye);
}

function withBye(matching: Round, bye: number | null, size: number): Round {
  return bye === null ? matching : [...matching, { a: bye, b: size }];
}

/**
 * The cheapest round. Matching is fast when there are few candidate pairs or many of equal cost, so it runs in
 * three passes. First, a rough matching of near neighbours gives an upper bound, and pairs that must exceed it are
 * dropped. Second, the rest are matched by the `rules` cost alone. Third, that result and the pairs close to the
 * customary ones are matched by both costs, which cannot worsen the `rules` cost.
 */
function best(contenders: readonly Contender[], unmet: Unmet): Round | undefined {
  const size = contenders.length;
  const mostMet = Math.max(0, ...contenders.map(({ met }) => met.length));
  // By Dirac's theorem, a window of twice as many as anyone has met always holds a pairing.
  const reach = size > WHOLE_FIELD ? Math.min(size, Math.max(WINDOW, 2 * mostMet + 4)) : size;
  const { rules, custom, whole, leastWith } = pairingCosts(contenders, reach);
  const all = edgesIn(unmet, size, reach, rules);
  const isWhole = (matching: Round): boolean => matching.length === Math.floor(size / 2);

  for (const bye of byesIn(contenders, unmet)) {
    const open = without(all, bye);
    // With a window, the candidates are already few, so the rough pass is skipped.
    const rough = reach < size ? [] : cheapestMatching(open.filter(({ a, b }) => b - a <= ROUGH));
    const [least, most] = [leastWith(bye), isWhole(rough) ? costOf(rough) : Infinity];
    const edges = open.filter(({ a, b }) => least(a, b) <= most);
    const byRules = new Set(cheapestMatching(edges));
    if (!isWhole([...byRules])) continue;
    const shortlist = edges
      .filter((edge) => byRules.has(edge) || custom(edge.a, edge.b) <= NEAR_CUSTOM)
      .map(({ a, b }) => ({ a, b, cost: whole(a, b) }));
    return withBye(cheapestMatching(shortlist), bye, size);
  }
  return undefined;
}

/** Legal rounds, best first: by who has the bye, then by cost, with at most `TRIES` for one bye. */
function* candidates(contenders: readonly Contender[], unmet: Unmet): Generator<Round> {
  const size = contenders.length;
  const edges = edgesIn(unmet, size, size, pairingCosts(contenders, size).whole);
  for (const bye of byesIn(contenders, unmet)) {
    let count = 0;
    for (const matching of matchingsByCost(without(edges, bye), Math.floor(size / 2))) {
      yield withBye(matching, bye, size);
      if ((count += 1) === TRIES) break;
    }
  }
}

/** The best round that leaves the rounds after it possible, or as many of them as can be. */
function bestWithLookAhead(
  contenders: readonly Contender[],
  unmet: Unmet,
  roundsAfter: number,
): Round | undefined {
  for (let ahead = Math.min(roundsAfter, fewestOpponents(unmet) - 1); ahead > 0; ahead -= 1) {
    if (cannotGetStuck(unmet, ahead + 1)) return undefined;
    const [fallback] = schedule(unmet, ahead + 1) ?? [];
    if (!fallback) continue;
    for (const round of candidates(contenders, unmet)) if (schedule(after(unmet, round), ahead)) return round;
    return fallback;
  }
  return undefined;
}
