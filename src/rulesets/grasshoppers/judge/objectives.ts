import { logistic } from '../../../engine/analysis/logistic.ts';
import type { Attrition } from './attrition.ts';
import type { Friend, Survey } from './survey.ts';
import type { Weights } from './weights.ts';

/** The chance that a unit which lives, and makes for an empty square so many steps away, ends the game on it. */
function arrival({ turnsLeft }: Survey, weights: Weights, friend: Friend, steps: number): number {
  if (steps === 0) return 1;
  if (turnsLeft === 0 && friend.stepsNow < steps) return 0;
  const spare = friend.stepsNow + weights.pace * turnsLeft + 0.5 - steps;
  const spread = weights.paceSpread * Math.sqrt(turnsLeft + 0.2);
  return logistic(spare / spread) / (1 + (weights.longWay * steps) / Math.sqrt(1 + turnsLeft));
}

/** The points that the squad can expect from objectives, and their variance. Each unit claims one, the best pairs first. */
export function objectivesScore(
  survey: Survey,
  weights: Weights,
  attrition: Attrition,
): { mean: number; variance: number } {
  const { friends, goals, turnsLeft } = survey;
  const lives = 1 / (1 + weights.attrition * (attrition.losses / attrition.men) ** 2);
  const claims: { friend: Friend; goal: object; points: number; chance: number }[] = [];
  let [mean, variance] = [0, 0];
  goals.forEach((goal, index) => {
    const { points, guard } = goal;
    const left = attrition.left[guard] ?? 0;
    const cleared = (1 - left) / (1 - left + weights.guarded * left);
    for (const friend of friends) {
      const steps = friend.steps[index] ?? Infinity;
      if (points > 0)
        claims.push({
          friend,
          goal,
          points,
          chance: lives * cleared * arrival(survey, weights, friend, steps),
        });
      // A square that costs points counts only against a unit that has little time to leave it.
      else if (steps === 0) mean += points / (1 + 4 * (turnsLeft + friend.actions));
    }
  });

  const taken = new Set<object>();
  for (const { friend, goal, points, chance } of claims.sort(
    (a, b) => b.points * b.chance - a.points * a.chance,
  )) {
    if (taken.has(friend) || taken.has(goal)) continue;
    taken.add(friend).add(goal);
    mean += points * chance;
    variance += weights.prizeVariance * points ** 2 * chance * (1 - chance);
  }
  return { mean, variance };
}
