import { z } from 'zod';
import { commentOn } from '../../../engine/commentary/commentary.ts';
import { isRoutine, startsPassage } from '../../../engine/commentary/passages.ts';
import { moments } from '../../../engine/commentary/history.ts';
import type { LoggedEvent } from '../../../engine/game/events.ts';
import type { Game } from '../../../engine/game/game.ts';
import { luckOf } from '../../../engine/luck/report.ts';
import { TRIAL_KINDS } from '../../../engine/luck/trial.ts';
import { boardSvg } from '../../../engine/svg/board.ts';
import { readNames } from '../../../store/players/players.ts';
import type { App } from '../../app.ts';
import { query, type Call } from '../../operations/operation.ts';
import { pageSchema, seqPageInput } from '../../operations/paging.ts';
import { EVENTS_A_READ } from '../../streams/event-store.ts';
import { requireSeq, requireStatus, visit } from '../access.ts';
import { eventPage } from './events.ts';
import { atSchema } from './read.ts';
import { gameIdInput } from '../views/shapes.ts';
import { gameSize } from '../size.ts';
import { trialLogOf } from '../trials.ts';

const remarkSchema = z
  .strictObject({
    seq: z.int(),
    type: z.string().describe("The event's type."),
    text: z.string(),
    routine: z
      .boolean()
      .describe('True if the commentary reads better without it, as for `to-act` or an automatic pass.'),
    startsPassage: z
      .boolean()
      .describe('True if it begins a passage: a command, or a separate part of a long one.'),
  })
  .meta({
    id: 'Remark',
    description: 'One event in words. Those from one `startsPassage` to the next read as a paragraph.',
  });

export const commentary = query({
  name: 'commentary',
  tag: 'Replay',
  summary: 'Page through commentary on each event',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}/commentary', id: 'gameId' },
  input: z.strictObject({ ...gameIdInput, ...seqPageInput }),
  output: pageSchema('RemarkPage', remarkSchema, z.int()),
  cost: 300,
  async run(call, { gameId, after = 0, limit }) {
    const { game, known } = await visit(call, gameId);
    const { items, next } = await eventPage(call.app, game, after, limit);
    if (items.length === 0) return { items: [], next };
    // Folding `game-created` twice changes nothing, so the game after it also serves as the game before.
    const start = await call.app.games.rewind(game, Math.max(after, 1));
    const names = await readNames(
      call.app.database.prisma,
      game.seats.flatMap(({ playerId }) => playerId ?? []),
    );
    const remarks = Array.from(moments(start, items), (moment) => {
      const { seq, event } = moment;
      return {
        seq,
        type: event.type,
        text: commentOn(moment, known, names),
        routine: isRoutine(game, event),
        startsPassage: startsPassage(game, event),
      };
    });
    return { items: remarks, next };
  },
});

/** A game's latest events, back at least as far as the start of its last command. */
async function latestEvents({ games }: Pick<App, 'games'>, { id, head }: Game): Promise<LoggedEvent[]> {
  let events: LoggedEvent[] = [];
  for (
    let upTo = head.seq;
    upTo > 0 && !events.some(({ type }) => type === 'declared');
    upTo -= EVENTS_A_READ
  )
    events = [...(await games.events(id, Math.max(upTo - EVENTS_A_READ, 0), upTo)), ...events];
  return events;
}

const boardInput = z.strictObject({ ...gameIdInput, at: atSchema });

async function drawBoard(call: Call, { gameId, at }: z.infer<typeof boardInput>): Promise<string> {
  const { game } = await visit(call, gameId);
  requireSeq(game, 'at', at ?? 1);
  const then = await call.app.games.rewind(game, at ?? game.head.seq);
  return boardSvg(then, await latestEvents(call.app, then));
}

export const board = query({
  name: 'board',
  tag: 'Replay',
  summary: 'Draw the table as SVG',
  description: 'As a spectator sees it, with the last action marked.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}/board.svg', id: 'gameId', produces: 'image/svg+xml' },
  input: boardInput,
  output: z.string(),
  cost: 50,
  run: drawBoard,
});

export const boardPng = query({
  name: 'boardPng',
  tag: 'Replay',
  summary: 'Draw the table as PNG',
  description: 'The same picture as the SVG, for chat apps and link previews. GraphQL gives it in base64.',
  access: 'anyone',
  route: {
    method: 'GET',
    path: '/v1/games/{id}/board.png',
    id: 'gameId',
    produces: 'image/png',
    binary: true,
  },
  input: boardInput,
  output: z.string(),
  cost: 500,
  run: async (call, input) => call.app.pictures.png(await drawBoard(call, input)),
});

const promised = {
  side: z.string(),
  expected: z
    .number()
    .describe('The successes that the odds promised. In a game of volleys, the casualties.'),
  actual: z.int().describe('Those that came.'),
};

const trialSchema = z
  .strictObject({
    seq: z.int(),
    kind: z.enum(TRIAL_KINDS).meta({
      id: 'TrialKind',
      description:
        'An `attempt` is a test, a whole charge or a volley. A `follow-up` is the dice or the second card after a test. A `circumstance` favours a side in some other way.',
    }),
    ...promised,
    chances: z.array(z.number()).describe('The chance, beforehand, of no successes, of one, and so on.'),
    probability: z.number().describe('The chance, beforehand, of the outcome that came.'),
    text: z.string(),
  })
  .meta({ id: 'Trial', description: 'One moment when the cards or dice decided something.' });

export const luck = query({
  name: 'luck',
  tag: 'Replay',
  summary: 'How lucky was each side of a finished game?',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}/luck', id: 'gameId' },
  input: z.strictObject(gameIdInput),
  output: z
    .strictObject({
      sides: z.array(
        z
          .strictObject({ ...promised, trials: z.int() })
          .meta({ id: 'SideLuck', description: 'What the odds promised a side, and what it got.' }),
      ),
      leastLikely: z.array(trialSchema).describe('The five least likely outcomes, the rarest first.'),
      trials: z.array(trialSchema).describe('Every attempt and follow-up, in order.'),
      circumstances: z
        .array(trialSchema)
        .describe(
          "The initiative, the enemy's actions, events, contacts and where mortars fell. `sides` leaves them out.",
        ),
    })
    .meta({ id: 'Luck', description: 'How the cards fell in a game, against the odds.' }),
  cost: 400,
  size: gameSize,
  async run(call, { gameId }) {
    const { game } = await visit(call, gameId);
    requireStatus(game, 'finished');
    return luckOf(game, (await trialLogOf(call.app, gameId)).trials);
  },
});
