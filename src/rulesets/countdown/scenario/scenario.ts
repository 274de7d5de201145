import { z } from 'zod';
import { labelSchema, pieceIdSchema, scenarioFields } from '../../../engine/game/scenario.ts';
import { pointSchema } from '../geometry/point.ts';
import { houseRulesSchema } from './house-rules.ts';
import { weaponSchema } from './weapons.ts';

export const traitSchema = z.enum(['commando', 'gurkha']).meta({
  id: 'Trait',
  description:
    'A `commando` has leeway 2 and may land from the water (C26). A `gurkha` excels in a charge (C27).',
});

export const editionSchema = z.enum(['original', 'revised']).meta({
  id: 'Edition',
  description: "`revised` plays the designer's later weapons and wounds (C24 and C25).",
});

const terrainKindSchema = z.enum(['light', 'heavy', 'solid', 'water']).meta({
  id: 'CountdownTerrainKind',
  description:
    '`light` and `heavy` are cover, `solid` blocks sight and movement, and `water` does neither (C2).',
});

export const tableSchema = z
  .strictObject({ width: z.number().positive(), depth: z.number().positive() })
  .meta({ id: 'CountdownTable', description: 'In inches: `width` along x, and `depth` along y.' });

const points = z.int().min(0).max(1_000_000);

const terrainSchema = z
  .strictObject({
    id: pieceIdSchema,
    kind: terrainKindSchema,
    outline: z.array(pointSchema).describe('Three or more corners in order. The last joins the first.'),
  })
  .meta({ id: 'CountdownTerrain', description: 'One piece of terrain: a simple polygon on the table.' });

const objectiveSchema = z.strictObject({ id: pieceIdSchema, at: pointSchema, points }).meta({
  id: 'CountdownObjective',
  description:
    'It scores for a side that ends the game with a soldier, and no enemy, within the holding range (C23).',
});

const soldierSchema = z
  .strictObject({
    id: pieceIdSchema,
    name: labelSchema.optional().describe('His id by default.'),
    at: pointSchema,
    weapon: z
      .union([weaponSchema, pieceIdSchema])
      .optional()
      .describe(
        "One of the rulebook's weapons, or the id of one in `houseRules.weapons`. `rifle` by default.",
      ),
    leeway: z.int().min(0).max(12).optional().describe('Added to each card he flips (C11). 0 by default.'),
    points: points.optional().describe('What the enemy scores for his death (C23). 1 by default.'),
    traits: z.array(traitSchema).optional(),
  })
  .meta({
    id: 'CountdownScenarioSoldier',
    description: 'A soldier, who stands `at` his place unless his side deploys him elsewhere.',
  });

const sideSchema = z
  .strictObject({
    id: pieceIdSchema,
    name: labelSchema,
    zone: z.array(pointSchema).describe('The corners of the polygon that it may deploy in (C4).'),
    soldiers: z.array(soldierSchema),
  })
  .meta({ id: 'CountdownSide', description: 'One of the two forces.' });

const optionsSchema = z
  .strictObject({
    edition: editionSchema.optional().describe('`original` by default.'),
    rally: z
      .boolean()
      .optional()
      .describe('Whether a pinned soldier may rally (C12). By default, only in the revised edition.'),
  })
  .meta({ id: 'CountdownRuleOptions', description: 'Which optional rules are played.' });

export const scenarioSchema = z
  .strictObject({
    ruleset: z.literal('countdown'),
    ...scenarioFields,
    table: tableSchema,
    turns: z.int().min(1).max(2_147_483_647).describe('The game ends after this many turns (C23).'),
    options: optionsSchema.optional(),
    houseRules: houseRulesSchema.optional(),
    terrain: z.array(terrainSchema).optional(),
    objectives: z.array(objectiveSchema).optional(),
    sides: z.array(sideSchema).describe('Exactly two, in the order that they deploy.'),
  })
  .meta({ id: 'CountdownScenario', description: 'A table, two forces and what they fight for.' });

export type Scenario = z.infer<typeof scenarioSchema>;
export type TerrainKind = z.infer<typeof terrainKindSchema>;
export type Objective = z.infer<typeof objectiveSchema>;
export type Edition = z.infer<typeof editionSchema>;
