import { z } from 'zod';
import { clockSchema } from '../engine/game/events.ts';

export const MAX_ROUNDS = 1000;
export const MAX_REASON = 500;

export const roundNumberSchema = z.int().min(1).max(MAX_ROUNDS);

/** Points and scores may be fractions. */
export const amountSchema = z.number().min(-1_000_000).max(1_000_000);

export const formatSchema = z
  .enum(['league', 'round-robin', 'swiss', 'knockout', 'ladder', 'double-elimination'])
  .meta({ id: 'CompetitionFormat', description: 'How entrants are paired.' });

export const bracketFormatSchema = z
  .enum(['knockout', 'double-elimination'])
  .meta({ id: 'BracketFormat', description: 'A format that has a bracket.' });

/** Half of a round robin's limit on entrants, since a group needs two. */
export const groupSchema = z.int().min(1).max(64);

export const tieBreakSchema = z
  .enum([
    'score-difference',
    'score-for',
    'wins',
    'head-to-head',
    'buchholz',
    'buchholz-cut1',
    'sonneborn-berger',
    'strength-of-schedule',
  ])
  .meta({ id: 'TieBreak', description: 'A way to order entrants who are level on points.' });

export const gamesSchema = z.enum(['seeded', 'reported', 'none']).meta({
  id: 'CompetitionGames',
  description: 'The chance of the games made for matches between two players, or `none` to make no games.',
});

export const entrySchema = z.enum(['open', 'invitation']).meta({
  id: 'CompetitionEntry',
  description: '`open`: any player may enter. `invitation`: only those whom an organiser invites.',
});

const pointsSchema = z
  .strictObject({
    win: amountSchema,
    draw: amountSchema,
    loss: amountSchema,
    bye: amountSchema,
    requestedBye: amountSchema,
  })
  .meta({ id: 'MatchPoints', description: 'What each outcome is worth in the standings.' });

const marginSchema = z
  .strictObject({
    atLeast: amountSchema.positive().describe("How far the winner's score must be ahead."),
    win: amountSchema.describe("The winner's points."),
    loss: amountSchema.optional().describe("The loser's points. `points.loss` if left out."),
  })
  .meta({ id: 'VictoryMargin', description: 'What a win by a wide margin of score is worth.' });

const tieBreakRulesSchema = z.enum(['fide-2023', 'fide-2026']).meta({
  id: 'TieBreakRules',
  description: "Which of FIDE's rules a Swiss follows for unplayed rounds. The default is `fide-2026`.",
});

const headToHeadSchema = z.enum(['all-met', 'beaten-all']).meta({
  id: 'HeadToHeadRule',
  description:
    'When `head-to-head` counts in a Swiss. `all-met`: only if all who are level have met. `beaten-all`, the default: also for one who has beaten all the others.',
});

const forfeitPointsSchema = z.enum(['loss', 'worst-loss']).meta({
  id: 'ForfeitPoints',
  description:
    'What forfeiting is worth. `worst-loss`, the default: the least that any loss is worth, by `points` or `margins`. `loss`: `points.loss`.',
});

export const settingsSchema = z
  .strictObject({
    format: formatSchema,
    rounds: roundNumberSchema
      .nullable()
      .describe('The last round that can be paired. Null for no set number.'),
    legs: z.int().min(1).max(2).nullable().describe('How often each pair meets in a round robin.'),
    groups: groupSchema.nullable().optional().describe('How many groups a round robin has. Null for none.'),
    attempts: z.int().min(1).max(100).nullable().describe('How many attempts each entrant has in a ladder.'),
    points: pointsSchema,
    tieBreaks: z.array(tieBreakSchema),
    games: gamesSchema,
    clock: clockSchema.nullable(),
    rated: z.boolean(),
    entry: entrySchema,
    maxRequestedByes: z
      .int()
      .min(0)
      .max(MAX_ROUNDS)
      .nullable()
      .optional()
      .describe('How many byes each entrant of a Swiss may ask for. Null, or left out, for no limit.'),
    maxEntrants: z
      .int()
      .min(1)
      .nullable()
      .optional()
      .describe('How many can be playing. Any more join the waiting list. Null for no cap.'),
    margins: z
      .array(marginSchema)
      .max(20)
      .optional()
      .describe('Major wins. The widest margin that a win reaches takes the place of `points`.'),
    forfeitPoints: forfeitPointsSchema.optional(),
    tieBreakRules: tieBreakRulesSchema.optional(),
    headToHead: headToHeadSchema.optional(),
  })
  .meta({
    id: 'CompetitionSettings',
    description: 'The rules of a competition, with every default filled in.',
  });

export type Format = z.infer<typeof formatSchema>;
export type BracketFormat = z.infer<typeof bracketFormatSchema>;
export type TieBreak = z.infer<typeof tieBreakSchema>;
export type Points = z.infer<typeof pointsSchema>;
export type Settings = z.infer<typeof settingsSchema>;
export type Choices = Partial<Omit<Settings, 'points'>> & { format: Format; points?: Partial<Points> };

export const ENTRANT_LIMITS: Record<Format, number> = {
  league: 5000,
  'round-robin': 128,
  swiss: 1024,
  knockout: 1024,
  'double-elimination': 1024,
  ladder: 5000,
};

export function hasBracket(format: Format): format is BracketFormat {
  return format === 'knockout' || format === 'double-elimination';
}

export function withDefaults(choices: Choices, hasScenario: boolean): Settings {
  const { format } = choices;
  const { win = 3, draw = 1, loss = 0, requestedBye = draw } = choices.points ?? {};
  // In a round robin everyone sits out in turn, so points for it would only mislead until the last round.
  const bye = choices.points?.bye ?? (format === 'round-robin' ? 0 : win);
  return {
    format,
    rounds: choices.rounds ?? null,
    legs: format === 'round-robin' ? (choices.legs ?? 1) : null,
    groups: choices.groups ?? null,
    attempts: format === 'ladder' ? (choices.attempts ?? 3) : null,
    points: { win, draw, loss, bye, requestedBye },
    tieBreaks:
      choices.tieBreaks ??
      (format === 'swiss'
        ? ['buchholz-cut1', 'buchholz', 'sonneborn-berger']
        : ['score-difference', 'score-for', 'head-to-head']),
    games: choices.games ?? (hasScenario ? 'seeded' : 'none'),
    clock: choices.clock ?? null,
    rated: choices.rated ?? false,
    entry: choices.entry ?? 'open',
    maxRequestedByes: choices.maxRequestedByes ?? null,
    maxEntrants: choices.maxEntrants ?? null,
    margins: choices.margins ?? [],
    forfeitPoints: choices.forfeitPoints ?? 'worst-loss',
    tieBreakRules: choices.tieBreakRules ?? 'fide-2026',
    headToHead: choices.headToHead ?? 'beaten-all',
  };
}
