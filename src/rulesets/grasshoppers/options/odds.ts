import { z } from 'zod';
import type { Card } from '../../../engine/chance/cards.ts';
import { remainingIn } from '../../../engine/game/ruleset.ts';
import type { Command } from '../commands.ts';
import { COMBAT_DECK } from '../rules/decks.ts';
import { boostOf } from '../rules/hand.ts';
import { volleyOf } from '../rules/volley.ts';
import type { Rules } from '../scenario/house-rules.ts';
import type { Position } from '../shapes.ts';
import { unitNamed } from '../state.ts';
import { hitChancesOf, type Deal } from './volley-odds.ts';

export const oddsSchema = z
  .strictObject({
    ruleset: z.literal('grasshoppers'),
    casualties: z
      .array(z.number())
      .describe('The chance that the target loses no men, one man, and so on up to all. They sum to 1.'),
    misfire: z.number().describe('The chance of the black joker. It is part of the chance of no casualties.'),
    exact: z.boolean().describe('True when every possible deal was counted.'),
  })
  .meta({ id: 'GrasshoppersOdds', description: 'The odds of a volley, from the combat cards that remain.' });

export type Odds = z.infer<typeof oddsSchema>;

/** G16: hits beyond the last of `men` are wasted. */
export function oddsOfVolley(rules: Rules, remaining: readonly Card[], deal: Deal, men: number): Odds {
  const { unsaved, misfire } = hitChancesOf(rules, remaining, deal);
  const casualties = new Array<number>(men + 1).fill(0);
  unsaved.forEach((chance, hits) => {
    const lost = Math.min(hits, men);
    casualties[lost] = Math.min(1, (casualties[lost] ?? 0) + chance);
  });
  return { ruleset: 'grasshoppers', casualties, misfire, exact: true };
}

/** The mean of what a volley's unsaved hits are worth. */
export function meanWorth(
  rules: Rules,
  remaining: readonly Card[],
  deal: Deal,
  worth: (unsaved: number) => number,
): number {
  return hitChancesOf(rules, remaining, deal).unsaved.reduce(
    (mean, chance, unsaved) => mean + chance * worth(unsaved),
    0,
  );
}

export function meanCasualties({ casualties }: Odds): number {
  return casualties.reduce((mean, chance, men) => mean + chance * men, 0);
}

export function odds({ state, decks }: Position, command: Command): Odds | null {
  if (command.type !== 'fire') return null;
  const target = unitNamed(state, command.target);
  const volley = volleyOf(state.ground, unitNamed(state, command.unit), target, boostOf(command.boost));
  return oddsOfVolley(state.rules, remainingIn(decks, COMBAT_DECK), volley, target.men);
}
