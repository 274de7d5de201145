import { z } from 'zod';
import { listScenarios } from '../../store/scenarios/scenarios.ts';
import { fault } from '../../validation/faults.ts';
import { viewerAndPlayer } from '../games/filters.ts';
import { rulesetIdSchema } from '../games/views/shapes.ts';
import { query, type Operation } from '../operations/operation.ts';
import { limitSchema, page, pageInput, pageSchema } from '../operations/paging.ts';
import { invalid } from '../operations/problem.ts';
import { authoringOperations } from './authoring.ts';
import { builtInScenarios } from './built-in.ts';
import { scenarioJsonSchema } from './json-schema.ts';
import { builtInHeading, storedScenario, storedSchema, summaryOf, summarySchema } from './stored.ts';

const scenarios = query({
  name: 'scenarios',
  tag: 'Scenarios',
  summary: 'List scenarios',
  description: 'The built-in ones, and then the latest version of each that players stored, newest first.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/scenarios' },
  input: z.strictObject({
    ruleset: rulesetIdSchema.optional(),
    author: z
      .string()
      .min(1)
      .optional()
      .describe(
        "A player's id, or `me`: only theirs, withdrawn ones too. Your own list also has your unlisted ones.",
      ),
    after: z.string().optional().describe('The `next` of the page before.'),
    limit: limitSchema,
  }),
  output: pageSchema('ScenarioPage', summarySchema, z.string()),
  run({ app, caller }, { ruleset, author: asked, after, limit }) {
    const { viewer, player: author } = viewerAndPlayer(caller, asked);
    const pastBuiltIns = after !== undefined && !builtInScenarios.has(after);
    if (pastBuiltIns && !pageInput.after.safeParse(after).success) {
      throw invalid([fault(['after'], 'must be the `next` of an earlier page')]);
    }
    const all = [...builtInScenarios].map(([id, { scenario }]) => builtInHeading(id, scenario));
    const builtIns = (
      pastBuiltIns || author ? [] : all.slice(all.findIndex(({ id }) => id === after) + 1)
    ).filter((heading) => ruleset === undefined || heading.ruleset === ruleset);
    const filter = { ruleset, author, viewer, after: pastBuiltIns ? after : undefined };
    return page(
      limit,
      async (count) =>
        [...builtIns, ...(await listScenarios(app.database.prisma, filter, count))].map(summaryOf),
      ({ id }) => id,
    );
  },
});

const scenario = query({
  name: 'scenario',
  tag: 'Scenarios',
  summary: 'Get a scenario',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/scenarios/{id}' },
  input: z.strictObject({ id: z.string() }),
  output: storedSchema,
  run: ({ app }, { id }) => storedScenario(app, id),
});

const scenarioFormat = query({
  name: 'scenarioFormat',
  tag: 'Scenarios',
  summary: 'Get the JSON Schema of a scenario',
  description: "Name this URL in a scenario's `$schema`, and an editor will complete it.",
  access: 'anyone',
  route: { method: 'GET', path: '/v1/scenario.schema.json' },
  input: z.strictObject({}),
  output: z.record(z.string(), z.unknown()),
  cost: 10,
  run: () => Promise.resolve(scenarioJsonSchema()),
});

export const scenarioOperations: readonly Operation[] = [
  scenarios,
  scenario,
  ...authoringOperations,
  scenarioFormat,
];
