import { z } from 'zod';
import { cardSchema } from '../../engine/chance/cards.ts';
import type { EventOf } from '../../engine/game/events.ts';
import { laneSchema, squareSchema } from './scenario/grid.ts';

const unit = z.string().describe("The unit's id.");
const target = z.string().describe('The id of the unit under fire.');
const caller = z.string().describe('Whose mortar it is: `squad` or `enemy`.');

const attackSchema = z.enum(['fire', 'return-fire', 'mortar']).meta({
  id: 'GrasshoppersAttack',
  description: 'What a volley is. Only `fire` can be returned, and a `mortar` never misfires.',
});

const incidentSchema = z
  .enum(['contact', 'mortar', 'quiet'])
  .meta({ id: 'GrasshoppersIncident', description: "What a turn's event card brings (G20)." });

const saveSchema = z
  .strictObject({ hit: cardSchema, savedBy: cardSchema })
  .meta({ id: 'GrasshoppersSave', description: 'A red card that hit, and the black card that saved it.' });

export const eventSchemas = {
  'card-spent': z
    .strictObject({
      spent: cardSchema,
      cause: z.string().describe('The type of the command that it paid for.'),
    })
    .describe('A card left the hand, and is now public.'),
  'hand-discarded': z
    .strictObject({ discarded: z.int().describe('How many cards were unspent.') })
    .describe("The player's turn is over. The discards stay secret until the game ends."),
  'unit-activated': z
    .strictObject({ unit, side: z.string() })
    .describe('A unit takes its action. An enemy unit flips its card next.'),
  'unit-moved': z
    .strictObject({
      unit,
      fromSquare: squareSchema,
      via: z.array(squareSchema).describe('The squares that it passed through, in order.'),
      square: squareSchema,
    })
    .describe('A unit moved, and is no longer dug in.'),
  'unit-dug-in': z.strictObject({ unit }).describe('A unit has one more defence card until it moves.'),
  'unit-stayed': z
    .strictObject({ unit })
    .describe('An enemy unit did nothing: it was dug in already, or it holds and flipped a joker.'),
  'unit-ran-low': z.strictObject({ unit }).describe('A unit is low on ammunition from its next volley on.'),
  'unit-reloaded': z.strictObject({ unit }).describe('A unit is no longer low on ammunition.'),
  'unit-ordered': z.strictObject({ unit }).describe('A unit that had acted may act again.'),
  'man-recovered': z.strictObject({ unit }).describe('The medic gave a unit one lost man back.'),
  'reserve-arrived': z
    .strictObject({ unit, profile: z.string(), men: z.int(), square: squareSchema })
    .describe('A squad unit came on from the reserve.'),
  'volley-begun': z
    .strictObject({
      attack: attackSchema,
      firer: z.string().nullable().describe('The id of the unit that fires. Null for a mortar.'),
      target,
      fireCards: z.int(),
      hitOn: z.int(),
      defenceCards: z.int().describe('They are dealt only if there is a hit.'),
    })
    .describe('A volley began. Its fire cards are flipped next.'),
  'volley-misfired': z
    .strictObject({ unit })
    .describe('The black joker came among the fire cards, and the whole volley is lost.'),
  'hits-scored': z
    .strictObject({ target, hits: z.array(cardSchema) })
    .describe('The fire cards that hit. If there are any, the defence cards are flipped next.'),
  'hits-saved': z
    .strictObject({ target, saves: z.array(saveSchema), unsaved: z.array(cardSchema) })
    .describe('The defence cards were matched to the hits.'),
  'casualties-taken': z
    .strictObject({ unit, side: z.string(), men: z.int().describe('How many men it lost. At least 1.') })
    .describe('A unit lost men.'),
  'unit-removed': z
    .strictObject({ unit, square: squareSchema })
    .describe('A unit with no men left was taken off the table.'),
  'unit-melted-away': z
    .strictObject({ unit, square: squareSchema })
    .describe('An enemy unit flipped a joker and left the table. Its men score nothing.'),
  'event-drawn': z.strictObject({ incident: incidentSchema }).describe("What the turn's event card brings."),
  'contact-arrived': z
    .strictObject({ unit, profile: z.string(), men: z.int(), square: squareSchema })
    .describe('A new enemy unit came on.'),
  'contact-failed': z
    .strictObject({ cause: z.string().describe('`joker`, or `no-room` when neither square was free.') })
    .describe('No enemy unit came on after all.'),
  'mortar-called': z.strictObject({ square: squareSchema }).describe('The squad spent a fire mission.'),
  'strike-fell': z
    .strictObject({ side: caller, lane: laneSchema, row: z.int() })
    .describe('A mortar strike fell. A volley follows for each unit of that lane within one row.'),
  'strike-failed': z.strictObject({ side: caller }).describe('A joker made a mortar strike a dud.'),
};

export type Event = EventOf<typeof eventSchemas>;
export type DataOf<Type extends Event['type']> = z.infer<(typeof eventSchemas)[Type]>;
export type Volley = DataOf<'volley-begun'>;
export type Save = z.infer<typeof saveSchema>;
