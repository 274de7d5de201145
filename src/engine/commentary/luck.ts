import type { Game } from '../game/game.ts';
import type { Trial } from '../game/ruleset.ts';

export interface SideLuck {
  readonly side: string;
  readonly trials: number;
  readonly expected: number;
  readonly actual: number;
}

export interface Luck {
  readonly sides: SideLuck[];
  readonly leastLikely: Trial[];
  readonly trials: Trial[];
}

const LEAST_LIKELY = 5;

/** Each side's expected and actual successes. */
export function luckOf({ seats }: Game, trials: Trial[]): Luck {
  const sides = new Set([...seats, ...trials].map(({ side }) => side));
  return {
    sides: [...sides].map((side) => {
      const own = trials.filter((trial) => trial.side === side);
      const total = (field: 'expected' | 'actual'): number =>
        own.reduce((sum, trial) => sum + trial[field], 0);
      return { side, trials: own.length, expected: total('expected'), actual: total('actual') };
    }),
    leastLikely: trials.toSorted((a, b) => a.probability - b.probability).slice(0, LEAST_LIKELY),
    trials,
  };
}
