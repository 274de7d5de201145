import type { Chance, Random } from '../chance/chance.ts';
import { decide } from '../game/decide.ts';
import type { BotName } from '../game/events.ts';
import type { Game } from '../game/game.ts';
import type { Ruleset, Shapes } from '../game/ruleset.ts';
import { open, seat } from '../game/seats.ts';
import { sightOf } from '../game/secrets.ts';
import type { Decision } from '../game/table.ts';

/** Games that are never stored have no time. */
const NEVER = '2000-01-01T00:00:00.000Z';

/** A game that lives only in memory, with a bot in each seat, in scenario order. */
export function botGame<T extends Shapes>(
  ruleset: Ruleset<T>,
  scenario: T['scenario'],
  bots: readonly BotName[],
): Decision<T> {
  const writer = open(
    'playout',
    ruleset,
    {
      ruleset: ruleset.id,
      rulesVersion: ruleset.version,
      scenario,
      chance: 'reported',
      commitment: null,
      visibility: 'public',
      rated: false,
      clock: null,
      competition: null,
      createdBy: 'playout',
      reservations: [],
    },
    NEVER,
  );
  const sitters = writer.game.seats.map(({ side }, index) => ({
    side,
    playerId: null,
    bot: bots[index] ?? 'random',
  }));
  return seat(writer, sitters);
}

/** Lets the seated bots play to the end, and yields each command's decision. */
export function* playOut<T extends Shapes>(
  start: Game<T>,
  chance: Chance,
  random: Random,
): Generator<Decision<T>> {
  let game = start;
  for (let side = game.toAct[0]; side !== undefined; side = game.toAct[0]) {
    const bot = game.seats.find((each) => each.side === side)?.bot ?? 'random';
    const command = game.ruleset.bots[bot].choose(sightOf(game, side), random);
    const decision = decide(game, { side, command }, chance, NEVER);
    if (decision.refusal)
      throw new Error(`The ${bot} bot chose ${JSON.stringify(command)}: ${decision.refusal.detail}`);
    yield decision;
    game = decision.game;
  }
}
