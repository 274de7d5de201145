import { z } from 'zod';
import { currentRulesets } from '../../rulesets/index.ts';
import { scenarioSchema, type Scenario } from '../../rulesets/scenarios.ts';
import { findScenario, insertScenario, listScenarios, type ScenarioHeading } from '../../store/scenarios.ts';
import { fault } from '../../validation/faults.ts';
import type { App } from '../app.ts';
import { rulesetIdSchema } from '../games/shapes.ts';
import { newId } from '../ids.ts';
import { mutation, query, type Operation } from '../operations/operation.ts';
import { limitSchema, page, pageInput, pageSchema } from '../operations/paging.ts';
import { invalid, notFound } from '../operations/problem.ts';
import { transact } from '../operations/transaction.ts';
import { builtInScenarios } from './built-in.ts';
import { playable } from './choice.ts';
import { scenarioJsonSchema } from './json-schema.ts';

const headingFields = {
  id: z.string(),
  ruleset: z.string(),
  name: z.string(),
  description: z.string().nullable(),
  createdBy: z.string().nullable().describe('Null for a built-in scenario.'),
};

const storedSchema = z
  .strictObject({
    ...headingFields,
    sides: z.array(z.string()).describe('Its seats, in order.'),
    scenario: scenarioSchema,
  })
  .meta({ id: 'StoredScenario', description: 'A scenario, and the id that games name it by.' });

function headingOf(id: string, scenario: Scenario, createdBy: string | null): ScenarioHeading {
  return {
    id,
    ruleset: scenario.ruleset,
    name: scenario.name,
    description: scenario.description ?? null,
    createdBy,
  };
}

async function stored(app: Pick<App, 'database'>, id: string): Promise<z.infer<typeof storedSchema>> {
  const builtIn = builtInScenarios.get(id);
  const row = builtIn
    ? { document: builtIn.scenario, createdBy: null }
    : await findScenario(app.database.prisma, id);
  if (!row) throw notFound('scenario');
  const scenario = scenarioSchema.parse(row.document);
  const sides = currentRulesets.find((ruleset) => ruleset.id === scenario.ruleset)?.sides(scenario) ?? [];
  return { ...headingOf(id, scenario, row.createdBy), sides, scenario };
}

const scenarios = query({
  name: 'scenarios',
  tag: 'Scenarios',
  summary: 'List scenarios',
  description: 'The built-in ones, and then those that players stored, newest first.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/scenarios' },
  input: z.strictObject({
    ruleset: rulesetIdSchema.optional(),
    after: z.string().optional().describe('The `next` of the page before.'),
    limit: limitSchema,
  }),
  output: pageSchema(
    'ScenarioPage',
    z
      .strictObject(headingFields)
      .meta({ id: 'ScenarioSummary', description: 'A scenario, less its document.' }),
    z.string(),
  ),
  run({ app }, { ruleset, after, limit }) {
    const pastBuiltIns = after !== undefined && !builtInScenarios.has(after);
    if (pastBuiltIns && !pageInput.after.safeParse(after).success) {
      throw invalid([fault(['after'], 'must be the `next` of an earlier page')]);
    }
    const all = [...builtInScenarios].map(([id, { scenario }]) => headingOf(id, scenario, null));
    const builtIns = (pastBuiltIns ? [] : all.slice(all.findIndex(({ id }) => id === after) + 1)).filter(
      (heading) => ruleset === undefined || heading.ruleset === ruleset,
    );
    const filter = { ruleset, after: pastBuiltIns ? after : undefined };
    return page(
      limit,
      async (count) => [...builtIns, ...(await listScenarios(app.database.prisma, filter, count))],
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
  run: ({ app }, { id }) => stored(app, id),
});

const createScenario = mutation({
  name: 'createScenario',
  tag: 'Scenarios',
  summary: 'Store a scenario',
  description:
    'It is checked fully, and each fault is reported with its pointer. Anyone can then see it and play it.',
  access: 'play',
  route: { method: 'POST', path: '/v1/scenarios', status: 201, body: 'scenario' },
  input: z.strictObject({ scenario: scenarioSchema }),
  output: storedSchema,
  receipt: z.object({ id: z.string() }),
  async run({ app, caller, remember }, input) {
    const { ruleset, scenario: document } = playable(input.scenario, ['scenario']);
    const row = { id: newId(), ruleset: ruleset.id, document, createdBy: caller.playerId };
    await transact(app, remember({ id: row.id }), (db) => insertScenario(db, row, app.now()));
    return stored(app, row.id);
  },
  repeat: ({ app }, { id }) => stored(app, id),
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

export const scenarioOperations: readonly Operation[] = [scenarios, scenario, createScenario, scenarioFormat];
