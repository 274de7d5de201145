import { z } from 'zod';
import { cardSchema, type Card } from '../../../engine/chance/cards.ts';
import { fairDeal, reported, type Chance } from '../../../engine/chance/chance.ts';
import {
  decide,
  ENTROPY_RULE,
  entropySchema,
  judge,
  takesEntropy,
  type Declaration,
} from '../../../engine/game/decide.ts';
import type { LoggedEvent } from '../../../engine/game/events.ts';
import type { Game } from '../../../engine/game/game.ts';
import type { Refusal } from '../../../engine/game/refusal.ts';
import { entropyWantedIn } from '../../../engine/game/renewal.ts';
import type { Shapes } from '../../../engine/game/ruleset.ts';
import type { Decision } from '../../../engine/game/table.ts';
import { actionOf } from '../../../engine/signing/seat-signatures.ts';
import { fault, faultsUnder, parse, type Path } from '../../../validation/faults.ts';
import type { App } from '../../app.ts';
import type { Signer } from '../../keys/signer.ts';
import { mutation, type Answer, type Call } from '../../operations/operation.ts';
import { seqSchema } from '../../operations/paging.ts';
import { invalid, refused, staleSeq } from '../../operations/problem.ts';
import { requireSeat, requireStatus, requireVisible, sidesKnownTo } from '../access.ts';
import { presentEvents } from '../views/present.ts';
import { signedReceiptSchema, signReceipt } from './receipt.ts';
import { requireSigned, signatureSchema } from '../seats/keys.ts';
import {
  commandSchema,
  entropyWantedSchema,
  gameEventSchema,
  gameIdInput,
  receiptFields,
} from '../views/shapes.ts';
import { receiptOf } from '../views/summary.ts';

/** A request may hold a command of any ruleset. This checks that it belongs to this game's. */
export function commandOf(game: Game, command: unknown, path: Path = ['command']): Shapes['command'] {
  const parsed = parse(game.ruleset.schemas.command, command);
  if (parsed.faults) throw invalid(faultsUnder(path, parsed.faults));
  return parsed.value;
}

interface Move extends Declaration {
  readonly cards?: readonly Card[] | undefined;
  readonly dice?: readonly number[] | undefined;
}

export const SERVICE_DEALS: Refusal = {
  code: 'chance-unused',
  detail: 'The service deals this game, so send no cards or dice.',
};

async function chanceFor(
  app: Pick<App, 'seeds'>,
  game: Game,
  { side, command, cards = [], dice = [] }: Move,
): Promise<Chance> {
  const seed = await app.seeds.of(game);
  if (seed === null) return reported(cards, dice);
  if (cards.length + dice.length === 0) return fairDeal(seed);
  throw refused(judge(game, side, command) ?? SERVICE_DEALS);
}

/** Plays one move in an active game, for a person, a bot or a plan alike. */
export async function playMove(
  app: Pick<App, 'seeds'>,
  game: Game,
  move: Move,
  at: string,
): Promise<Decision> {
  const { side, signed } = move;
  requireSigned(game, side, signed?.signature, () => actionOf({ ...move, salt: signed?.salt ?? '' }));
  const decision = decide(game, move, await chanceFor(app, game, move), at);
  if (decision.refusal) throw refused(decision.refusal);
  return decision;
}

const playedSchema = z
  .strictObject({
    ...receiptFields,
    entropyWanted: entropyWantedSchema,
    receipt: signedReceiptSchema,
    events: z.array(gameEventSchema),
  })
  .meta({ id: 'Played', description: 'What a command did. Its events are durable.' });

async function played(
  { app, caller }: Call<'play'>,
  signer: Signer,
  game: Game,
  events: readonly LoggedEvent[],
): Promise<Answer<z.infer<typeof playedSchema>>> {
  const { seq, hash, status, toAct } = receiptOf(game);
  return {
    seq,
    hash,
    status,
    toAct,
    entropyWanted: entropyWantedIn(game),
    receipt: signReceipt(signer, game),
    events: presentEvents(game, events, await sidesKnownTo(app, game, caller.playerId)),
  };
}

const MAX_REPORTED = 10_000;

export const reportedInput = {
  cards: z
    .array(cardSchema)
    .max(MAX_REPORTED)
    .optional()
    .describe("In a reported game, the cards flipped, in the rulebook's order of chance."),
  dice: z
    .array(z.int32())
    .max(MAX_REPORTED)
    .optional()
    .describe('In a reported game, the dice rolled, in that order.'),
};

export const play = mutation({
  name: 'play',
  tag: 'Play',
  summary: 'Make a command',
  description:
    "All of a command's events are stored, or none. A refusal carries its `code` and `rule`, and changes nothing.",
  access: 'play',
  route: { method: 'POST', path: '/v1/games/{id}/commands', id: 'gameId' },
  input: z.strictObject({
    ...gameIdInput,
    side: z.string(),
    expectedSeq: seqSchema.optional().describe("Refuse the command unless this is the game's latest `seq`."),
    command: commandSchema,
    entropy: entropySchema.optional(),
    ...reportedInput,
    signature: signatureSchema,
    salt: z
      .string()
      .regex(/^[0-9a-f]{32}$/, 'must be 32 hex digits, in lower case')
      .optional()
      .describe('With `signature`: the random salt of what was signed.'),
  }),
  output: playedSchema,
  receipt: z.object({ after: z.int(), seq: z.int() }),
  async run(call, { gameId, expectedSeq, signature, salt, ...move }) {
    const { app, caller } = call;
    const signed = signature !== undefined && salt !== undefined ? { signature, salt } : undefined;
    if (!signed && (signature ?? salt) !== undefined)
      throw invalid([fault(['salt'], 'goes with `signature`, so give both or neither')]);
    const signer = await app.keys.signer();
    const { state, events } = await app.games.change(gameId, async (game, at) => {
      const after = game.head.seq;
      requireVisible(game, caller.playerId);
      requireSeat(game, move.side, caller.playerId);
      const command = commandOf(game, move.command);
      if (expectedSeq !== undefined && expectedSeq !== after) throw staleSeq(after);
      requireStatus(game, 'active');
      if (move.entropy !== undefined && !takesEntropy(game, move.side, command))
        throw invalid([fault(['entropy'], ENTROPY_RULE)]);
      const { game: next, facts } = await playMove(app, game, { ...move, command, signed }, at);
      return { state: next, facts, key: call.remember({ after, seq: after + facts.length }) };
    });
    return played(call, signer, state, events);
  },
  async repeat(call, { after, seq }, { gameId }) {
    const { games, keys } = call.app;
    return played(
      call,
      await keys.signer(),
      await games.rewind(await games.load(gameId), seq),
      await games.events(gameId, after, seq),
    );
  },
});
