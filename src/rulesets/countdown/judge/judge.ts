import { chanceOfPositive } from '../../../engine/analysis/logistic.ts';
import { firstSide } from '../scenario/field.ts';
import type { Position } from '../shapes.ts';
import type { State } from '../state.ts';
import { fatesOf } from './attrition.ts';
import { FITTED } from './fitted.ts';
import { objectivesLead } from './objectives.ts';
import { surveyOf, type Man, type Survey } from './survey.ts';
import type { Weights } from './weights.ts';

/**
 * In points: what it is worth that a man with no good attack has yet to run in this turn. Results say little about it,
 * so it is not fitted. It is about what a run gains, so that running early does not look better than waiting.
 */
const YET_TO_RUN = 0.3;

/** In points: what a man may do with the activations that he has left. */
function freedomOf({ turnsLeft, actedShare }: Survey, weights: Weights, man: Man): number {
  if (turnsLeft === 0) return 0;
  const beforeLast = turnsLeft - 1 + Number(man.ready);

  // It is measured against the average man, so that it is 0 both as a turn ends and as the next begins.
  const waiting = (YET_TO_RUN * (Number(man.ready) - 1 + actedShare)) / (1 + 3 * man.bestAttack);
  return man.steadiness * (waiting + (weights.activation * beforeLast) / (1 + beforeLast / 8));
}

/** The first side's chance: its expected lead at the end against how much that may vary, unless a side is wiped out. */
export function chanceFrom(survey: Survey, weights: Weights): number {
  const fates = fatesOf(survey, weights);
  const time = survey.turnsLeft + 1 - survey.actedShare;
  let { mean, variance } = objectivesLead(survey, weights, fates);
  mean += survey.lead;
  if (survey.undeployed > 0) mean -= weights.answering * fates.length;
  if (survey.undeployed === 1) mean -= weights.deploying * fates.length;

  let [firstDead, secondDead] = [1, 1];
  for (const { man, alive } of fates) {
    mean += man.sign * (freedomOf(survey, weights, man) * alive - man.points * (1 - alive));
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

function firstSideChance(state: State): number {
  const playingOn = chanceFrom(surveyOf(state), FITTED);
  if (state.phase !== '2' || state.passes === 0) return playingOn;
  // C7: after a pass in the twos, the other side may end the turn, and then all who have not acted lose the chance.
  const soldiers = state.soldiers.map((soldier) => ({ ...soldier, activated: true }));
  const ended = chanceFrom(surveyOf({ ...state, soldiers }), FITTED);
  return state.declarer === firstSide(state.field) ? Math.max(playingOn, ended) : Math.min(playingOn, ended);
}

/** The fit is a little too sure of games that it has not seen, so its odds are raised to this power. */
const CAUTION = 0.9;

export function chance({ state }: Position, side: string): number {
  const fitted = firstSideChance(state);
  const [first, second] = [fitted ** CAUTION, Math.max(1 - fitted, 0) ** CAUTION];
  return (side === firstSide(state.field) ? first : second) / (first + second);
}
