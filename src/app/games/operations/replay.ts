import { z } from 'zod';
import { commentOn } from '../../../engine/commentary/commentary.ts';
import { luckOf } from '../../../engine/commentary/luck.ts';
import { isRoutine, startsPassage } from '../../../engine/commentary/passages.ts';
import { moments, type Moment } from '../../../engine/commentary/history.ts';
import { isEvent, type LoggedEvent } from '../../../engine/game/events.ts';
import { isOnTable, type Game } from '../../../engine/game/game.ts';
import type { Trial } from '../../../engine/game/ruleset.ts';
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
    ...promised,
    probability: z.number().describe('The chance, beforehand, of the outcome that came.'),
    text: z.string(),
  })
  .meta({ id: 'Trial', description: 'One moment when the cards decided something.' });

/** Every trial of the commands that stand. A command's steps run until the next event that fails `isOnTable`. */
async function trialsOf({ games }: Pick<App, 'games'>, game: Game): Promise<Trial[]> {
  let trials: Trial[] = [];
  const steps: Moment[] = [];
  let reached = await games.rewind(game, 1);
  for await (const events of games.pages(game.id, 1, game.head.seq)) {
    for (const moment of moments(reached, events)) {
      reached = moment.after;
      const { event } = moment;
      if (isOnTable(event)) steps.push(moment);
      else if (isEvent(event, 'command-undone'))
        trials = trials.filter(({ seq }) => seq < event.data.commandSeq);
      else trials.push(...game.ruleset.trials(steps.splice(0)));
    }
  }
  return trials;
}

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
      trials: z.array(trialSchema).describe('Every trial, in order.'),
    })
    .meta({ id: 'Luck', description: 'How the cards fell in a game, against the odds.' }),
  cost: 400,
  size: gameSize,
  async run(call, { gameId }) {
    const { game } = await visit(call, gameId);
    requireStatus(game, 'finished');
    return luckOf(game, await trialsOf(call.app, game));
  },
});
