import {
  isBlack,
  isJoker,
  isRed,
  valueOf,
  type Card,
  type SuitedCard,
} from '../../../engine/chance/cards.ts';
import type { Save } from '../events.ts';
import type { Rules } from '../scenario/house-rules.ts';

const JACK = 11;
export const ACE = 14;

/** G14: a red card hits if it is at least `hitOn`. */
export function isHit(card: Card, hitOn: number): card is SuitedCard {
  return !isJoker(card) && isRed(card) && valueOf(card) >= hitOn;
}

export type SavingRules = Pick<Rules, 'higherSavesFaces' | 'acesSaved'>;

/**
 * G16: which black cards save a hit of some value. Unless house rules differ, a court card needs its own rank, and an
 * ace is never saved.
 */
export function saversOf(rules: SavingRules, hit: number): 'equal-or-higher' | 'equal' | 'none' {
  if (hit === ACE) return rules.acesSaved ? 'equal' : 'none';
  return hit < JACK || rules.higherSavesFaces ? 'equal-or-higher' : 'equal';
}

function saves(rules: SavingRules, black: SuitedCard, hit: SuitedCard): boolean {
  const savers = saversOf(rules, valueOf(hit));
  return savers === 'equal'
    ? valueOf(black) === valueOf(hit)
    : savers !== 'none' && valueOf(black) >= valueOf(hit);
}

/** G16: the highest hit takes the lowest card that saves it, which saves as many as possible. */
export function matchSaves(
  rules: SavingRules,
  hits: readonly SuitedCard[],
  defence: readonly Card[],
): Save[] {
  const blacks = defence
    .filter((card): card is SuitedCard => isBlack(card))
    .sort((a, b) => valueOf(a) - valueOf(b));
  return hits
    .toSorted((a, b) => valueOf(b) - valueOf(a))
    .flatMap((hit) => {
      const index = blacks.findIndex((black) => saves(rules, black, hit));
      return index < 0 ? [] : blacks.splice(index, 1).map((savedBy) => ({ hit, savedBy }));
    });
}
