import { z } from 'zod';
import { cardSchema } from '../../engine/chance/cards.ts';
import { remainingIn } from '../../engine/game/ruleset.ts';
import { COMBAT_DECK, COMMAND_DECK } from './rules/decks.ts';
import { aimsReaching } from './rules/mortar.ts';
import { scoreOf, scorePartsOf } from './rules/score.ts';
import { defenceCardsOf, fireCardsOf } from './rules/volley.ts';
import { squareSchema } from './scenario/grid.ts';
import { rulesOf } from './scenario/house-rules.ts';
import { groundIn, profileNamed, reserveSchema, type Scenario } from './scenario/scenario.ts';
import type { Ground } from './scenario/terrain.ts';
import type { Position } from './shapes.ts';
import type { State } from './state.ts';
import { SQUAD, type Unit } from './unit.ts';

const unitSchema = z
  .strictObject({
    id: z.string(),
    side: z.string().describe('`squad` or `enemy`.'),
    profile: z.string().describe("The id of one of the scenario's profiles."),
    square: squareSchema,
    men: z.int(),
    dugIn: z.boolean(),
    lowAmmo: z.boolean(),
    holds: z.boolean().describe('An enemy unit that never advances or melts away.'),
    acted: z.boolean().describe('It has used its action this turn.'),
    ordered: z.boolean().describe('It has had its one `order` of this turn.'),
    fireCards: z.int().describe('The cards that it would fire now, with no boost.'),
    defenceCards: z.int().describe('The cards that it would defend with now.'),
    range: z.int().describe("How far it fires, in king's moves, at a unit that it can see."),
    exposedTo: z
      .array(squareSchema)
      .describe(
        'A mortar strike that is aimed at one of these squares, and is on target, attacks this unit.',
      ),
  })
  .meta({ id: 'GrasshoppersUnit', description: 'A unit on the table.' });

const deckSchema = z
  .strictObject({ remaining: z.int() })
  .meta({ id: 'GrasshoppersDeck', description: 'How many cards a deck has left.' });

const scorePartsSchema = z
  .strictObject({
    kills: z.int().describe('For enemy men killed.'),
    losses: z.int().describe('For squad men lost: 0 or less.'),
    objectives: z.int().describe('For the objectives that squad units stand on.'),
  })
  .meta({ id: 'GrasshoppersScoreParts', description: 'The points that add up to the score (G23).' });

export const viewSchema = z
  .strictObject({
    turn: z.int().describe('0 until `deploy`.'),
    lastTurn: z.int(),
    hand: z
      .array(cardSchema)
      .nullable()
      .describe('The unspent cards, in the order dealt. Null when they are secret from the caller.'),
    handSize: z.int(),
    fireMissions: z.int().describe('How many are left.'),
    commandDeck: deckSchema,
    combatDeck: deckSchema,
    units: z.array(unitSchema).describe("The scenario's units, then the rest as they arrived."),
    reserves: z.array(reserveSchema).describe('Those that have not yet arrived.'),
    contactsArrived: z.int(),
    enemyKilled: z.int().describe('Enemy men killed, by whatever cause.'),
    menLost: z.int().describe('Squad men lost, less those that the medic gave back.'),
    score: z.int().describe('The score if the game ended now, objectives included.'),
    scoreParts: scorePartsSchema,
  })
  .meta({
    id: 'GrasshoppersState',
    description: 'A game of Grasshoppers and Elephants, as the caller may see it.',
  });

export type View = z.infer<typeof viewSchema>;
export type UnitView = z.infer<typeof unitSchema>;

function unitView(ground: Ground, unit: Unit): UnitView {
  const { id, side, profile, square, men, dugIn, lowAmmo, holds, acted, ordered } = unit;
  const combat = {
    fireCards: fireCardsOf(unit),
    defenceCards: defenceCardsOf(ground, unit),
    range: profile.range,
    exposedTo: aimsReaching(square),
  };
  return { id, side, profile: profile.id, square, men, dugIn, lowAmmo, holds, acted, ordered, ...combat };
}

export function view({ state, decks }: Position, sides: readonly string[]): View {
  return {
    turn: state.turn,
    lastTurn: state.rules.lastTurn,
    hand: sides.includes(SQUAD) ? [...state.hand] : null,
    handSize: state.hand.length,
    fireMissions: state.fireMissions,
    commandDeck: { remaining: remainingIn(decks, COMMAND_DECK).length },
    combatDeck: { remaining: remainingIn(decks, COMBAT_DECK).length },
    units: state.units.map((unit) => unitView(state.ground, unit)),
    reserves: [...state.reserves],
    contactsArrived: state.contactsArrived,
    enemyKilled: state.enemyKilled,
    menLost: state.menLost,
    score: scoreOf(state),
    scoreParts: scorePartsOf(state),
  };
}

/** The state that a view shows, for a bot to plan from. A hidden hand is empty. */
export function stateSeenIn(scenario: Scenario, seen: View): State {
  const { turn, reserves, fireMissions, contactsArrived, enemyKilled, menLost } = seen;
  const units = seen.units.map(
    ({ id, side, profile: name, square, men, dugIn, lowAmmo, holds, acted, ordered }) => {
      const profile = profileNamed(scenario, name);
      return { id, side, profile, square, men, dugIn, lowAmmo, holds, acted, ordered };
    },
  );
  const ground = groundIn(scenario);
  const hand = seen.hand ?? [];
  return {
    scenario,
    rules: rulesOf(scenario),
    ground,
    turn,
    hand,
    units,
    reserves,
    fireMissions,
    contactsArrived,
    enemyKilled,
    menLost,
    volley: null,
  };
}
