import {
  isBlack,
  isJoker,
  isRed,
  valueOf,
  type Card,
  type SuitedCard,
} from '../../../engine/chance/cards.ts';
import type { Save } from '../events.ts';

export const JACK = 11;
export const ACE = 14;

/** G14: a red card hits if it is at least `hitOn`. */
export function isHit(card: Card, hitOn: number): card is SuitedCard {
  return !isJoker(card) && isRed(card) && valueOf(card) >= hitOn;
}

/** G16: a black card saves a hit of equal or lower value, but a court card needs its own rank, and an ace is never saved. */
function saves(black: SuitedCard, hit: SuitedCard): boolean {
  const value = valueOf(hit);
  return value < JACK ? valueOf(black) >= value : value !== ACE && valueOf(black) === value;
}

/** G16: the highest hit takes the lowest card that saves it, which saves as many as possible. */
export function matchSaves(hits: readonly SuitedCard[], defence: readonly Card[]): Save[] {
  const blacks = defence
    .filter((card): card is SuitedCard => isBlack(card))
    .sort((a, b) => valueOf(a) - valueOf(b));
  return hits
    .toSorted((a, b) => valueOf(b) - valueOf(a))
    .flatMap((hit) => {
      const index = blacks.findIndex((black) => saves(black, hit));
      return index < 0 ? [] : blacks.splice(index, 1).map((savedBy) => ({ hit, savedBy }));
    });
}
