import type { Pair } from './matching.ts';

/** For each entrant, by index, the opponents not yet met. The bye counts as an entrant, so their number is even. */
export type Unmet = readonly ReadonlySet<number>[];

/** Bounds a search by steps rather than time, so that pairing always ends and is deterministic. */
const STEPS = 50_000;

export function after(unmet: Unmet, round: readonly Pair[]): Set<number>[] {
  const left = unmet.map((others) => new Set(others));
  for (const { a, b } of round) {
    left[a]?.delete(b);
    left[b]?.delete(a);
  }
  return left;
}

export function fewestOpponents(unmet: Unmet): number {
  return Math.min(...unmet.map(({ size }) => size));
}

/** Dirac's theorem: a round can be paired so long as everyone may still meet half the field. */
export function cannotGetStuck(unmet: Unmet, rounds: number): boolean {
  return fewestOpponents(unmet) - (rounds - 1) >= unmet.length / 2;
}

/** Some way to pair `rounds` more rounds with no rematch, if the search finds one. */
export function schedule(unmet: Unmet, rounds: number): Pair[][] | undefined {
  const open = after(unmet, []);
  const plan = Array.from({ length: rounds }, (): Pair[] => []);
  let steps = 0;

  const fill = (index: number, waiting: readonly number[]): boolean => {
    const round = plan[index];
    if (!round) return true;
    if (waiting.length === 0) return fill(index + 1, [...open.keys()]);
    if ((steps += 1) > STEPS) return false;

    const { a, partners } = waiting
      .map((one) => ({ a: one, partners: waiting.filter((other) => open[one]?.has(other)) }))
      .reduce((tightest, each) => (each.partners.length < tightest.partners.length ? each : tightest));
    return partners.some((b) => {
      round.push({ a, b });
      open[a]?.delete(b);
      open[b]?.delete(a);
      const rest = waiting.filter((one) => one !== a && one !== b);
      if (fill(index, rest)) return true;
      round.pop();
      open[a]?.add(b);
      open[b]?.add(a);
      return false;
    });
  };

  return fewestOpponents(unmet) >= rounds && fill(0, [...open.keys()]) ? plan : undefined;
}
