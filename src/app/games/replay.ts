import { z } from 'zod';
import { boardSvg } from '../../engine/board.ts';
import { commentOn } from '../../engine/commentary.ts';
import { luckOf } from '../../engine/luck.ts';
import { moments } from '../../engine/steps.ts';
import { query } from '../operation.ts';
import { pageSchema, seqPageInput } from '../paging.ts';
import { requireSeq, requireStatus, visit } from './access.ts';
import { eventPage } from './events.ts';
import { atSchema } from './read.ts';
import { gameIdInput } from './shapes.ts';
import { gameStream } from './stream.ts';

const remarkSchema = z
  .strictObject({ seq: z.int(), type: z.string().describe("The event's type."), text: z.string() })
  .meta({
    id: 'Remark',
    description: 'One event in words. Those from a `declared` to the next read as one passage.',
  });

export const commentary = query({
  name: 'commentary',
  tag: 'Replay',
  summary: 'Page through commentary on each event',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}/commentary', id: 'gameId' },
  input: z.strictObject({ ...gameIdInput, ...seqPageInput }),
  output: pageSchema('RemarkPage', remarkSchema, z.int()),
  cost: 50,
  async run(call, { gameId, after = 0, limit }) {
    const { game, known } = await visit(call, gameId);
    const { items, next } = await eventPage(call.app, game, after, limit);
    if (items.length === 0) return { items: [], next };
    // Folding `game-created` twice changes nothing, so the game after it also serves as the game before.
    const start = await call.app.games.rewind(game, Math.max(after, 1));
    const remarks = Array.from(moments(start, items), (moment) => ({
      seq: moment.seq,
      type: moment.event.type,
      text: commentOn(moment, known),
    }));
    return { items: remarks, next };
  },
});

export const board = query({
  name: 'board',
  tag: 'Replay',
  summary: 'Draw the table as SVG',
  description: 'As a spectator sees it, with the last action marked.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}/board.svg', id: 'gameId', produces: 'image/svg+xml' },
  input: z.strictObject({ ...gameIdInput, at: atSchema }),
  output: z.string(),
  cost: 50,
  async run(call, { gameId, at }) {
    const { game } = await visit(call, gameId);
    requireSeq(game, 'at', at ?? 1);
    const events = await call.app.games.events(gameId, 0, at ?? game.head.seq);
    return boardSvg(gameStream.fold(gameId, events), events);
  },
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
  cost: 200,
  async run(call, { gameId }) {
    const { game } = await visit(call, gameId);
    requireStatus(game, 'finished');
    const events = await call.app.games.events(gameId, 0);
    return luckOf(gameStream.fold(gameId, events.slice(0, 1)), events.slice(1));
  },
});
