import type { Game } from '../game/game.ts';
import type { Trial } from './trial.ts';

export interface Successes {
  readonly trials: number;
  readonly expected: number;
  readonly actual: number;
}

export interface Luck {
  readonly sides: (Successes & { readonly side: string })[];
  readonly leastLikely: Trial[];
  readonly trials: Trial[];
  readonly circumstances: Trial[];
}

const LEAST_LIKELY = 5;

const isCircumstance = ({ kind }: Trial): boolean => kind === 'circumstance';

/** Circumstances are left out, so that in a game of volleys the totals are casualties and nothing else. */
export function successesIn(trials: readonly Trial[]): Successes {
  const counted = trials.filter((trial) => !isCircumstance(trial));
  const total = (field: 'expected' | 'actual'): number =>
    counted.reduce((sum, trial) => sum + trial[field], 0);
  return { trials: counted.length, expected: total('expected'), actual: total('actual') };
}

/** Each side's expected and actual successes. */
export function luckOf({ seats }: Game, all: readonly Trial[]): Luck {
  const trials = all.filter((trial) => !isCircumstance(trial));
  const sides = new Set([...seats, ...trials].map(({ side }) => side));
  return {
    sides: [...sides].map((side) => ({
      side,
      ...successesIn(trials.filter((trial) => trial.side === side)),
    })),
    leastLikely: trials.toSorted((a, b) => a.probability - b.probability).slice(0, LEAST_LIKELY),
    trials,
    circumstances: all.filter(isCircumstance),
  };
}
