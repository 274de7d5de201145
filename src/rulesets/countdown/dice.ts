import { z } from 'zod';

/** So many dice of one kind, and a number that is added to their total. */
export interface Dice {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
}

const NOTATION = /^([1-6])?[Dd]([2-9]|1[0-9]|20)(?:\+([1-9]|1[0-9]|20))?$/;

export const diceSchema = z
  .string()
  .regex(
    NOTATION,
    'must be dice, such as D6, 3D6 or 2D4+1: 1 to 6 dice of 2 to 20 sides, and perhaps 1 to 20 more',
  )
  .meta({
    id: 'Dice',
    description: '1 to 6 dice of 2 to 20 sides, and perhaps 1 to 20 more, in either letter case.',
    examples: ['D6', '3D6', '2D4+1'],
  });

/** For text that `diceSchema` has accepted. */
export function diceOf(text: string): Dice {
  const [, count = 1, sides, plus = 0] = NOTATION.exec(text) ?? [];
  if (sides === undefined) throw new Error(`${text} is not dice.`);
  return { count: Number(count), sides: Number(sides), plus: Number(plus) };
}

export function diceText({ count, sides, plus }: Dice): string {
  return `${count > 1 ? count : ''}D${sides}${plus > 0 ? `+${plus}` : ''}`;
}

export function highestRoll({ count, sides, plus }: Dice): number {
  return count * sides + plus;
}

export function meanRoll({ count, sides, plus }: Dice): number {
  return (count * (sides + 1)) / 2 + plus;
}

export function totalOf({ plus }: Dice, faces: readonly number[]): number {
  return faces.reduce((sum, face) => sum + face, plus);
}
