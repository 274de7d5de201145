import { chanceOfPositive } from '../../../engine/analysis/logistic.ts';
import type { Position } from '../shapes.ts';
import { SQUAD } from '../unit.ts';
import { attritionOf } from './attrition.ts';
import { FITTED } from './fitted.ts';
import { objectivesScore } from './objectives.ts';
import { surveyOf, type Survey } from './survey.ts';
import type { Weights } from './weights.ts';

/** The squad's chance: that it is not wiped out, and that its score reaches par. */
export function chanceFrom(survey: Survey, weights: Weights): number {
  const { killPoints, lossPoints, turnsLeft, contact } = survey;
  const attrition = attritionOf(survey, weights);
  const { killsNow, killsLater, losses, healed, men } = attrition;
  const objectives = objectivesScore(survey, weights, attrition);
  const lead =
    survey.lead + killPoints * (killsNow + killsLater) - lossPoints * (losses - healed) + objectives.mean;
  const killVariance =
    weights.killNowVariance * killsNow +
    weights.killVariance * killsLater +
    weights.errorVariance * killsLater ** 2 +
    weights.contactVariance * turnsLeft * contact.men ** 2;
  const variance =
    killPoints ** 2 * killVariance + lossPoints ** 2 * weights.lossVariance * losses + objectives.variance;
  const survives = chanceOfPositive(men - 0.5 - losses, weights.wipeOutVariance * losses);
  // Points are whole, and par itself wins.
  return survives * chanceOfPositive(lead + 0.5, variance);
}

export function chance({ state }: Position, side: string): number {
  const squad = chanceFrom(surveyOf(state), FITTED);
  return side === SQUAD ? squad : 1 - squad;
}
