import { z } from 'zod';
import {
  amountSchema,
  entrySchema,
  gamesSchema,
  roundNumberSchema,
  settingsSchema,
  tieBreakSchema,
} from '../../../competitions/settings.ts';
import { clockSchema } from '../../../engine/game/events.ts';
import { nameSchema } from '../../players/names.ts';
import { scenarioChoiceSchema } from '../../scenarios/choice.ts';

const pointsChoiceSchema = z
  .strictObject({
    win: amountSchema.optional().describe('The default is 3.'),
    draw: amountSchema.optional().describe('The default is 1.'),
    loss: amountSchema.optional().describe('The default is 0.'),
    bye: amountSchema.optional().describe('The default is a win, and in a round robin 0.'),
    requestedBye: amountSchema.optional().describe('The default is a draw.'),
  })
  .meta({
    id: 'MatchPointsChoice',
    description: 'What each outcome is worth. Give only those that are to change.',
  });

const descriptionSchema = z
  .string()
  .max(5000)
  .refine(
    (text) => !/[^\P{Cc}\t\r\n]/u.test(text),
    'must not hold control characters, except line breaks and tabs',
  );

/** What an organiser can change after making a competition. */
export const openChoices = {
  name: nameSchema,
  description: descriptionSchema.nullable().optional().describe('Plain text. Null or a blank erases it.'),
  rounds: roundNumberSchema.nullable().optional().describe('The last round. A Swiss looks ahead to it.'),
  points: pointsChoiceSchema.optional(),
  tieBreaks: z
    .array(tieBreakSchema)
    .max(tieBreakSchema.options.length)
    .optional()
    .describe(
      'In order. A Swiss defaults to buchholz-cut1, buchholz and sonneborn-berger, and the rest to score-difference, score-for and head-to-head.',
    ),
  groups: settingsSchema.shape.groups.describe(
    'For a round robin. It can change until a round is published.',
  ),
  entry: entrySchema.optional(),
  ...settingsSchema.pick({
    maxEntrants: true,
    maxRequestedByes: true,
    margins: true,
    forfeitPoints: true,
    tieBreakRules: true,
    headToHead: true,
  }).shape,
};

export const gameChoices = {
  scenario: scenarioChoiceSchema.optional(),
  games: gamesSchema.optional(),
  clock: clockSchema.nullable().optional(),
  rated: z.boolean().optional().describe('Whether matches between two accounts change their ratings.'),
};
