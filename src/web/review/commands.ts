import type { Schemas } from '../../client/index.ts';

export type Review = Schemas['ReadyReview'];
export type Reviewed = Schemas['ReviewedCommand'];

/** The signs are those of chess. */
export const MARKS: Record<Schemas['Mark'], { readonly name: string; readonly sign: string }> = {
  inaccuracy: { name: 'Inaccuracy', sign: '?!' },
  mistake: { name: 'Mistake', sign: '?' },
  blunder: { name: 'Blunder', sign: '??' },
};

/** What a command's cards and dice did for the first side. */
export function luckIn({ chosen, after }: Reviewed): number {
  return after - chosen;
}

/** A change in the chance of winning, in hundredths. */
export function points(chance: number, signDisplay: 'auto' | 'exceptZero' = 'auto'): string {
  return (100 * chance).toLocaleString('en', { maximumFractionDigits: 0, signDisplay });
}

/** Where a review opens: at the viewer's costliest marked choice, or else anyone's, or else the largest swing of luck. */
export function turningPoint(commands: readonly Reviewed[], mine: readonly string[]): Reviewed | undefined {
  const marked = commands.filter(({ mark }) => mark).toSorted((a, b) => b.cost - a.cost);
  const swings = commands.toSorted((a, b) => Math.abs(luckIn(b)) - Math.abs(luckIn(a)));
  return marked.find(({ side }) => mine.includes(side)) ?? marked[0] ?? swings[0];
}
