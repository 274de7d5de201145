import type { Competition } from '../../../competitions/competition.ts';
import type { Difference } from '../../../engine/game/house-rules.ts';
import { houseRulesOf } from '../../../engine/game/ruleset.ts';
import { playableOf } from './sync.ts';

/** The house rules of a competition's scenario, or those that one of its rounds is played by. */
export function houseRulesIn(competition: Competition, round: number | null = null): Difference[] {
  const playable = playableOf(competition, round);
  return playable ? houseRulesOf(playable) : [];
}
