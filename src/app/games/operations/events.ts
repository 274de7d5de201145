import { z } from 'zod';
import { endsGame, type LoggedEvent } from '../../../engine/game/events.ts';
import { hasEnded, type Game } from '../../../engine/game/game.ts';
import type { App } from '../../app.ts';
import { query, subscription, type Feed } from '../../operations/operation.ts';
import { page, pageSchema, seqPageInput, type Page } from '../../operations/paging.ts';
import type { StreamUpdate } from '../../streams/followers.ts';
import { requireResumable, resumeInput } from '../../streams/resume.ts';
import { sidesKnownTo, visit } from '../access.ts';
import { presentEvents } from '../views/present.ts';
import { gameEventSchema, gameIdInput } from '../views/shapes.ts';

/**
 * A page of a game's events, with every secret. It stops at `game.head`, since access was checked against that
 * state.
 */
export function eventPage(
  app: Pick<App, 'games'>,
  game: Game,
  after: number,
  limit: number | undefined,
): Promise<Page<LoggedEvent, number>> {
  return page(
    limit,
    (count) => app.games.events(game.id, after, Math.min(game.head.seq, after + count)),
    ({ seq }) => seq,
  );
}

export const events = query({
  name: 'events',
  tag: 'Events',
  summary: "Page through a game's events",
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}/events', id: 'gameId' },
  input: z.strictObject({ ...gameIdInput, ...seqPageInput }),
  output: pageSchema('GameEventPage', gameEventSchema, z.int()),
  async run(call, { gameId, after = 0, limit }) {
    const { game, known } = await visit(call, gameId);
    const { items, next } = await eventPage(call.app, game, after, limit);
    return { items: presentEvents(game, items, known), next };
  },
});

/** All spectators share the same event objects, so that each is serialised only once. */
const forSpectators = new WeakMap<StreamUpdate<Game>, LoggedEvent[]>();

function presentUpdate(update: StreamUpdate<Game>, known: readonly string[]): LoggedEvent[] {
  if (known.length > 0) return presentEvents(update.state, update.events, known);
  const shown = forSpectators.get(update) ?? presentEvents(update.state, update.events, known);
  forSpectators.set(update, shown);
  return shown;
}

async function* untilTheEnd(
  app: Pick<App, 'database'>,
  following: AsyncIterable<StreamUpdate<Game>>,
  playerId: string | null,
): Feed<LoggedEvent> {
  for await (const update of following) {
    yield presentUpdate(update, await sidesKnownTo(app, update.state, playerId));
    if (update.events.some(endsGame)) return;
  }
}

export const gameEvents = subscription({
  name: 'gameEvents',
  tag: 'Events',
  summary: 'Follow a game',
  description:
    "What is stored and then what is new: each event once, in order. It ends after the game's last event.",
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}/stream', id: 'gameId' },
  input: z.strictObject({ ...gameIdInput, ...resumeInput }),
  output: gameEventSchema,
  resumable: 'seq',
  async open(call, { gameId, after = 0, afterHash }, signal) {
    const { game, playerId } = await visit(call, gameId);
    await requireResumable(call.app.games, game, after, afterHash);
    if (after === game.head.seq && hasEnded(game)) return null;
    return untilTheEnd(call.app, call.app.games.follow(game, after, signal), playerId);
  },
});
