import { z } from 'zod';
import { scenarioSchema } from '../../rulesets/scenarios.ts';

/** For editors. Draft 7 is the one that they all read. */
export function scenarioJsonSchema(): Record<string, unknown> {
  return {
    ...z.toJSONSchema(scenarioSchema, { target: 'draft-7', io: 'input' }),
    title: 'Skirmish Umpire scenario',
  };
}
