import { totalOf, type Dice } from '../dice.ts';
import type { Table } from '../shapes.ts';

export function roll(table: Table, dice: Dice, purpose: 'run' | 'charge' | 'pins'): number {
  const faces = Array.from({ length: dice.count }, () => table.roll(dice.sides, purpose));
  return totalOf(dice, faces);
}
