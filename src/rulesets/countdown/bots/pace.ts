import { meanRoll, type Dice } from '../dice.ts';
import type { Field } from '../scenario/field.ts';
import { gridOf } from './posts.ts';

const MEAN_OF_A_D6 = 3.5;

/** How many D6 would go as far on average. The bots judge distances in inches for each of those. */
export function sizeInD6(dice: Dice): number {
  return meanRoll(dice) / MEAN_OF_A_D6;
}

/** The size, in D6, of the longer of a soldier's two runs. */
export function paceOf({ rules: { run } }: Field): number {
  return Math.max(sizeInD6(run.success), sizeInD6(run.failure));
}

/** How far off a bot sets a counter: 14" for a run of 3D6, and never too near to reach the next post. */
export function strideOf(field: Field): number {
  return Math.max((14 * paceOf(field)) / 3, 1.5 * gridOf(field).spacing);
}
