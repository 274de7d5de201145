import { chanceOfPositive } from '../../../engine/analysis/logistic.ts';
import { firstSide } from '../scenario/field.ts';
import type { Position } from '../shapes.ts';
import { fatesOf } from './attrition.ts';
import { FITTED } from './fitted.ts';
import { objectivesLead } from './objectives.ts';
import { surveyOf, type Survey } from './survey.ts';
import type { Weights } from './weights.ts';

/** The first side's chance: its expected lead at the end against how much that may vary, unless a side is wiped out. */
export function chanceFrom(survey: Survey, weights: Weights): number {
  const fates = fatesOf(survey, weights);
  const time = survey.turnsLeft + 1 - survey.actedShare;
  let { mean, variance } = objectivesLead(survey, weights, fates);
  mean += survey.lead - (survey.undeployed > 0 ? weights.answering * fates.length : 0);

  let [firstDead, secondDead] = [1, 1];
  for (const { man, alive } of fates) {
    mean -= man.sign * man.points * (1 - alive);
    variance +=
      man.points ** 2 *
      alive *
      (1 - alive) *
      (weights.deathVariance + (weights.knockOnVariance * time) / (2 + time));
    if (man.sign === 1) firstDead *= 1 - alive;
    else secondDead *= 1 - alive;
  }

  // Points are whole, so a win is a lead of over a half, and a draw lies between that and minus a half.
  const onPoints = (chanceOfPositive(mean - 0.5, variance) + chanceOfPositive(mean + 0.5, variance)) / 2;
  const [first, second] = [firstDead ** weights.wipeOut, secondDead ** weights.wipeOut];
  return (1 - first) * (1 - second) * onPoints + second * (1 - first / 2);
}

export function chance({ state }: Position, side: string): number {
  const first = chanceFrom(surveyOf(state), FITTED);
  return side === firstSide(state.field) ? first : 1 - first;
}
