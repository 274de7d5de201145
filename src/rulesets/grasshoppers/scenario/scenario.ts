import { z } from 'zod';
import { memoize } from '../../../memoize.ts';
import { pieceIdSchema, scenarioFields } from '../../../engine/game/scenario.ts';
import { squareSchema } from './grid.ts';
import { houseRulesSchema, rulesOf } from './house-rules.ts';
import { groundOf, terrainKindSchema, type Ground } from './terrain.ts';

/** Ranges are judged in `faults.ts`, so that a writer hears of every fault at once. */
const whole = z.int().min(-2_147_483_648).max(2_147_483_647);

const profileSchema = z
  .strictObject({
    id: pieceIdSchema,
    men: whole.describe('Its full strength, from 1 to 50.'),
    fireRate: whole.describe('The fire cards that it deals at full strength, from 1 to 24.'),
    hitOn: whole.describe('The lowest red card that hits, from 2 to 10.'),
    range: whole.describe("How far it fires, in king's moves. At least 1."),
    defence: whole.describe('The defence cards that it deals in the open, from 0 to 24.'),
  })
  .meta({ id: 'GrasshoppersProfile', description: 'A kind of unit (G4).' });

const profile = pieceIdSchema.describe('The id of one of the `profiles`.');

const squadUnitSchema = z
  .strictObject({ id: pieceIdSchema, profile, square: squareSchema })
  .meta({ id: 'GrasshoppersSquadUnit', description: "One of the player's units that starts on the table." });

export const reserveSchema = z
  .strictObject({ id: pieceIdSchema, profile })
  .meta({ id: 'GrasshoppersReserve', description: 'A unit that `reinforce` can bring on (G11).' });

const enemyUnitSchema = z
  .strictObject({
    ...squadUnitSchema.shape,
    holds: z.boolean().optional().describe('It never advances or melts away (G19). False if left out.'),
  })
  .meta({ id: 'GrasshoppersEnemyUnit', description: 'An enemy unit that starts on the table.' });

const terrainSchema = z
  .strictObject({ kind: terrainKindSchema, squares: z.array(squareSchema) })
  .meta({ id: 'GrasshoppersTerrain', description: 'Squares of one kind. A square left out is open.' });

const contactRowSchema = z
  .strictObject({
    upTo: whole.describe('The highest card value that this row takes. An ace is 14.'),
    profile,
  })
  .meta({ id: 'GrasshoppersContactRow', description: 'One row of the contact table.' });

const contactsSchema = z
  .strictObject({
    atStart: whole.optional().describe('Cards flipped for contacts at `deploy`, from 0 (if left out) to 20.'),
    table: z.array(contactRowSchema).describe('A card takes the first row that reaches its value.'),
  })
  .meta({ id: 'GrasshoppersContacts', description: 'The enemy that the cards bring on (G21).' });

const objectiveSchema = z
  .strictObject({ square: squareSchema, points: whole.describe('From -1000 to 1000.') })
  .meta({
    id: 'GrasshoppersObjective',
    description: 'A square that scores while a squad unit stands on it.',
  });

export const scenarioSchema = z
  .strictObject({
    ruleset: z.literal('grasshoppers'),
    ...scenarioFields,
    houseRules: houseRulesSchema.optional(),
    terrain: z.array(terrainSchema).optional(),
    profiles: z.array(profileSchema),
    squad: z.array(squadUnitSchema),
    reserves: z.array(reserveSchema).optional(),
    enemy: z.array(enemyUnitSchema).optional(),
    contacts: contactsSchema,
    fireMissions: whole.optional().describe('How many times `mortar` may be called. 0 if left out.'),
    objectives: z.array(objectiveSchema).optional(),
    par: whole.describe('The score that wins (G23).'),
  })
  .meta({ id: 'GrasshoppersScenario', description: 'A scenario for Grasshoppers and Elephants.' });

export type Scenario = z.infer<typeof scenarioSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type Reserve = z.infer<typeof reserveSchema>;

export const groundIn = memoize((scenario: Scenario): Ground =>
  groundOf(scenario.terrain, rulesOf(scenario).cover),
);

export function profileNamed(scenario: Scenario, id: string): Profile {
  const found = scenario.profiles.find((each) => each.id === id);
  if (!found) throw new Error(`The scenario has no profile called ${id}.`);
  return found;
}
