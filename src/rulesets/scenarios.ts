import { z } from 'zod';
import type { Ruleset, Shapes } from '../engine/game/ruleset.ts';
import { isObject } from '../engine/record/record.ts';
import { parse, type Parsed } from '../validation/faults.ts';
import { currentRulesets } from './index.ts';

export type Scenario = Shapes['scenario'];

/** A scenario that can be played, with the rules to play it by. */
export interface Playable {
  readonly ruleset: Ruleset;
  readonly scenario: Scenario;
}

const [first, ...rest] = currentRulesets.map(({ schemas }) => schemas.scenario);
if (!first) throw new Error('There are no rulesets.');

/** The shape of any game's scenario. */
export const scenarioSchema: z.ZodType<Scenario> = z
  .discriminatedUnion('ruleset', [first, ...rest])
  .meta({ id: 'Scenario', description: 'A table, its forces, and how the game is won.' });

/** The scenario in a document, which is either the scenario itself or an answer of the API that holds one. */
export function scenarioWithin(document: unknown): unknown {
  return isObject(document) && isObject(document.scenario) ? document.scenario : document;
}

/** Checks a scenario fully. Its pieces are judged only once its shape is right. */
export function checkScenario(document: unknown, { stored = false } = {}): Parsed<Playable> {
  const shape = parse(scenarioSchema, document);
  if (shape.faults) return shape;
  const scenario = shape.value;
  const ruleset = currentRulesets.find(({ id }) => id === scenario.ruleset);
  if (!ruleset) throw new Error(`${scenario.ruleset} has a schema but no rules.`);
  const faults = [...ruleset.faults(scenario), ...(stored ? [] : (ruleset.uploadFaults?.(scenario) ?? []))];
  return faults.length > 0 ? { faults } : { value: { ruleset, scenario } };
}
