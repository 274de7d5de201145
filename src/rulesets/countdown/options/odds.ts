import { z } from 'zod';
import { RANKS, rankSchema, type Rank } from '../../../engine/chance/cards.ts';
import { remainingIn } from '../../../engine/game/ruleset.ts';
import type { Command } from '../commands.ts';
import { testFor, type Test } from '../rules/flip.ts';
import { aim, type Shot } from '../rules/shoot.ts';
import type { Position } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import { DECK, soldierOf } from '../state.ts';
import { chancesOf, chargeKills, shotKills } from './chances.ts';
import { LOWEST, tallyOf, type Tally } from './tally.ts';

const suitsSchema = z
  .enum(['any', 'black', 'spades'])
  .meta({ id: 'SuitsNeeded', description: 'The suits that can succeed (C16).' });

const coverSchema = z
  .enum(['open', 'partial', 'heavy'])
  .meta({ id: 'TargetCover', description: 'How well a target is hidden from the shooter (C17).' });

const needsSchema = z
  .strictObject({
    rank: rankSchema
      .nullable()
      .describe(
        'The lowest rank that succeeds, after leeway, pins and wounds. Null if not even an ace does.',
      ),
    suits: suitsSchema,
    flips: z.int().describe('How many cards are flipped. One success among them is enough (C20).'),
    cover: coverSchema.nullable().describe('Null unless it is a shot.'),
    closest: z
      .boolean()
      .nullable()
      .describe('Whether the target is the closest enemy. Null unless it is a shot.'),
  })
  .meta({ id: 'CardNeeded', description: 'The card that an action needs, and why.' });

export const oddsSchema = z
  .strictObject({
    ruleset: z.literal('countdown'),
    success: z.number(),
    failure: z.number(),
    joker: z.number(),
    kill: z.number().describe('The chance that the target is removed. 0 for a run.'),
    death: z.number().describe('The chance that the acting soldier is removed. 0 unless he charges.'),
    needs: needsSchema,
  })
  .meta({
    id: 'CountdownOdds',
    description: 'Exact, for the cards that remain. `success`, `failure` and `joker` sum to 1.',
  });

export type Odds = z.infer<typeof oddsSchema>;

export function lowestRank({ value }: Test): Rank | null {
  return RANKS[Math.max(value - LOWEST, 0)] ?? null;
}

function oddsOn(tally: Tally, test: Test, kill: number, death: number, shot?: Shot): Odds {
  const { success, failure, joker } = chancesOf(tally, test);
  const needs = {
    rank: lowestRank(test),
    suits: test.suits,
    flips: test.cards,
    cover: shot?.cover ?? null,
    closest: shot?.closest ?? null,
  };
  return { ruleset: 'countdown', success, failure, joker, kill, death, needs };
}

export function tallyIn({ state, decks }: Position): Tally {
  return tallyOf(state.field.rules.fullDeck, remainingIn(decks, DECK));
}

export function runOdds(position: Position, runner: Soldier): Odds {
  return oddsOn(tallyIn(position), testFor(runner, position.state.phase), 0, 0);
}

export function odds(position: Position, command: Command): Odds | null {
  const { state } = position;
  if (command.type === 'run') return runOdds(position, soldierOf(state, command.soldier));
  if (command.type !== 'shoot' && command.type !== 'charge') return null;

  const tally = tallyIn(position);
  const soldier = soldierOf(state, command.soldier);
  const target = soldierOf(state, command.target);
  if (command.type === 'shoot') {
    const shot = aim(state, soldier, target);
    return oddsOn(tally, shot.test, shotKills(state.field, tally, shot.test, target), 0, shot);
  }
  const test = testFor(soldier, state.phase);
  const { kill, death } = chargeKills(state.field, tally, test, soldier, target);
  return oddsOn(tally, test, kill, death);
}
