import { z } from 'zod';
import { isEvent, type LoggedEvent } from '../../../engine/game/events.ts';
import { advance, hasEnded, type Game } from '../../../engine/game/game.ts';
import { subscription, type Call, type Feed } from '../../operations/operation.ts';
import { seqSchema } from '../../operations/paging.ts';
import type { StreamUpdate } from '../../streams/followers.ts';
import { sidesKnownTo, visit } from '../access.ts';
import { presentGame, type GameView } from '../views/present.ts';
import { gameSchema } from '../views/shapes.ts';

/** All spectators share one view of each change, so that it is made and serialised only once. */
const forSpectators = new WeakMap<StreamUpdate<Game>, Promise<GameView>>();

function presentUpdate(call: Call, update: StreamUpdate<Game>, known: readonly string[]): Promise<GameView> {
  if (known.length > 0) return presentGame(call, update.state, known);
  const view = forSpectators.get(update) ?? presentGame(call, update.state, known);
  forSpectators.set(update, view);
  return view;
}

/** An update can hold several commands, or end within one. So the game between two commands is folded here. */
async function* views(call: Call, start: Game, first: GameView, signal: AbortSignal): Feed<GameView> {
  yield [first];
  if (hasEnded(start)) return;
  let sent = start;
  const unsent: LoggedEvent[] = [];
  for await (const update of call.app.games.follow(start, start.head.seq, signal)) {
    const known = await sidesKnownTo(call.app, update.state, call.caller?.playerId ?? null);
    for (const event of update.events) {
      if (isEvent(event, 'declared') && unsent.length > 0) {
        sent = advance(sent, unsent.splice(0));
        yield [await presentGame(call, sent, known)];
      }
      unsent.push(event);
    }
    if (unsent.at(-1)?.seq !== update.state.head.seq) continue;
    unsent.length = 0;
    sent = update.state;
    yield [await presentUpdate(call, update, known)];
    if (hasEnded(sent)) return;
  }
}

export const liveGame = subscription({
  name: 'liveGame',
  tag: 'Games',
  summary: 'Follow a whole game',
  description:
    'Sent at once, and again after each command or other change, as the caller may see it. It ends with the game.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}/live' },
  input: z.strictObject({
    id: z.string(),
    after: seqSchema
      .optional()
      .describe('The `seq` that you were last sent. If the game ended there, nothing more is sent.'),
  }),
  output: gameSchema,
  resumable: 'seq',
  async open(call, { id, after }, signal) {
    const { game, known } = await visit(call, id);
    if (after === game.head.seq && hasEnded(game)) return null;
    return views(call, game, await presentGame(call, game, known), signal);
  },
});
