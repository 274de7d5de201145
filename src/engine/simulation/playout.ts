import { masterMove } from '../analysis/master.ts';
import { supposedFrom } from '../analysis/supposed.ts';
import type { Chance, Random } from '../chance/chance.ts';
import { decide } from '../game/decide.ts';
import type { BotName } from '../game/events.ts';
import type { Game } from '../game/game.ts';
import type { Ruleset, Shapes, Sight } from '../game/ruleset.ts';
import { open, seat } from '../game/seats.ts';
import { sightOf } from '../game/secrets.ts';
import type { Decision } from '../game/table.ts';

/** Games that are never stored have no time. */
export const NEVER = '2000-01-01T00:00:00.000Z';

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

/** The command that a built-in bot makes, from what its seat can see. */
export function botMove<T extends Shapes>(
  ruleset: Ruleset<T>,
  bot: BotName,
  sight: Sight<T>,
  random: Random,
): T['command'] {
  if (bot !== 'master') return ruleset.bots[bot].choose(sight, random);
  return masterMove(supposedFrom(botGame(ruleset, sight.scenario, []).game, sight), sight, random);
}

/** Chooses a side's command. Each is handed the whole game, and must look only at what its seat may see. */
export type Player<T extends Shapes = Shapes> = (game: Game<T>, side: string, random: Random) => T['command'];

export function seatedBot<T extends Shapes>(game: Game<T>, side: string, random: Random): T['command'] {
  const bot = game.seats.find((each) => each.side === side)?.bot ?? 'random';
  return botMove(game.ruleset, bot, sightOf(game, side), random);
}

/** A player that threw, or chose a command that the rules refuse. */
export class BadMove extends Error {
  constructor(
    readonly side: string,
    why: string,
  ) {
    super(why);
  }
}

function moveBy<T extends Shapes>(
  player: Player<T>,
  game: Game<T>,
  side: string,
  random: Random,
): T['command'] {
  try {
    return player(game, side, random);
  } catch (error) {
    throw new BadMove(side, error instanceof Error ? error.message : String(error));
  }
}

/** Plays to the end, by default with the seated bots, and yields each command's decision. */
export function* playOut<T extends Shapes>(
  start: Game<T>,
  chance: Chance,
  random: Random,
  player: Player<T> = seatedBot,
): Generator<Decision<T>> {
  let game = start;
  for (let side = game.toAct[0]; side !== undefined; side = game.toAct[0]) {
    const command = moveBy(player, game, side, random);
    const decision = decide(game, { side, command }, chance, NEVER);
    if (decision.refusal) {
      const { detail, rule } = decision.refusal;
      throw new BadMove(
        side,
        `it chose the illegal move ${JSON.stringify(command)}. ${detail}${rule ? ` (${rule})` : ''}`,
      );
    }
    yield decision;
    game = decision.game;
  }
}
