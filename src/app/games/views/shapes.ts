import { z } from 'zod';
import { cardSchema } from '../../../engine/chance/cards.ts';
import {
  botSchema,
  chanceModeSchema,
  clockSchema,
  commonEvents,
  parentSchema,
  resultSchema,
  visibilitySchema,
} from '../../../engine/game/events.ts';
import { STATUSES } from '../../../engine/game/game.ts';
import { differencesSchema } from '../../../engine/game/house-rules.ts';
import type { Ruleset } from '../../../engine/game/ruleset.ts';
import { checkVersions, combine } from '../../../rulesets/combine.ts';
import { currentRulesets, rulesets } from '../../../rulesets/index.ts';
import { scenarioSchema } from '../../../rulesets/scenarios.ts';
import { eventUnion } from '../../operations/event-union.ts';
import { timeSchema } from '../../operations/operation.ts';
import { taggedUnion } from '../../operations/variants.ts';
import { playerRefSchema } from '../../players/names.ts';
import { sourceFields } from '../../scenarios/source.ts';

checkVersions(rulesets);

/** The tag of a ruleset's commands, states, odds and forms. In camel case, it is its field of `CommandInput`. */
export function variantOf({ id, version }: Ruleset): string {
  return version === 1 ? id : `${id}-v${version}`;
}

/** Every version has its place, since its games are still played and read. */
function byRuleset<Value>(
  id: string,
  description: string,
  schemaOf: (schemas: Ruleset['schemas']) => z.ZodType<Value>,
): z.ZodType<Value> {
  return taggedUnion(
    { id, description },
    rulesets.map((ruleset) => ({ tag: variantOf(ruleset), schema: schemaOf(ruleset.schemas) })),
  );
}

export const commandSchema = byRuleset(
  'Command',
  "A command of the game's ruleset.",
  ({ command }) => command,
);
export const oddsSchema = byRuleset(
  'Odds',
  'From the cards that remain, and never from the seed.',
  ({ odds }) => odds,
);
export const formSchema = byRuleset(
  'Form',
  'A command that cannot be listed: who may make it, and within what bounds.',
  ({ form }) => form,
);
export const stateSchema = byRuleset('GameState', 'The table, as the caller may see it.', ({ view }) => view);

const rulesetIds = currentRulesets.map(({ id }) => id);

/** Text rather than an enum, as it is in a scenario and in the log. */
export const rulesetIdSchema = z
  .string()
  .refine((id) => rulesetIds.includes(id), `must be one of: ${rulesetIds.join(', ')}`)
  .describe(`One of: ${rulesetIds.join(', ')}.`);

export const statusSchema = z.enum(STATUSES).meta({
  id: 'GameStatus',
  description: '`open` until every seat is taken, then `active`, then `finished` or `cancelled`.',
});

const seatSchema = z
  .strictObject({
    side: z.string(),
    status: z
      .enum(['open', 'reserved', 'taken'])
      .meta({ id: 'SeatStatus', description: '`open` to anyone, `reserved` for one player, or `taken`.' }),
    player: playerRefSchema.nullable().describe('Who holds it, or whom it is reserved for.'),
    bot: botSchema.nullable(),
    publicKey: z.string().nullable().describe('The key with which its player signs, if they gave one.'),
  })
  .meta({ id: 'Seat', description: 'Who plays a side.' });

export const receiptFields = {
  seq: z.int().describe('The number of the latest event.'),
  hash: z.string().describe('Its hash. Keep it as a receipt: nothing before it can then be changed unseen.'),
  status: statusSchema,
  toAct: z.array(z.string()).describe('The sides whose move it is. Empty unless the game is active.'),
};

export const entropyWantedSchema = z
  .array(z.string())
  .describe(
    'After a restore has renewed the deal, the sides that may give `entropy` with their next command.',
  );

const tryOfSchema = z
  .strictObject({
    gameId: z.string(),
    commandSeq: z.int().describe("The `seq` of the command's `declared`."),
  })
  .meta({ id: 'TryOf', description: 'The command of a finished game that a try plays again.' });

const summaryFields = {
  id: z.string(),
  ruleset: z.string(),
  rulesVersion: z.int().describe('The version of the rules that it is played by, for good.'),
  scenarioName: z.string(),
  ...sourceFields,
  houseRules: differencesSchema,
  chance: chanceModeSchema,
  commitment: z
    .string()
    .nullable()
    .describe('The SHA-256 of the seed that deals now. Null in a reported game.'),
  visibility: visibilitySchema,
  rated: z.boolean().describe("Whether its result moves its players' ratings."),
  clock: clockSchema.nullable(),
  competition: z.string().nullable().describe('The id of the competition that made it.'),
  parent: parentSchema.nullable().describe('Where it was forked from.'),
  tryOf: tryOfSchema.nullable().describe('Null unless it is a try.'),
  createdBy: z.string().describe("A player's id."),
  createdAt: timeSchema,
  updatedAt: timeSchema,
  ...receiptFields,
  seats: z.array(seatSchema),
  deadline: timeSchema.nullable().describe('When the side to act loses on time.'),
  result: resultSchema.nullable(),
  cancelReason: commonEvents['game-cancelled'].shape.reason
    .nullable()
    .describe('Null unless it is cancelled.'),
  rematch: z.string().nullable().describe('The id of its rematch, once a player has asked for one.'),
};

export const gameSummarySchema = z
  .strictObject(summaryFields)
  .meta({ id: 'GameSummary', description: 'A game, less its scenario and state.' });

const undoSchema = z
  .strictObject({
    commandSeq: z.int().describe("The `seq` of the command's `declared`."),
    requestedBy: z.string().nullable().describe('The side that has asked for it, and awaits an answer.'),
  })
  .meta({ id: 'Undo', description: 'The command that `undo` would take back.' });

function refTo(schema: z.ZodType): { $ref: string } {
  return { $ref: `#/$defs/${schema.meta()?.id}` };
}

/** In JSON Schema, the `state` that goes with each `ruleset`, so that generated types narrow on it. */
const statesByRuleset = rulesets.map(({ id, schemas }) => ({
  properties: {
    ruleset: { type: 'string', const: id },
    state: refTo(schemas.view),
    scenario: refTo(schemas.scenario),
  },
  required: ['ruleset', 'state', 'scenario'],
}));

export const gameSchema = z
  .strictObject({
    ...summaryFields,
    scenario: scenarioSchema,
    state: stateSchema,
    entropyWanted: entropyWantedSchema,
    undo: undoSchema.nullable().describe('Null unless a command can be taken back.'),
  })
  .meta({ id: 'Game', description: 'A game as the caller may see it.', allOf: [{ anyOf: statesByRuleset }] });

const secretSchema = z
  .strictObject(
    combine<z.core.$ZodType>('secret field', rulesets, ({ schemas }) => schemas.secrets, {
      salt: z.string(),
      card: cardSchema.optional(),
    }),
  )
  .meta({
    id: 'Secret',
    description: 'What an event hides until the game is over. The salt keeps its seal from being guessed.',
  });

function typed(event: z.ZodObject, fields: z.ZodRawShape): z.ZodObject {
  return event.extend(fields).describe(event.description ?? '');
}

const events = combine('event', rulesets, ({ schemas }) => schemas.events, {
  ...commonEvents,
  'game-created': typed(commonEvents['game-created'], { scenario: scenarioSchema }),
  declared: typed(commonEvents.declared, { command: commandSchema }),
});

export const gameEventSchema = eventUnion(
  { id: 'GameEvent', description: 'One thing that happened in a game.' },
  events,
  secretSchema,
);

export const gameIdInput = { gameId: z.string() };
