import { z } from 'zod';
import { cardSchema } from '../../engine/chance/cards.ts';
import { concedeSchema } from '../../engine/game/decide.ts';
import { pieceIdSchema } from '../../engine/game/scenario.ts';
import { squareSchema } from './scenario/grid.ts';

const unit = pieceIdSchema.describe('The id of a squad unit on the table.');

const deploy = z
  .strictObject({ type: z.literal('deploy') })
  .meta({ id: 'GrasshoppersDeploy', description: 'Start the game: the first contacts, then turn 1 (G7).' });

const move = z
  .strictObject({
    type: z.literal('move'),
    unit,
    to: squareSchema,
    boost: cardSchema.optional().describe('A black card or a joker from the hand, for more steps (G10).'),
  })
  .meta({ id: 'GrasshoppersMove', description: 'Move a unit one step, or more with a boost (G9).' });

const fire = z
  .strictObject({
    type: z.literal('fire'),
    unit,
    target: pieceIdSchema.describe('The id of an enemy unit in range and in sight.'),
    boost: cardSchema.optional().describe('A red card or a joker from the hand, for more fire cards (G10).'),
  })
  .meta({ id: 'GrasshoppersFire', description: 'Fire a volley (G13 to G18).' });

const digIn = z
  .strictObject({ type: z.literal('dig-in'), unit })
  .meta({ id: 'GrasshoppersDigIn', description: 'Gain a defence card until the unit moves (G9).' });

const reload = z
  .strictObject({ type: z.literal('reload'), unit })
  .meta({ id: 'GrasshoppersReload', description: 'Reload a unit that is low on ammunition (G9).' });

const reinforce = z
  .strictObject({
    type: z.literal('reinforce'),
    reserve: pieceIdSchema.describe('The id of a unit in reserve.'),
    to: squareSchema,
    card: cardSchema,
  })
  .meta({
    id: 'GrasshoppersReinforce',
    description:
      'Spend a heart, by the rulebook of 7 or more, to bring a reserve on to a free square of row 1 (G11).',
  });

const order = z.strictObject({ type: z.literal('order'), unit, card: cardSchema }).meta({
  id: 'GrasshoppersOrder',
  description: 'Spend a diamond to let a unit that has acted act again, once a turn (G11).',
});

const medic = z.strictObject({ type: z.literal('medic'), unit, card: cardSchema }).meta({
  id: 'GrasshoppersMedic',
  description: 'Spend a club, by the rulebook of 10 or more, to give a unit one lost man back (G11).',
});

const mortar = z.strictObject({ type: z.literal('mortar'), at: squareSchema, card: cardSchema }).meta({
  id: 'GrasshoppersMortar',
  description: 'Spend a spade and a fire mission on a square that a squad unit sees (G11).',
});

const endTurn = z.strictObject({ type: z.literal('end-turn') }).meta({
  id: 'GrasshoppersEndTurn',
  description: 'Discard the hand. The enemy acts, one event follows, and the next turn is dealt (G12).',
});

export const commandSchema = z
  .discriminatedUnion('type', [
    deploy,
    move,
    fire,
    digIn,
    reload,
    reinforce,
    order,
    medic,
    mortar,
    endTurn,
    concedeSchema,
  ])
  .meta({ id: 'GrasshoppersCommand', description: 'A command in Grasshoppers and Elephants.' });

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** G9: what a unit does with its action. */
export type Action = CommandOf<'move' | 'fire' | 'dig-in' | 'reload'>;

/** G11: what the commander spends a card on. */
export type Support = CommandOf<'reinforce' | 'order' | 'medic' | 'mortar'>;

export const formSchema = z.strictObject({ type: z.literal('deploy') }).meta({
  id: 'GrasshoppersDeployForm',
  description: '`deploy` has no fields to fill in, so it is listed as an option too.',
});

export type Form = z.infer<typeof formSchema>;
