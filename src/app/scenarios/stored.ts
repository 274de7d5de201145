import { z } from 'zod';
import { differencesSchema } from '../../engine/game/house-rules.ts';
import { houseRulesOf } from '../../engine/game/ruleset.ts';
import { currentRulesets } from '../../rulesets/index.ts';
import { scenarioSchema, type Scenario } from '../../rulesets/scenarios.ts';
import { findScenario, type ScenarioHeading } from '../../store/scenarios/scenarios.ts';
import type { App } from '../app.ts';
import { notFound } from '../operations/problem.ts';
import { playerRefSchema } from '../players/names.ts';
import { builtInScenarios } from './built-in.ts';

export const summarySchema = z
  .strictObject({
    id: z.string().describe('Each version has its own.'),
    ruleset: z.string(),
    name: z.string(),
    description: z.string().nullable(),
    createdBy: z.string().nullable().describe('Null for a built-in scenario.'),
    author: playerRefSchema.nullable().describe('The same player, with their name.'),
    builtIn: z.boolean().describe('True only for a scenario that comes with the service.'),
    version: z.int().describe('From 1.'),
    latestVersion: z.string().describe('The id of its latest version, which may be its own.'),
    withdrawn: z
      .boolean()
      .describe('If so, it can still be read, and no new game or competition can choose it.'),
    listed: z
      .boolean()
      .describe("If not, it is in no list but its author's own, and is open to whoever has its id."),
  })
  .meta({ id: 'ScenarioSummary', description: 'A scenario, less its document.' });

export const sidesSchema = z.array(z.string()).describe('Its seats, in order.');

export const storedSchema = z
  .strictObject({
    ...summarySchema.shape,
    sides: sidesSchema,
    houseRules: differencesSchema,
    scenario: scenarioSchema,
  })
  .meta({ id: 'StoredScenario', description: 'A scenario, and the id that games name it by.' });

export function summaryOf({ authorName, ...heading }: ScenarioHeading): z.infer<typeof summarySchema> {
  const { createdBy: id } = heading;
  return { ...heading, author: id === null ? null : { id, name: authorName }, builtIn: id === null };
}

export function builtInHeading(id: string, { ruleset, name, description }: Scenario): ScenarioHeading {
  const source = {
    createdBy: null,
    authorName: null,
    version: 1,
    latestVersion: id,
    withdrawn: false,
    listed: true,
  };
  return { id, ruleset, name, description: description ?? null, ...source };
}

export async function storedScenario(
  app: Pick<App, 'database'>,
  id: string,
): Promise<z.infer<typeof storedSchema>> {
  const builtIn = builtInScenarios.get(id)?.scenario;
  const row = builtIn
    ? { ...builtInHeading(id, builtIn), document: builtIn }
    : await findScenario(app.database.prisma, id);
  if (!row) throw notFound('scenario');
  const { document, ...heading } = row;
  const scenario = scenarioSchema.parse(document);
  const ruleset = currentRulesets.find(({ id }) => id === scenario.ruleset);
  const sides = ruleset?.sides(scenario) ?? [];
  return {
    ...summaryOf(heading),
    sides,
    houseRules: ruleset ? houseRulesOf({ ruleset, scenario }) : [],
    scenario,
  };
}
