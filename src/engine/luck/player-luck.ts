// How unlikely a player's luck is. Each of a few rival theories says that the cards lean their way, and its likelihood
// ratio against a fair deal is multiplied up, trial by trial. Under a fair deal the mean of those ratios is a
// martingale that starts at 1, so the chance that it ever reaches x is at most 1/x (Ville's inequality). That holds for
// any number of trials, at any odds, however the player chooses them and whenever they stop.
//
// The service stores each game's `logRatios`. A change to the theories, or to a ruleset's trials, needs a migration
// that empties the table `game_luck`.
import { successesIn, type Successes } from './report.ts';
import type { Trial } from './trial.ts';

/** A theory says that each success is e to this power times as likely, against a failure, as it should be. */
const STRENGTHS = [0.2, 0.4, 0.8, 1.6, 3.2];

/** Which trials a theory says lean towards the player (1), lean against their opponent (-1), or are fair (0). */
const LEANINGS: readonly ((trial: Trial, isOwn: boolean) => number)[] = [
  ({ kind }, isOwn) => Number(isOwn && kind === 'attempt'),
  (_trial, isOwn) => Number(isOwn),
  (_trial, isOwn) => (isOwn ? 1 : -1),
];

/** One player's luck in some games. Every number in it adds up across games. */
export interface PlayerLuck extends Successes {
  readonly games: number;
  readonly opponents: Successes;
  /** The logarithm of each theory's likelihood ratio. */
  readonly logRatios: readonly number[];
}

function logRatioOf({ chances, actual }: Trial, tilt: number): number {
  if (tilt === 0) return 0;
  const scale = chances.reduce((sum, chance, successes) => sum + chance * Math.exp(tilt * successes), 0);
  return tilt * actual - Math.log(scale);
}

/** The luck of whoever held `sides`, in the trials of one game. */
export function luckIn(trials: readonly Trial[], sides: readonly string[]): PlayerLuck {
  const isOwn = ({ side }: Trial): boolean => sides.includes(side);
  return {
    games: 1,
    ...successesIn(trials.filter(isOwn)),
    opponents: successesIn(trials.filter((trial) => !isOwn(trial))),
    logRatios: LEANINGS.flatMap((leaning) =>
      STRENGTHS.map((strength) =>
        trials.reduce((sum, trial) => sum + logRatioOf(trial, strength * leaning(trial, isOwn(trial))), 0),
      ),
    ),
  };
}

function addSuccesses(a: Successes, b: Successes): Successes {
  return { trials: a.trials + b.trials, expected: a.expected + b.expected, actual: a.actual + b.actual };
}

export function addLuck(a: PlayerLuck, b: PlayerLuck): PlayerLuck {
  return {
    games: a.games + b.games,
    ...addSuccesses(a, b),
    opponents: addSuccesses(a.opponents, b.opponents),
    logRatios: a.logRatios.map((logRatio, theory) => logRatio + (b.logRatios[theory] ?? 0)),
  };
}

export interface MeasuredLuck extends Omit<PlayerLuck, 'logRatios'> {
  /** A fair deal gives a player this much luck with at most this chance. */
  readonly probability: number;
}

export function measured({ logRatios, ...totals }: PlayerLuck): MeasuredLuck {
  const sum = logRatios.reduce((total, logRatio) => total + Math.exp(logRatio), 0);
  return { ...totals, probability: sum > logRatios.length ? logRatios.length / sum : 1 };
}
