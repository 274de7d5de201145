import { z } from 'zod';
import type { Shapes } from '../game/ruleset.ts';

const markSchema = z.enum(['inaccuracy', 'mistake', 'blunder']).meta({
  id: 'Mark',
  description: "How bad a choice was. Only a cost that stands clear of the judge's own noise is marked.",
});

const sideReviewSchema = z
  .strictObject({
    side: z.string(),
    luck: z.number().describe("What every command's cards and dice added to this side's chance of winning."),
    cost: z.number().describe("The sum of the costs of this side's commands."),
    inaccuracies: z.int(),
    mistakes: z.int(),
    blunders: z.int(),
  })
  .meta({ id: 'SideReview', description: "One side's luck and choices over a whole game." });

const anyCommandSchema: z.ZodType<Shapes['command']> = z.looseObject({ type: z.string() });

const judgedCommandSchema = z.strictObject({
  seq: z.int().describe("The `seq` of the command's `declared`."),
  side: z.string(),
  command: anyCommandSchema,
  text: z.string().describe('The command in a few words.'),
  before: z.number().describe("The first side's chance of winning before the command."),
  chosen: z.number().describe("The first side's chance once it was chosen, before its cards and dice."),
  after: z.number().describe("The first side's chance after it. Its luck is `after` less `chosen`."),
  best: anyCommandSchema,
  bestText: z.string().describe('The best command in a few words.'),
  cost: z.number().describe('The chance of winning that `side` gave up. It is never negative.'),
  mark: markSchema.nullable(),
  reason: z.string().nullable().describe('Why the best command is better, in odds. Null if `cost` is 0.'),
});

export type ReviewedCommand = z.infer<typeof judgedCommandSchema>;
export type SideReview = z.infer<typeof sideReviewSchema>;
export type Mark = z.infer<typeof markSchema>;

export interface Review {
  readonly commands: ReviewedCommand[];
  readonly sides: SideReview[];
  readonly summary: string;
}

/** The fields of a review, given the schema of a command of any ruleset. */
export function reviewFields(commandSchema: z.ZodType<Shapes['command']>): {
  [Field in keyof Review]: z.ZodType<Review[Field]>;
} {
  const reviewedCommandSchema = judgedCommandSchema
    .extend({
      command: commandSchema,
      best: commandSchema.describe('The best command found. It is `command` if none was better.'),
    })
    .meta({
      id: 'ReviewedCommand',
      description:
        "One command, judged. Chances count a draw as a half, and are the scenario's first side's.",
    });
  return {
    commands: z.array(reviewedCommandSchema).describe('In order, less any that were taken back.'),
    sides: z.array(sideReviewSchema).describe('In scenario order.'),
    summary: z.string().describe('What decided the game, in a sentence or two.'),
  };
}
