import { z } from 'zod';
import { chanceModeSchema, clockSchema, visibilitySchema, type Setup } from '../../../engine/game/events.ts';
import type { Game } from '../../../engine/game/game.ts';
import type { Queries } from '../../../store/database.ts';
import { countUnfinishedGames } from '../../../store/games/listings.ts';
import { saveTry, type TryOf } from '../../../store/games/tries.ts';
import { saveScenarioUse } from '../../../store/scenarios/uses.ts';
import { KeyedLock } from '../../concurrency/keyed-lock.ts';
import { newId } from '../../ids.ts';
import { mutation } from '../../operations/operation.ts';
import { rateLimited } from '../../operations/problem.ts';
import { requireUnerased } from '../../players/unerased.ts';
import { chosenScenario, idIn, scenarioChoiceSchema } from '../../scenarios/choice.ts';
import { answersWithGame, type GameCall } from '../change.ts';
import { presentGame, type GameView } from '../views/present.ts';
import { seatingOf, seatRequestsSchema, type SeatRequest } from '../seats/seating.ts';
import { startGame, type NewGame } from '../start.ts';

const MAX_UNFINISHED = 200;

type Terms = Pick<NewGame, 'ruleset' | 'scenario' | 'prelude'> &
  Pick<Setup, 'chance' | 'visibility' | 'rated' | 'clock'> & {
    readonly tryOf?: TryOf | undefined;
    /** Stores where the scenario came from, in the commit that makes the game. */
    saveSource(db: Queries, gameId: string): Promise<void>;
  };

const creators = new KeyedLock();

/**
 * One creator's games are counted and made in turn, so that a burst cannot pass the limit. A try is neither counted nor
 * refused: it waits only for its own player, and is in no list.
 */
export function withinLimit(
  { app, caller }: GameCall,
  tryOf: TryOf | undefined,
  start: () => Promise<Game>,
): Promise<Game> {
  if (app.settings.rateLimit === 0 || tryOf) return start();
  return creators.run(caller.playerId, async () => {
    if ((await countUnfinishedGames(app.database.prisma, caller.playerId)) < MAX_UNFINISHED) return start();
    throw rateLimited(
      `The limit is ${MAX_UNFINISHED} unfinished games for each creator. Finish or cancel one first.`,
      60,
    );
  });
}

export async function create(
  call: GameCall,
  terms: Terms,
  seats: readonly SeatRequest[] = [],
): Promise<GameView> {
  const seating = await seatingOf(call, terms.ruleset.sides(terms.scenario), seats, terms);
  const started = await withinLimit(call, terms.tryOf, () => {
    const id = newId();
    const game = { ...terms, ...seating, id, competition: null, createdBy: call.caller.playerId };
    const alongside = async (db: Queries): Promise<void> => {
      await requireUnerased(db, game.createdBy);
      await terms.saveSource(db, id);
      if (terms.tryOf) await saveTry(db, id, terms.tryOf);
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
