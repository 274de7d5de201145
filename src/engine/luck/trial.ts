import type { Card } from '../chance/cards.ts';

export const TRIAL_KINDS = ['attempt', 'follow-up', 'circumstance'] as const;

/**
 * One moment when the cards or dice decided something. No card or die may belong to two trials, since the measure of
 * a player's luck takes each trial as a fresh draw.
 */
export interface Trial {
  readonly seq: number;
  /** The side that its successes help. */
  readonly side: string;
  /**
   * An attempt is a test or a volley, and a follow-up is the dice or the second card after one. A circumstance, such
   * as the initiative, favours a side without being one of its successes or casualties.
   */
  readonly kind: (typeof TRIAL_KINDS)[number];
  /** The chance, beforehand, of no successes, of one, and so on. */
  readonly chances: readonly number[];
  /** The expected number of successes, and the actual number. */
  readonly expected: number;
  readonly actual: number;
  /** The chance, beforehand, of the outcome that came. */
  readonly probability: number;
  readonly text: string;
}

type Occasion = Pick<Trial, 'seq' | 'side' | 'kind'>;

export interface Outcome {
  readonly succeeds: boolean;
  readonly text: string;
  /** Needed only where there is more than one way to fail, or to succeed. */
  readonly probability?: number;
}

/** A trial that has one success or none. */
export function trialOf(occasion: Occasion, chance: number, { succeeds, text, probability }: Outcome): Trial {
  return {
    ...occasion,
    chances: [1 - chance, chance],
    expected: chance,
    actual: Number(succeeds),
    probability: probability ?? (succeeds ? chance : 1 - chance),
    text,
  };
}

/**
 * The trial of one card that was flipped from `deck`, unless every card would have succeeded, or none. Cards that
 * `outcomeOf` gives the same words are one outcome.
 */
export function flipTrials(
  occasion: Occasion,
  deck: readonly Card[],
  card: Card,
  outcomeOf: (card: Card) => Outcome,
): Trial[] {
  const outcomes = deck.map(outcomeOf);
  const shareOf = (matches: (each: Outcome) => boolean): number =>
    outcomes.filter(matches).length / deck.length;
  const chance = shareOf(({ succeeds }) => succeeds);
  if (chance === 0 || chance === 1) return [];
  const outcome = outcomeOf(card);
  return [
    trialOf(occasion, chance, { ...outcome, probability: shareOf(({ text }) => text === outcome.text) }),
  ];
}
