import { z } from 'zod';
import { judge } from '../../../engine/game/decide.ts';
import { hasEnded, type Game } from '../../../engine/game/game.ts';
import { candidatesOf, choicesOf, oddsOf, type Choices } from '../../../engine/game/options.ts';
import { entropyWantedIn } from '../../../engine/game/renewal.ts';
import { sidesHeldBy } from '../../../engine/game/seats.ts';
import type { App } from '../../app.ts';
import { query } from '../../operations/operation.ts';
import { refused } from '../../operations/problem.ts';
import { tagged } from '../../operations/variants.ts';
import { requireSeat, requireStatus, seatAt, visit, type Visit } from '../access.ts';
import { positionAt } from '../position.ts';
import { atSchema } from './read.ts';
import { commandOf, playMove, reportedInput, SERVICE_DEALS } from './play.ts';
import type listChoices from '../views/list-choices.ts';
import {
  commandSchema,
  entropyWantedSchema,
  formSchema,
  gameIdInput,
  oddsSchema,
  variantOf,
} from '../views/shapes.ts';

const LIST_CHOICES = new URL('../views/list-choices', import.meta.url);
/** With fewer candidates than this, the answer is ready sooner than a thread could start. */
const THREAD_CANDIDATES = 1000;

const oddsField = oddsSchema.nullable().describe('Null where no card is flipped.');

/**
 * Where options could reveal a hand, only those who may see it can ask. This is checked before the rules, since a
 * refusal could reveal it too.
 */
export function requireMaySeeOptions({ game, playerId, known }: Visit, side: string): void {
  if (game.ruleset.secretOptions && !known.includes(side)) requireSeat(game, side, playerId);
  else seatAt(game, side);
}

/** The default side: the caller's own, preferring one that is to act. For a spectator it is the side to act. */
function likeliestSide({ game, playerId }: Visit): string {
  const own = sidesHeldBy(game, playerId);
  return (
    own.find((side) => game.toAct.includes(side)) ?? own[0] ?? game.toAct[0] ?? game.seats[0]?.side ?? ''
  );
}

async function listedChoices(app: Pick<App, 'threads'>, game: Game, side: string): Promise<Choices> {
  if (candidatesOf(game, side).length < THREAD_CANDIDATES) return choicesOf(game, side);
  const { ruleset, ...data } = game;
  // The positions that are kept for take-backs bear on no option, and would be slow to copy.
  return app.threads.run<typeof listChoices>(LIST_CHOICES, { game: { ...data, undoable: null }, side });
}

export const choicesFields = {
  options: z.array(
    z
      .strictObject({ command: commandSchema, odds: oddsField })
      .meta({ id: 'Option', description: 'A legal command, ready to send, and its odds.' }),
  ),
  forms: z.array(formSchema),
};

export async function choicesFor(app: Pick<App, 'threads'>, game: Game, side: string): Promise<Choices> {
  const tag = variantOf(game.ruleset);
  const { options, forms } = await listedChoices(app, game, side);
  return {
    options: options.map(({ command, odds }) => ({
      command: tagged(tag, command),
      odds: odds && tagged(tag, odds),
    })),
    forms: forms.map((form) => tagged(tag, form)),
  };
}

export const momentSchema = atSchema.describe(
  'As the game stood after this event, or after the command that it is part of. The default is the latest.',
);

export const options = query({
  name: 'options',
  tag: 'Play',
  summary: 'What may a side do now?',
  description:
    'Every legal command that can be listed, ready to send, with `concede` last. `forms` describes the rest. Where they could show a hand, they need the seat.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}/options', id: 'gameId' },
  input: z.strictObject({
    ...gameIdInput,
    side: z.string().optional().describe("The default is the caller's own side, or else the side to act."),
    at: momentSchema,
  }),
  output: z
    .strictObject({
      seq: z.int().describe('Send it as `expectedSeq`.'),
      side: z.string(),
      ...choicesFields,
      entropyWanted: entropyWantedSchema,
    })
    .meta({ id: 'Options', description: 'All that a side may do now.' }),
  cost: 100,
  async run(call, input) {
    const visited = await visit(call, input.gameId);
    const game = await positionAt(call.app, visited.game, input.at);
    const side = input.side ?? likeliestSide({ ...visited, game });
    requireMaySeeOptions(visited, side);
    return {
      seq: game.head.seq,
      side,
      ...(await choicesFor(call.app, game, side)),
      entropyWanted: entropyWantedIn(game),
    };
  },
});

export const preview = query({
  name: 'preview',
  tag: 'Play',
  summary: 'Try a command without making it',
  description:
    'Gives its odds, or the refusal that it would get. Nothing is stored. In a reported game, sending `cards` or `dice`, even empty, checks those too, so that they can be shown to the player before the command is made.',
  access: 'anyone',
  route: { method: 'POST', path: '/v1/games/{id}/preview', id: 'gameId' },
  input: z.strictObject({ ...gameIdInput, side: z.string(), command: commandSchema, ...reportedInput }),
  output: z
    .strictObject({
      odds: oddsField,
      endsGame: z
        .boolean()
        .optional()
        .describe(
          'True when the `cards` and `dice` that were sent would end the game, which cannot be taken back. Otherwise absent.',
        ),
    })
    .meta({ id: 'Preview', description: 'The odds of a command that the rules allow.' }),
  cost: 5,
  async run(call, { gameId, side, cards, dice, ...input }) {
    const visited = await visit(call, gameId);
    const { game } = visited;
    requireMaySeeOptions(visited, side);
    const command = commandOf(game, input.command);
    requireStatus(game, 'active');
    const refusal = judge(game, side, command);
    if (refusal) throw refused(refusal);
    let endsGame = false;
    // Never in a seeded game, whose real deal a preview must not touch.
    if (game.setup.chance === 'reported' && (cards ?? dice)) {
      const tried = await playMove(call.app, game, { side, command, cards, dice }, game.head.at);
      endsGame = hasEnded(tried.game);
    } else if (cards?.length || dice?.length) throw refused(SERVICE_DEALS);
    const odds = oddsOf(game, side, command);
    return { odds: odds && tagged(variantOf(game.ruleset), odds), ...(endsGame && { endsGame }) };
  },
});
