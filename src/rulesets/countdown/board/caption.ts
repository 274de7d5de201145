import { counted } from '../../../text/words.ts';
import { phaseName } from '../phase.ts';
import { sideOf, type Field } from '../scenario/field.ts';
import type { Soldier } from '../soldier.ts';
import type { View } from '../view.ts';

/** "Turn 2 of 6, nines" */
export function captionOf(field: Field, { turn, phase }: View): string {
  return turn === 0 ? 'Deployment' : `Turn ${turn} of ${field.turns}, ${phaseName(phase)}`;
}

/** "British 3, German 1" */
export function scoreLine(field: Field, { scores }: View): string {
  return scores.map(({ side, points }) => `${sideOf(field, side).name} ${points}`).join(', ');
}

export function pointsText(points: number): string {
  return counted(points, 'pt');
}

export function conditionOf({ alive, pins, wounds, jammed, activated }: Soldier): string[] {
  if (!alive) return ['dead'];
  return [
    pins > 0 && counted(pins, 'pin'),
    wounds > 0 && counted(wounds, 'wound'),
    jammed && 'jammed',
    activated && 'has acted',
  ].filter((each) => each !== false);
}
