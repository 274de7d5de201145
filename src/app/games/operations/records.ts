import { z } from 'zod';
import type { LoggedEvent } from '../../../engine/game/events.ts';
import { hasEnded } from '../../../engine/game/game.ts';
import { RECORD_FORMAT } from '../../../engine/record/record.ts';
import { listGames, type GameFilter } from '../../../store/games/listings.ts';
import {
  JSON_LINES,
  query,
  subscription,
  type Answer,
  type Call,
  type Feed,
} from '../../operations/operation.ts';
import { unavailable } from '../../operations/problem.ts';
import { isRevealed, visit } from '../access.ts';
import { gameFilters, viewerAndPlayer } from '../filters.ts';
import { gameSize } from '../size.ts';
import { presentEvents } from '../views/present.ts';
import { recordSignature } from './receipt.ts';
import { gameEventSchema, gameIdInput } from '../views/shapes.ts';

const GAMES_A_READ = 100;

const recordSchema = z
  .strictObject({
    format: z.int(),
    gameId: z.string(),
    events: z.array(gameEventSchema),
    signature: z
      .string()
      .optional()
      .describe("Once the game has ended, the service's signature over its last hash, as a compact JWS."),
  })
  .meta({ id: 'GameRecord', description: "A game's whole log, as `umpire verify` reads it." });

type GameRecord = Answer<z.infer<typeof recordSchema>>;

async function recordOf(call: Call, gameId: string): Promise<GameRecord> {
  const { game, known } = await visit(call, gameId);
  const shown: LoggedEvent[] = [];
  for await (const read of call.app.games.pages(gameId, 0, game.head.seq))
    shown.push(...presentEvents(game, read, known));
  // A verifier calls a record unsound if it has an ending and withholds a secret, so this one is left unfinished.
  if (hasEnded(game) && known.length < game.seats.length)
    return { format: RECORD_FORMAT, gameId, events: shown.slice(0, -1) };
  return { format: RECORD_FORMAT, gameId, events: shown, ...(await recordSignature(call.app, game)) };
}

export const record = query({
  name: 'record',
  tag: 'Events',
  summary: "Get a game's whole record",
  description:
    "`umpire verify` checks it. An ended game's has every secret, the seed and an `ETag`, and a running game's what the caller may see. While a fork holds the secrets of a running game, a spectator's record of it stops before its last event.",
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}/record', id: 'gameId' },
  input: z.strictObject(gameIdInput),
  output: recordSchema,
  cost: 450,
  size: gameSize,
  async version(call, { gameId }) {
    const { game } = await visit(call, gameId);
    if (!(await isRevealed(call.app, game))) return undefined;
    // The signature changes with the key.
    const { kid } = await call.app.keys.signer();
    return { tag: `${game.head.hash}.${kid}`, isPublic: game.setup.visibility === 'public' };
  },
  run: (call, { gameId }) => recordOf(call, gameId),
});

/** It holds one record at a time, and reads the next only when that has been taken. */
async function* recordsOf(call: Call, filter: GameFilter, signal: AbortSignal): Feed<GameRecord> {
  for (let { after } = filter; ;) {
    const games = await listGames<{ id: string }>(
      call.app.database.prisma,
      { ...filter, after },
      GAMES_A_READ,
    );
    for (const { id } of games) {
      // A quiet end would pass for the end of the list.
      if (signal.aborted) throw unavailable();
      yield [await recordOf(call, id)];
      after = id;
    }
    if (games.length < GAMES_A_READ) return;
  }
}

export const records = subscription({
  name: 'records',
  tag: 'Events',
  summary: "Download finished games' records",
  description:
    'Newest first, one to a line, as `umpire verify` reads them. Private games are there only for their own players. A download that fails is cut off, but a proxy may end it cleanly. It is whole once `games`, with the same filters, `status=finished` and the last `gameId` as `after`, lists nothing.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/records', produces: JSON_LINES },
  input: z.strictObject({
    ...gameFilters,
    after: z
      .uuid('must be the `gameId` of a record')
      .optional()
      .describe('Resume after the record with this `gameId`.'),
  }),
  output: recordSchema,
  open(call, { player, ...rest }, signal) {
    const filter = { ...rest, ...viewerAndPlayer(call.caller, player), status: 'finished' };
    return Promise.resolve(recordsOf(call, filter, signal));
  },
});
