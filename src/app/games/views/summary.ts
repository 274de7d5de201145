import type { z } from 'zod';
import { deadlineOf } from '../../../engine/game/clock.ts';
import type { Game, Seat } from '../../../engine/game/game.ts';
import { houseRulesOf } from '../../../engine/game/ruleset.ts';
import type { Ending } from '../../../store/games/endings.ts';
import type { Answer } from '../../operations/operation.ts';
import type { ScenarioSource } from '../../scenarios/source.ts';
import type { gameSummarySchema } from './shapes.ts';

export type GameSummary = Answer<z.infer<typeof gameSummarySchema>>;

/** A summary as it is stored: names are joined on reading, so that they can be erased, and so are its ending and source. */
export type NamelessSummary = Omit<
  GameSummary,
  'seats' | 'houseRules' | 'tryOf' | keyof Ending | keyof ScenarioSource
> & {
  readonly seats: readonly Seat[];
  /** Left out of most games, which have none. */
  readonly houseRules?: GameSummary['houseRules'];
};

export function receiptOf({
  head,
  status,
  toAct,
}: Game): Pick<GameSummary, 'seq' | 'hash' | 'status' | 'toAct'> {
  return { seq: head.seq, hash: head.hash ?? '', status, toAct };
}

export function summaryOf(game: Game): NamelessSummary {
  const { ruleset, rulesVersion, chance, visibility, rated, clock, competition, createdBy } = game.setup;
  const { seq, hash, status, toAct } = receiptOf(game);
  const houseRules = houseRulesOf(game);
  return {
    id: game.id,
    ruleset,
    rulesVersion,
    scenarioName: game.scenario.name,
    ...(houseRules.length > 0 && { houseRules }),
    chance,
    commitment: game.commitment,
    visibility,
    rated,
    clock,
    competition,
    parent: game.parent,
    createdBy,
    createdAt: game.createdAt,
    updatedAt: game.head.at,
    seq,
    hash,
    status,
    toAct,
    seats: game.seats,
    deadline: deadlineOf(game),
    result: game.result,
  };
}
