import { publishedRounds, sidesOf, type Competition } from '../../competition.ts';
import { MAX_ROUNDS } from '../../settings.ts';
import { isDecided, winnerOfMatch } from '../ties.ts';
import { layOut } from './layout.ts';
import { entrantsOf, occupantOf } from './places.ts';
import { SECOND_FINAL } from './slots.ts';

const LIVES = 2;

/**
 * How long each entrant has lasted: the round of their second loss, or a little more than the last round that they were
 * due in if they left before it. Those who are still in come after every round, by their losses and then by how far they have got.
 */
export function roundsSurvived(competition: Competition): Map<string, number> {
  const losses = new Map<string, number>();
  const isOut = (id: string): boolean => (losses.get(id) ?? 0) >= LIVES;
  const survived = new Map<string, number>();
  const rounds = publishedRounds(competition);
  for (const [number, matches] of rounds)
    for (const match of matches) {
      const { result } = match;
      // A match for a lower place, between those who are out, changes nothing.
      for (const id of sidesOf(match).filter((side) => !isOut(side))) {
        const hasLost = result !== null && result.outcome !== 'draw' && winnerOfMatch(match) !== id;
        if (hasLost) losses.set(id, result.outcome === 'both-forfeit' ? LIVES : (losses.get(id) ?? 0) + 1);
        survived.set(id, isOut(id) ? number : number + 0.5);
      }
    }
  if (rounds.size === 0) return survived;

  const positions = layOut(competition);
  const raise = (ids: readonly (string | null)[], to: (id: string) => number): void => {
    for (const id of ids)
      if (id !== null && !isOut(id)) survived.set(id, Math.max(to(id), survived.get(id) ?? 0));
  };
  // The stage is a fraction, so that it only orders those with the same number of losses.
  const stillIn = (id: string, stage: number): number =>
    MAX_ROUNDS + LIVES - (losses.get(id) ?? 0) + stage / MAX_ROUNDS;
  for (const { slot, tie, state, places, winner } of positions) {
    const playsHere = (id: string): number => stillIn(id, slot.stage);
    raise(places.map(occupantOf), state === 'open' ? playsHere : () => tie?.matches[0]?.round ?? 0);
    if (tie && !isDecided(tie)) raise(entrantsOf(tie), playsHere);
    if (slot.key === SECOND_FINAL) raise([occupantOf(winner)], playsHere);
  }
  return survived;
}
