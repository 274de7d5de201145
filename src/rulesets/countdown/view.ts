import { z } from 'zod';
import { resultSchema } from '../../engine/game/events.ts';
import { remainingIn } from '../../engine/game/ruleset.ts';
import { pointSchema } from './geometry/point.ts';
import { phaseSchema } from './phase.ts';
import { holderOf, scores } from './rules/score.ts';
import { editionSchema, type Scenario } from './scenario/scenario.ts';
import type { Position } from './shapes.ts';
import { soldierSchema } from './soldier.ts';
import { begin, DECK, stateWith, type State } from './state.ts';

const deckSchema = z
  .strictObject({ remaining: z.int() })
  .meta({ id: 'CountdownDeck', description: 'How many cards are left.' });

const placementSchema = z
  .strictObject({ side: z.string(), soldier: z.string(), from: pointSchema, to: pointSchema })
  .meta({ id: 'Placement', description: 'A runner whom `side` must `place` between two points (C14).' });

const standingPassSchema = z
  .strictObject({ side: z.string(), until: phaseSchema })
  .meta({ id: 'StandingPass', description: 'A side is passing automatically until this phase (C9).' });

const holdingSchema = z
  .strictObject({ objective: z.string(), side: z.string().nullable() })
  .meta({ id: 'Holding', description: 'Who holds an objective now. `side` is null if neither does (C23).' });

export const viewSchema = z
  .strictObject({
    turn: z.int().describe('0 while the sides deploy.'),
    phase: phaseSchema,
    deck: deckSchema,
    soldiers: z.array(soldierSchema).describe('In scenario order, the dead too.'),
    edition: editionSchema,
    rally: z.boolean().describe('Whether a pinned soldier may rally (C12).'),
    initiative: z
      .string()
      .nullable()
      .describe('The side that declares first this turn. Null while deploying.'),
    declarer: z.string().describe('The side whose move it is, while the game is active.'),
    passes: z.int().describe('Passes in a row in this phase. The second ends it (C7).'),
    placement: placementSchema.nullable(),
    standingPasses: z.array(standingPassSchema).describe("Only the caller's own, while the game runs."),
    holdingRange: z
      .number()
      .describe('A soldier holds or contests an objective within this many inches (C23).'),
    holdings: z.array(holdingSchema).describe('One for each objective, in scenario order.'),
    scores: resultSchema.shape.scores.describe('The points if the game ended now.'),
  })
  .meta({ id: 'CountdownState', description: 'A game of Countdown as the caller may see it.' });

export type View = z.infer<typeof viewSchema>;

export function view({ state, decks }: Position, sides: readonly string[]): View {
  const { field, turn, phase, initiative, declarer, passes, placement } = state;
  return {
    turn,
    phase,
    deck: { remaining: remainingIn(decks, DECK).length },
    soldiers: [...state.soldiers],
    edition: field.edition,
    rally: field.rally,
    initiative,
    declarer,
    passes,
    placement,
    standingPasses: state.standingPasses.filter(({ side }) => sides.includes(side)),
    holdingRange: field.rules.holdingRange,
    holdings: field.objectives.map((objective) => ({
      objective: objective.id,
      side: holderOf(state, objective),
    })),
    scores: scores(state),
  };
}

/** The state that a view shows. It lacks only what the viewer may not know. */
export function stateSeenIn(scenario: Scenario, seen: View): State {
  const { turn, phase, initiative, declarer, passes, standingPasses, placement, soldiers } = seen;
  return stateWith(begin(scenario), {
    turn,
    phase,
    initiative,
    declarer,
    passes,
    standingPasses,
    placement,
    soldiers,
  });
}
