import { z } from 'zod';
import { combine } from '../../../rulesets/combine.ts';
import { rulesets } from '../../../rulesets/index.ts';

/** The newest version of each game that has plans. Its schema takes the plans of the older ones too. */
const planned = [
  ...new Map(rulesets.filter(({ planner }) => planner).map((each) => [each.id, each])).values(),
];

/** A plan's own fields, which are the ruleset's to describe. One that some game lacks is optional. */
export const planFields: z.ZodRawShape = Object.fromEntries(
  Object.entries(combine<z.ZodType>('plan field', planned, ({ planner }) => planner?.schema.shape ?? {})).map(
    ([name, field]) => [
      name,
      planned.every(({ planner }) => planner?.schema.shape[name]) ? field : field.optional(),
    ],
  ),
);

export const warningsSchema = z
  .array(
    z
      .strictObject({
        step: z.int().describe('Its index in `steps`, from 0.'),
        code: z.string().describe('The refusal that it would get, or `phase-gone` or `standing-pass`.'),
        rule: z.string().optional(),
        detail: z.string(),
      })
      .meta({ id: 'PlanWarning', description: 'Why a step would be skipped, unless the table changes.' }),
  )
  .describe('At most one for each step, judged on the table as it stood at `seq`.');

export const planSchema = z
  .strictObject({
    ...planFields,
    side: z.string(),
    seq: z.int().describe("The game's latest event when it was left."),
    warnings: warningsSchema,
  })
  .meta({
    id: 'Plan',
    description: 'What the service plays for a side until the turn ends. Only that side can see it.',
  });

const stepReportSchema = z
  .strictObject({
    outcome: z.enum(['waiting', 'played', 'skipped', 'dropped']).meta({
      id: 'PlanStepOutcome',
      description: 'A step is `waiting` until its moment, and is `dropped` if the plan stops first.',
    }),
    seq: z.int().nullable().describe('The event at which that happened. Null while it waits.'),
    code: z
      .string()
      .optional()
      .describe("For a skipped step: its refusal's, `phase-gone` or `moved-by-hand`."),
    rule: z.string().optional(),
    detail: z.string().describe('What came of it, in words.'),
  })
  .meta({ id: 'PlanStepReport', description: 'What became of one step of a plan.' });

const stopSchema = z
  .strictObject({
    code: z
      .string()
      .describe(
        '`withdrawn`, `game-ended`, `turn-ended`, `placement-owed`, `soldier-pinned`, `soldier-wounded` or `soldier-killed`.',
      ),
    seq: z.int().describe('The event at which it stopped.'),
    detail: z.string(),
  })
  .meta({ id: 'PlanStop', description: 'Why a plan stopped.' });

export const planReportSchema = z
  .strictObject({
    plan: planSchema,
    steps: z.array(stepReportSchema).describe("One for each of the plan's steps, in order."),
    stop: stopSchema.nullable().describe('Null while the plan is in force.'),
  })
  .meta({ id: 'PlanReport', description: "What became of a side's latest plan. Only that side can see it." });
