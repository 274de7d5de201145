import { z } from 'zod';
import { diceSchema, diceText, highestRoll } from '../dice.ts';
import { BASE, distance, pointSchema } from '../geometry/point.ts';
import { landingsOf, mayLand } from '../rules/deploy.ts';
import { sideOf } from '../scenario/field.ts';
import { tableSchema } from '../scenario/scenario.ts';
import type { Position } from '../shapes.ts';
import { livingOf, readyOf, type State } from '../state.ts';
import { oddsSchema, runOdds } from './odds.ts';

const zoneSchema = z
  .strictObject({
    outline: z.array(pointSchema),
    soldiers: z.array(z.string()).describe('Those who may be set in it, or on its edge.'),
  })
  .meta({ id: 'DeploymentZone', description: "A side's zone, or water that its commandos may land from." });

const deployFormSchema = z
  .strictObject({
    type: z.literal('deploy'),
    soldiers: z.array(z.string()).describe('Those who may be set. Any left out stay where they are.'),
    zones: z.array(zoneSchema),
    spacing: z.number().describe('The least distance between two centres, in inches.'),
  })
  .meta({ id: 'CountdownDeployForm', description: 'Where soldiers may deploy, outside solid terrain (C4).' });

const runDiceSchema = z
  .strictObject({ success: z.int(), failure: z.int() })
  .meta({ id: 'RunDice', description: 'How many dice he rolls for inches, by the outcome of his test.' });

const runRollsSchema = z
  .strictObject({ success: diceSchema, failure: diceSchema })
  .meta({ id: 'RunRolls', description: 'What he rolls for inches, by the outcome of his test.' });

const runFormSchema = z
  .strictObject({
    type: z.literal('run'),
    soldier: z.string(),
    from: pointSchema,
    table: tableSchema,
    dice: runDiceSchema,
    rolls: runRollsSchema,
    maxDistance: z.number().describe('The furthest that the dice can take him. The counter may be further.'),
    odds: oddsSchema,
  })
  .meta({
    id: 'CountdownRunForm',
    description: 'A soldier who may run to any point of the table, if no solid terrain is in the way (C13).',
  });

const placeFormSchema = z
  .strictObject({
    type: z.literal('place'),
    soldier: z.string(),
    from: pointSchema,
    to: pointSchema,
    maxDistance: z.number().describe('The length of the line. `distance` is from 0 to this.'),
  })
  .meta({
    id: 'CountdownPlaceForm',
    description: 'The enemy runner who must be placed, and his line (C14).',
  });

export const formSchema = z
  .discriminatedUnion('type', [deployFormSchema, runFormSchema, placeFormSchema])
  .meta({ id: 'CountdownForm', description: 'A legal command that has too many variants to list.' });

export type Form = z.infer<typeof formSchema>;

function deployForm(state: State, side: string): z.infer<typeof deployFormSchema> {
  const force = livingOf(state, side);
  const soldiers = force.map(({ id }) => id);
  const commandos = force.filter(mayLand).map(({ id }) => id);
  const landings = commandos.length > 0 ? landingsOf(state.field) : [];
  const zones = [
    { outline: sideOf(state.field, side).zone.corners, soldiers },
    ...landings.map(({ corners }) => ({ outline: corners, soldiers: commandos })),
  ];
  return { type: 'deploy', soldiers, zones, spacing: BASE };
}

export function forms(position: Position, side: string): Form[] {
  const { state } = position;
  if (side !== state.declarer) return [];
  if (state.turn === 0) return [deployForm(state, side)];
  if (state.placement) {
    const { soldier, from, to } = state.placement;
    return [{ type: 'place', soldier, from, to, maxDistance: distance(from, to) }];
  }
  const { width, depth, rules } = state.field;
  const { success, failure } = rules.run;
  return readyOf(state, side).map((runner) => ({
    type: 'run',
    soldier: runner.id,
    from: runner.at,
    table: { width, depth },
    dice: { success: success.count, failure: failure.count },
    rolls: { success: diceText(success), failure: diceText(failure) },
    maxDistance: Math.max(highestRoll(success), highestRoll(failure)),
    odds: runOdds(position, runner),
  }));
}
