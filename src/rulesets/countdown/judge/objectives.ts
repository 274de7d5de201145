import { logistic } from '../../../engine/analysis/logistic.ts';
import type { Fate } from './attrition.ts';
import type { Approach, Man, Survey } from './survey.ts';
import type { Weights } from './weights.ts';

/** The chance that a man who lives, and wants one objective, ends the game on it. */
function arrival(survey: Survey, weights: Weights, man: Man, approach: Approach): number {
  const runs = survey.turnsLeft + Number(man.ready);
  const { inches, inOneRun, inOneFailedRun } = approach;
  const staying = 1 / (1 + weights.wandering * runs);
  if (inches === 0) return staying;
  if (runs === 0) return 0;

  const way = inches / survey.run;
  if (runs === 1) {
    const reached = man.steadiness * inOneRun + (1 - man.steadiness) * inOneFailedRun;
    return (staying * reached) / (1 + weights.reluctance + weights.lastRun * way);
  }
  const inTime = logistic(
    (weights.pace * runs * (0.5 + man.steadiness / 2) - way) / (weights.paceSpread * Math.sqrt(runs)),
  );
  return (staying * inTime) / (1 + weights.reluctance + (weights.longWay * way) / Math.sqrt(runs));
}

/** One side's presence at an objective when the game ends. */
interface Presence {
  /** The chance that it has nobody there, and the men that it can expect to have. */
  absent: number;
  men: number;
}

/** The first side's expected lead in points from objectives, and its variance. */
export function objectivesLead(
  survey: Survey,
  weights: Weights,
  fates: readonly Fate[],
): { mean: number; variance: number } {
  const nobody = (): Presence => ({ absent: 1, men: 0 });
  const contests = survey.prizes.map((points) => ({ points, first: nobody(), second: nobody(), arrival: 0 }));
  for (const { man, alive } of fates) {
    // A man who could reach several objectives is shared among them, but holds all that he stands on.
    let [best, all] = [0, 0];
    contests.forEach((contest, index) => {
      const approach = man.approaches[index];
      contest.arrival = approach ? arrival(survey, weights, man, approach) : 0;
      best = Math.max(best, contest.arrival);
      all += contest.arrival ** 2;
    });
    if (all === 0) continue;
    const free = Math.min(survey.turnsLeft + Number(man.ready), 1);
    for (const contest of contests) {
      const there = alive * contest.arrival * (1 - free + (free * best * contest.arrival) / all);
      const presence = man.sign === 1 ? contest.first : contest.second;
      presence.absent *= 1 - there;
      presence.men += there;
    }
  }

  const time = survey.turnsLeft + 1 - survey.actedShare;
  const decided = (weights.contest * time) / (1 + weights.contest * time);
  let [mean, variance] = [0, 0];
  for (const { points, first, second } of contests) {
    const contested = (1 - first.absent) * (1 - second.absent) * decided;
    const lead =
      second.absent - first.absent + (contested * (first.men - second.men)) / (first.men + second.men + 0.5);
    const doubt = first.absent * (1 - first.absent) + second.absent * (1 - second.absent);
    mean += points * lead;
    variance +=
      points ** 2 *
      (doubt * (weights.prizeVariance + weights.laterPrizeVariance * time) +
        weights.contestVariance * contested);
  }
  return { mean, variance };
}
