import { z } from 'zod';
import { cardSchema, type Card } from '../chance/cards.ts';

export const BOT_NAMES = ['random', 'greedy', 'tactician', 'master'] as const;

export const botSchema = z
  .enum(BOT_NAMES)
  .meta({ id: 'Bot', description: 'A player that the service runs.' });

export const chanceModeSchema = z.enum(['seeded', 'reported']).meta({
  id: 'Chance',
  description:
    '`seeded`: the service deals, provably. `reported`: the players flip real cards and say what came.',
});

export const visibilitySchema = z
  .enum(['public', 'private'])
  .meta({ id: 'Visibility', description: 'A private game is seen only by its creator and its players.' });

export const clockSchema = z
  .strictObject({ secondsPerMove: z.int().min(1).max(31_536_000) })
  .meta({ id: 'Clock', description: 'A side that takes longer than this over one move loses.' });

export const resultSchema = z
  .strictObject({
    winner: z.string().nullable().describe('The winning side, or null in a draw.'),
    reason: z
      .enum(['points', 'wiped-out', 'conceded', 'timed-out'])
      .meta({ id: 'ResultReason', description: 'How a game was decided.' }),
    scores: z.array(
      z
        .strictObject({ side: z.string(), points: z.int() })
        .meta({ id: 'Score', description: "A side's points." }),
    ),
  })
  .meta({ id: 'Result', description: 'How a game ended. Scores are in scenario order.' });

const reservationSchema = z
  .strictObject({ side: z.string(), playerId: z.string() })
  .meta({ id: 'Reservation', description: 'A seat that is kept for one player.' });

export const parentSchema = z
  .strictObject({ gameId: z.string(), seq: z.int(), hash: z.string() })
  .meta({ id: 'ForkParent', description: 'The event of another game that a fork plays on from.' });

const cancelReasonSchema = z.enum(['withdrawn', 'declined', 'ruling']).meta({
  id: 'CancelReason',
  description: 'Its creator withdrew it, an invited player declined it, or an organiser ruled on its match.',
});

const seed = z.string().nullable().describe('The seed of the deal, now public. Null in a reported game.');

const signature = z
  .string()
  .optional()
  .describe("Only from a seat with a key: its player's signature, as a compact JWS.");

const commandSeq = z.int().describe("The `seq` of the command's `declared`.");

/** The `data` of each event that every game shares. A scenario and a command are a ruleset's to describe. */
export const commonEvents = {
  'game-created': z
    .strictObject({
      ruleset: z.string(),
      rulesVersion: z.int(),
      scenario: z.unknown(),
      chance: chanceModeSchema,
      commitment: z.string().nullable().describe('The SHA-256 of the seed. Null in a reported game.'),
      visibility: visibilitySchema,
      rated: z.boolean(),
      clock: clockSchema.nullable(),
      competition: z.string().nullable(),
      createdBy: z.string(),
      reservations: z.array(reservationSchema),
    })
    .describe('The first event of every game.'),
  'seat-taken': z
    .strictObject({ side: z.string(), playerId: z.string().nullable(), bot: botSchema.nullable() })
    .describe('A player or a bot sat down.'),
  'seat-declined': z
    .strictObject({ side: z.string(), playerId: z.string().nullable() })
    .describe('An invited player said no. `game-cancelled` follows.'),
  'key-added': z
    .strictObject({
      side: z.string(),
      publicKey: z.string().describe('An Ed25519 public key, in base64url.'),
    })
    .describe("A seat's player gave it a key. From here on, its commands and take-backs are signed."),
  declared: z
    .strictObject({ side: z.string(), command: z.unknown(), entropy: z.string().optional(), signature })
    .describe('The first event of every command. It holds the command less its secret parts.'),
  'card-flipped': z
    .strictObject({
      deck: z.string(),
      purpose: z.string(),
      card: cardSchema.optional().describe('Absent when the card went to a hand: it is then in the secret.'),
      holder: z.string().optional().describe('The side whose hand it went to.'),
    })
    .describe('One card left a deck.'),
  'die-rolled': z
    .strictObject({ sides: z.int(), purpose: z.string(), face: z.int() })
    .describe('One die was rolled.'),
  'deck-shuffled': z.strictObject({ deck: z.string() }).describe('Every card went back into a deck.'),
  'turn-started': z.strictObject({ turn: z.int() }).describe('A new turn began.'),
  'to-act': z
    .strictObject({ toAct: z.array(z.string()) })
    .describe(
      'Who moves next. It follows the last seat, and ends every command that leaves the game running.',
    ),
  'undo-requested': z
    .strictObject({ side: z.string(), commandSeq, signature })
    .describe('A side asked to take the last command back. The request lapses at the next `declared`.'),
  'undo-declined': z
    .strictObject({ side: z.string() })
    .describe('A side declined the request to take a command back, or withdrew its own.'),
  'command-undone': z
    .strictObject({ side: z.string(), commandSeq, signature })
    .describe(
      'A command was taken back, and the table and decks are as they were before it. `side` gave the last word. `to-act` follows.',
    ),
  'timed-out': z
    .strictObject({ side: z.string() })
    .describe('A side let its deadline pass. `game-finished` follows.'),
  forked: z
    .strictObject({ parent: parentSchema })
    .describe("The events before this one were another game's."),
  'deal-renewed': z
    .strictObject({
      commitment: z.string().nullable().describe('The SHA-256 of the new seed. It is never null.'),
      maskedSeed: z
        .string()
        .nullable()
        .describe('The seed before, which only the new one unmasks. Null if the backup did not hold it.'),
    })
    .describe(
      'A backup was restored, so the rest of the game is dealt from a new seed. In an active game, `to-act` follows.',
    ),
  'game-finished': z
    .strictObject({ result: resultSchema, seed })
    .describe('The game has a result. Nothing follows.'),
  'game-cancelled': z
    .strictObject({ reason: cancelReasonSchema, seed })
    .describe('The game ended with no result. Nothing follows.'),
};

/** Event types, each with the schema of its `data`. */
export type EventSchemas = Record<string, z.ZodObject>;

/** The union of `{ type, data }` for a table of event schemas. */
export type EventOf<Schemas extends EventSchemas> = {
  [Type in keyof Schemas & string]: { type: Type; data: z.infer<Schemas[Type]> };
}[keyof Schemas & string];

export type CommonEvent = EventOf<typeof commonEvents>;
export type DataOf<Type extends keyof typeof commonEvents> = z.infer<(typeof commonEvents)[Type]>;

export type BotName = z.infer<typeof botSchema>;
export type Result = z.infer<typeof resultSchema>;
export type Score = Result['scores'][number];
export type CancelReason = z.infer<typeof cancelReasonSchema>;
export type Setup = DataOf<'game-created'>;

/** What an event hides: a card dealt to a hand, or the secret fields of a command. */
export interface Secret {
  readonly card?: Card;
  readonly [field: string]: unknown;
}

/** Something that happened, before it is given its place in a chain. */
export interface Fact {
  readonly type: string;
  readonly data: object;
  readonly secret?: Secret | null;
}

/** An event as it is stored, sent and recorded. */
export interface LoggedEvent extends Fact {
  readonly seq: number;
  readonly at: string;
  readonly sealed: string | null;
  readonly secret: (Secret & { readonly salt: string }) | null;
  readonly hash: string;
}

export function isEvent<Type extends CommonEvent['type'], Event extends Fact>(
  event: Event,
  type: Type,
): event is Event & { type: Type; data: DataOf<Type> } {
  return event.type === type;
}

export function endsGame(event: Fact): boolean {
  return event.type === 'game-finished' || event.type === 'game-cancelled';
}
