import { z } from 'zod';
import { concedeSchema } from '../../engine/game/decide.ts';
import { pieceIdSchema } from '../../engine/game/scenario.ts';
import { pointSchema } from './geometry/point.ts';
import { phaseSchema } from './phase.ts';

const soldier = pieceIdSchema.describe('The id of the soldier to activate.');
const target = pieceIdSchema.describe('The id of a living enemy.');

const positionSchema = z
  .strictObject({ soldier: pieceIdSchema, at: pointSchema })
  .meta({ id: 'SoldierPosition', description: 'Where one soldier is to start.' });

const deploySchema = z
  .strictObject({ type: z.literal('deploy'), positions: z.array(positionSchema).optional() })
  .meta({
    id: 'CountdownDeploy',
    description: 'Set any of your soldiers in your zone. The rest stay where the scenario put them (C4).',
  });

const runSchema = z.strictObject({ type: z.literal('run'), soldier, to: pointSchema }).meta({
  id: 'CountdownRun',
  description: 'Run towards a counter: 3D6" on a success, D6" on a failure, unless house rules differ (C13).',
});

const shootSchema = z
  .strictObject({ type: z.literal('shoot'), soldier, target })
  .meta({ id: 'CountdownShoot', description: 'Shoot at an enemy in line of sight (C16).' });

const chargeSchema = z.strictObject({ type: z.literal('charge'), soldier, target }).meta({
  id: 'CountdownCharge',
  description: 'Charge an enemy. A charger who fails the test is killed (C21).',
});

const unjamSchema = z
  .strictObject({ type: z.literal('unjam'), soldier })
  .meta({ id: 'CountdownUnjam', description: 'Spend an activation to clear a jam (C22).' });

const rallySchema = z.strictObject({ type: z.literal('rally'), soldier }).meta({
  id: 'CountdownRally',
  description: 'Spend an activation to lose all pins, if the scenario allows (C12).',
});

export const secretFields = {
  until: phaseSchema
    .optional()
    .describe(
      'Keep passing until this lower phase, or until the enemy acts. Secret until the game ends (C9).',
    ),
};

const passSchema = z
  .strictObject({ type: z.literal('pass'), ...secretFields })
  .meta({ id: 'CountdownPass', description: 'Activate nobody. Two passes in a row end the phase (C7).' });

const placeSchema = z
  .strictObject({
    type: z.literal('place'),
    distance: z.number().describe('Inches along the line from his start to his counter.'),
  })
  .meta({ id: 'CountdownPlace', description: 'Place an enemy whose run flipped a joker (C14).' });

export const activationSchemas = [runSchema, shootSchema, chargeSchema, unjamSchema, rallySchema] as const;

export const commandSchema = z
  .discriminatedUnion('type', [deploySchema, ...activationSchemas, passSchema, placeSchema, concedeSchema])
  .meta({ id: 'CountdownCommand', description: 'What a side may declare in Countdown.' });

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** The commands that spend a soldier's one activation of the turn. */
export type Activation = Extract<Command, { soldier: string }>;
