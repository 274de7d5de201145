import type { LoggedEvent } from './events.ts';
import type { Game } from './game.ts';
import type { Trial } from './ruleset.ts';
import { stepsByCommand } from './steps.ts';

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

/** What the odds promised each side, and what came. `events` follow `start`. */
export function luckOf(start: Game, events: readonly LoggedEvent[]): Luck {
  const trials = stepsByCommand(start, events).flatMap((steps) => start.ruleset.trials(steps));
  const sides = new Set([...start.seats, ...trials].map(({ side }) => side));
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
