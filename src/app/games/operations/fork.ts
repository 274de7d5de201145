import { z } from 'zod';
import { chanceModeSchema, clockSchema, type LoggedEvent } from '../../../engine/game/events.ts';
import { commandAt, forkPointOf, inheritance } from '../../../engine/game/fork.ts';
import { hasEnded, type Game } from '../../../engine/game/game.ts';
import { sidesHeldBy } from '../../../engine/game/seats.ts';
import { findTry, type TryOf } from '../../../store/games/tries.ts';
import { inheritScenarioUse } from '../../../store/scenarios/uses.ts';
import { fault } from '../../../validation/faults.ts';
import { mutation } from '../../operations/operation.ts';
import { seqSchema } from '../../operations/paging.ts';
import { forbidden, invalid } from '../../operations/problem.ts';
import { requireStillOffered } from '../../scenarios/inheriting.ts';
import { requireSeq, requireStatus, visit, type Visit } from '../access.ts';
import { answersWithGame } from '../change.ts';
import { seatRequestsSchema, seatsOfTry } from '../seats/seating.ts';
import { gameSize } from '../size.ts';
import { gameIdInput } from '../views/shapes.ts';
import { create } from './create.ts';

/** Forking a running game is restricted, because a fork reveals its secrets and lets a move be tried out. */
function requireForkable({ game, playerId, known }: Visit): void {
  if (hasEnded(game)) {
    if (known.length === game.seats.length) return;
    throw forbidden(
      'This fork holds the secrets of a game that is still running, so only its own players may fork it.',
    );
  }
  if (game.setup.competition !== null)
    throw forbidden('Nobody may fork a game of a competition, or a ladder attempt, while it is running.');
  if (sidesHeldBy(game, playerId).length < game.seats.length)
    throw forbidden('Only someone who holds every seat may fork a running game.');
}

interface Start {
  /** The last event that the fork inherits. */
  readonly end: LoggedEvent;
  readonly tryOf: TryOf | undefined;
  /** The side that the caller plays in a try, unless they choose another. */
  readonly side: string | undefined;
}

/** `tryOf` is the parent's own, since a fork of a try is a try. */
function startAfter(
  { game, playerId }: Visit,
  events: readonly LoggedEvent[],
  at: number,
  tryOf: TryOf | undefined,
): Start {
  const end = forkPointOf(events, at);
  if (end) return { end, tryOf, side: sidesHeldBy(game, playerId)[0] };
  throw invalid([
    fault(['at'], 'no move was asked for at or after this event, so there is nothing to play on from'),
  ]);
}

function startBefore(game: Game, events: readonly LoggedEvent[], at: number): Start {
  requireStatus(game, 'finished');
  const command = commandAt(events, at);
  if (!command)
    throw invalid([fault(['at'], 'no command had been made by this event, so there is none to try')]);
  return { end: command.askedBy, tryOf: { gameId: game.id, commandSeq: command.seq }, side: command.side };
}

export const forkGame = mutation({
  ...answersWithGame,
  name: 'forkGame',
  summary: 'Play on from any command of a game, or try that command again',
  description:
    "The fork is a new, unrated game with its parent's visibility, and a new seed if it is seeded. It leaves out the commands that had been taken back. A fork of a try is a try.",
  route: { method: 'POST', path: '/v1/games/{id}/forks', id: 'gameId', status: 201 },
  input: z.strictObject({
    ...gameIdInput,
    at: seqSchema.min(1).describe('Any event of a command. The fork starts from the end of that command.'),
    try: z
      .boolean()
      .optional()
      .describe(
        "Makes a try, from a finished game: it starts before that command, and is private. Unless `seats` says otherwise, you play the command's side and the strongest bot plays the other. A try is in no statistics, and is listed only with `tryOf`.",
      ),
    seats: seatRequestsSchema,
    chance: chanceModeSchema.default('seeded'),
    clock: clockSchema.nullable().optional(),
  }),
  cost: 100,
  size: gameSize,
  async run(call, { gameId, at, try: triesAgain, seats = [], chance, clock = null }) {
    const { app, caller } = call;
    const visited = await visit(call, gameId);
    requireForkable(visited);
    const { game } = visited;
    requireSeq(game, 'at', at);
    await requireStillOffered(app, gameId, game.scenario);
    const events = await app.games.allEvents(gameId, 0, game.head.seq);
    const { end, tryOf, side } = triesAgain
      ? startBefore(game, events, at)
      : startAfter(visited, events, at, await findTry(app.database.prisma, gameId));
    const { ruleset, scenario, setup } = game;
    return create(
      call,
      {
        ruleset,
        scenario,
        chance,
        visibility: tryOf ? 'private' : setup.visibility,
        rated: false,
        clock,
        tryOf,
        prelude: inheritance(ruleset, { gameId, seq: end.seq, hash: end.hash }, events.slice(0, end.seq)),
        saveSource: (db, id) => inheritScenarioUse(db, id, { streamId: gameId }),
      },
      tryOf ? seatsOfTry(caller.playerId, ruleset.sides(scenario), seats, side) : seats,
    );
  },
});
