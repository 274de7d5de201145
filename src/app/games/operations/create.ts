import { z } from 'zod';
import { chanceModeSchema, clockSchema, visibilitySchema, type Setup } from '../../../engine/game/events.ts';
import { forkPointOf, inheritance } from '../../../engine/game/fork.ts';
import { hasEnded, type Game } from '../../../engine/game/game.ts';
import { sidesHeldBy } from '../../../engine/game/seats.ts';
import type { Queries } from '../../../store/database.ts';
import { countUnfinishedGames } from '../../../store/games/listings.ts';
import { inheritScenarioUse, saveScenarioUse } from '../../../store/scenarios/uses.ts';
import { fault } from '../../../validation/faults.ts';
import { KeyedLock } from '../../concurrency/keyed-lock.ts';
import { newId } from '../../ids.ts';
import { mutation } from '../../operations/operation.ts';
import { seqSchema } from '../../operations/paging.ts';
import { forbidden, invalid, rateLimited } from '../../operations/problem.ts';
import { requireUnerased } from '../../players/unerased.ts';
import { chosenScenario, idIn, scenarioChoiceSchema } from '../../scenarios/choice.ts';
import { requireStillOffered } from '../../scenarios/inheriting.ts';
import { requireSeq, visit, type Visit } from '../access.ts';
import { answersWithGame, type GameCall } from '../change.ts';
import { presentGame, type GameView } from '../views/present.ts';
import { seatingOf, seatRequestsSchema, type SeatRequest } from '../seats/seating.ts';
import { gameIdInput } from '../views/shapes.ts';
import { startGame, type NewGame } from '../start.ts';
import { gameSize } from '../size.ts';

const MAX_UNFINISHED = 200;

type Terms = Pick<NewGame, 'ruleset' | 'scenario' | 'prelude'> &
  Pick<Setup, 'chance' | 'visibility' | 'rated' | 'clock'> & {
    /** Stores where the scenario came from, in the commit that makes the game. */
    saveSource(db: Queries, gameId: string): Promise<void>;
  };

const creators = new KeyedLock();

/** One creator's games are counted and made in turn, so that a burst cannot pass the limit. */
export function withinLimit({ app, caller }: GameCall, start: () => Promise<Game>): Promise<Game> {
  if (app.settings.rateLimit === 0) return start();
  return creators.run(caller.playerId, async () => {
    if ((await countUnfinishedGames(app.database.prisma, caller.playerId)) < MAX_UNFINISHED) return start();
    throw rateLimited(
      `The limit is ${MAX_UNFINISHED} unfinished games for each creator. Finish or cancel one first.`,
      60,
    );
  });
}

async function create(call: GameCall, terms: Terms, seats: readonly SeatRequest[] = []): Promise<GameView> {
  const seating = await seatingOf(call, terms.ruleset.sides(terms.scenario), seats, terms);
  const started = await withinLimit(call, () => {
    const id = newId();
    const game = { ...terms, ...seating, id, competition: null, createdBy: call.caller.playerId };
    const alongside = async (db: Queries): Promise<void> => {
      await requireUnerased(db, game.createdBy);
      await terms.saveSource(db, id);
    };
    return startGame(call.app, { ...game, alongside }, (seq) => call.remember({ gameId: id, seq }));
  });
  return presentGame(call, started);
}

export const createGame = mutation({
  ...answersWithGame,
  name: 'createGame',
  summary: 'Make a game',
  description: 'It is `open` until every seat is taken, and then `active`.',
  route: { method: 'POST', path: '/v1/games', status: 201 },
  input: z.strictObject({
    scenario: scenarioChoiceSchema,
    chance: chanceModeSchema.default('seeded'),
    visibility: visibilitySchema.default('public'),
    rated: z.boolean().default(false).describe('Only a seeded game between two different people can be.'),
    clock: clockSchema.nullable().optional(),
    seats: seatRequestsSchema,
  }),
  async run(call, { scenario, seats, clock = null, ...terms }) {
    const saveSource: Terms['saveSource'] = (db, streamId) =>
      saveScenarioUse(db, { streamId }, idIn(scenario));
    return create(
      call,
      { ...terms, clock, saveSource, ...(await chosenScenario(call.app, scenario)) },
      seats,
    );
  },
});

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

export const forkGame = mutation({
  ...answersWithGame,
  name: 'forkGame',
  summary: 'Play on from any command of a game',
  description:
    "The fork is a new, unrated game with its parent's visibility, and a new seed if it is seeded. It leaves out the commands that had been taken back.",
  route: { method: 'POST', path: '/v1/games/{id}/forks', id: 'gameId', status: 201 },
  input: z.strictObject({
    ...gameIdInput,
    at: seqSchema.min(1).describe('Any event of a command. The fork starts from the end of that command.'),
    seats: seatRequestsSchema,
    chance: chanceModeSchema.default('seeded'),
    clock: clockSchema.nullable().optional(),
  }),
  cost: 100,
  size: gameSize,
  async run(call, { gameId, at, seats, chance, clock = null }) {
    const visited = await visit(call, gameId);
    requireForkable(visited);
    const { game } = visited;
    requireSeq(game, 'at', at);
    await requireStillOffered(call.app, gameId, game.scenario);
    const events = await call.app.games.allEvents(gameId, 0, game.head.seq);
    const end = forkPointOf(events, at);
    if (!end)
      throw invalid([
        fault(['at'], 'no move was asked for at or after this event, so there is nothing to play on from'),
      ]);
    const parent = { gameId, seq: end.seq, hash: end.hash };
    const { ruleset, scenario, setup } = game;
    const prelude = inheritance(ruleset, parent, events.slice(0, end.seq));
    const saveSource: Terms['saveSource'] = (db, id) => inheritScenarioUse(db, id, { streamId: gameId });
    return create(
      call,
      { ruleset, scenario, chance, visibility: setup.visibility, rated: false, clock, prelude, saveSource },
      seats,
    );
  },
});
