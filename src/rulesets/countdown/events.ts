import { z } from 'zod';
import type { EventOf } from '../../engine/game/events.ts';
import { pointSchema } from './geometry/point.ts';
import { phaseSchema } from './phase.ts';

const side = z.string();
const soldier = z.string();

/** The `data` of each of Countdown's own events. */
export const eventSchemas = {
  'soldier-deployed': z
    .strictObject({ soldier, position: pointSchema })
    .describe('A soldier was set in his starting place (C4).'),
  'side-deployed': z.strictObject({ side }).describe('A side finished deploying (C4).'),
  'pins-lifted': z
    .strictObject({ pins: z.int().describe('Each living soldier lost this many, or all that he had.') })
    .describe('By a house rule, pins wore off as a turn started (C12).'),
  'initiative-won': z
    .strictObject({ side })
    .describe('This side declares first in every phase of the turn (C6).'),
  'phase-started': z.strictObject({ phase: phaseSchema }).describe('The countdown reached a new phase (C5).'),
  'side-passed': z
    .strictObject({
      side,
      cause: z
        .string()
        .describe('`declared`, or for an automatic pass `nobody-left` (C8) or `standing-pass` (C9).'),
    })
    .describe('A side passed, by its own command or automatically (C7).'),
  'soldier-activated': z
    .strictObject({ side, soldier })
    .describe('A soldier spent his activation for the turn (C8). What came of it follows.'),
  'soldier-moved': z
    .strictObject({
      soldier,
      from: pointSchema,
      to: pointSchema,
      distance: z.number().describe('Inches, to the nearest 0.01.'),
      cause: z.string().describe('`run`, `failed-run`, `placed`, `charge` or `failed-charge`.'),
    })
    .describe('A soldier moved in a straight line, perhaps by nothing at all.'),
  'placement-owed': z
    .strictObject({
      side: side.describe('The side that must `place` him.'),
      soldier,
      from: pointSchema,
      to: pointSchema,
    })
    .describe('A run flipped a joker, so the opponent places the runner between these points (C14).'),
  'soldier-pinned': z
    .strictObject({ soldier, pins: z.int().describe('The pins added.'), totalPins: z.int() })
    .describe('A shot failed, and pinned its target (C16).'),
  'soldier-wounded': z
    .strictObject({ soldier, wounds: z.int().describe('The wounds added.'), totalWounds: z.int() })
    .describe('A hit in the revised edition gave permanent pins (C25).'),
  'soldier-unharmed': z
    .strictObject({ soldier })
    .describe('A shot did nothing: the second card of a hit was a joker (C25), or a miss gave no pins.'),
  'soldier-killed': z
    .strictObject({
      soldier,
      killer: z.string().describe('The id of the enemy who killed him.'),
      cause: z.string().describe('`shot`, `wounds`, `charge`, `failed-charge` or `gurkha`.'),
    })
    .describe('A soldier was removed.'),
  'soldier-jammed': z.strictObject({ soldier }).describe("A joker jammed the shooter's weapon (C16)."),
  'soldier-unjammed': z.strictObject({ soldier }).describe('A soldier cleared his jam (C22).'),
  'soldier-rallied': z
    .strictObject({ soldier, pins: z.int().describe('The pins removed, which is all that he had.') })
    .describe('A soldier rallied (C12).'),
  'phases-ended': z
    .strictObject({
      turn: z.int(),
      cause: z.string().describe('`twos-passed`, or `nobody-left` when every soldier has acted.'),
    })
    .describe("A turn's countdown is over (C8). The next turn or the result follows."),
};

export type CountdownEvent = EventOf<typeof eventSchemas>;
