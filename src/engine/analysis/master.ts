import type { Random } from '../chance/chance.ts';
import type { Game } from '../game/game.ts';
import type { Shapes, Sight } from '../game/ruleset.ts';
import { Lookahead } from './lookahead.ts';

/** The positions that are judged for one move in a scenario of the usual size. */
const TRIALS = 200;
/** With fewer than this, a search would only add noise. */
const FEWEST_TRIALS = 16;
/** The judge makes errors too, so the tactician is overruled only by a gain of more than this. */
const LEAST_GAIN = 0.005;

/**
 * Starts from the tactician's move, and plays another if looking ahead shows it to be clearly better. `game` is made
 * from `sight` alone.
 */
export function masterMove<T extends Shapes>(game: Game<T>, sight: Sight<T>, random: Random): T['command'] {
  const { bots, coach } = game.ruleset;
  const usual = bots.tactician.choose(sight, random);
  const trials = TRIALS / (coach?.size(game) ?? 1);
  if (trials < FEWEST_TRIALS) return usual;
  const better = new Lookahead(game, sight.side, random).improve(usual, [], trials);
  return better && better.gain - better.error > LEAST_GAIN ? better.command : usual;
}
