import type { Balance } from './balance.ts';
import type { Played } from './simulation.ts';
import { rateOf } from './statistics.ts';

/** A scenario is called fair when neither side can have more than this share of the games that are not drawn. */
const FAIR_SHARE = 0.6;

/** Whether a scenario for two is fair, in a sentence. Undefined for a solo one. */
export function fairnessOf({ sides }: Pick<Balance, 'sides'>): string | undefined {
  const [ahead, behind] = sides.toSorted((a, b) => b.wins.count - a.wins.count);
  if (!ahead || !behind) return undefined;
  const decided = ahead.wins.count + behind.wins.count;
  if (decided === 0)
    return 'Every game was drawn. The sides may need more turns, or an objective to fight for.';

  const { low, high } = rateOf(ahead.wins.count, decided);
  const tally = `${ahead.wins.count} to ${behind.wins.count}`;
  if (high <= FAIR_SHARE)
    return low > 0.5
      ? `It is nearly fair: the ${ahead.name} side has a slight edge, and leads by ${tally}.`
      : `It is fair: the wins are ${tally}, and neither side's true chance is likely to be better than 6 to 4.`;
  return low > 0.5
    ? `It favours the ${ahead.name} side, which leads by ${tally}.`
    : `Neither side is clearly ahead, at ${tally}. Play more games to be sure.`;
}

export interface Par {
  readonly par: number;
  /** The share of the games that would have been won with it. */
  readonly wins: number;
}

/** The highest par that wins at least `share` of a solo scenario's games. Undefined if too many are wiped out. */
export function parFor(played: readonly Played[], share: number): Par | undefined {
  const scores = played
    .flatMap(({ result }) => (result.reason === 'points' ? result.scores.map(({ points }) => points) : []))
    .sort((a, b) => b - a);
  const par = scores[Math.ceil(share * played.length) - 1];
  if (par === undefined) return undefined;
  return { par, wins: scores.filter((score) => score >= par).length / played.length };
}
