import type { Random } from '../chance/chance.ts';
import type { Game } from '../game/game.ts';
import type { Shapes, Sight } from '../game/ruleset.ts';
import { JUDGE_NOISE, Lookahead } from './lookahead.ts';
import { Rollouts, type Gain } from './rollouts.ts';

/** For one move in a scenario of the usual size: the positions that are judged, and the commands in rollouts. */
const TRIALS = 80;
const ROLLOUT_COMMANDS = 400;
/** With fewer trials than this, looking ahead would only add noise. */
const FEWEST_TRIALS = 10;
/** A rival is played out only if the judge prefers it by this much. */
const PROMISING = 0.01;

function isSettled({ gain, error }: Gain): boolean {
  return Math.abs(gain) > 2.5 * error || error < 0.008;
}

/**
 * Starts from the tactician's move, and asks the judge for a rival. The judge is often wrong about a single move, so
 * the rival is made only if it also does better when both are played out. `game` is made from `sight` alone.
 */
export function masterMove<T extends Shapes>(game: Game<T>, sight: Sight<T>, random: Random): T['command'] {
  const { bots, coach, judge } = game.ruleset;
  const { side } = sight;
  const usual = bots.tactician.choose(sight, random);
  const size = coach?.size(game) ?? 1;
  if (TRIALS / size < FEWEST_TRIALS || judge.chance(game, side) > 1 - PROMISING) return usual;

  const rival = new Lookahead(game, side, random).improve(usual, [], TRIALS / size);
  // A deployment tells over the whole game, which a short rollout would not show.
  if (rival && usual.type === 'deploy') return rival.command;
  if (!rival || rival.gain < PROMISING) return usual;
  const found = new Rollouts(game, side, random).compare(
    rival.command,
    usual,
    ROLLOUT_COMMANDS / size,
    isSettled,
  );
  const isBetter = found ? found.gain > found.error / 4 : rival.gain - rival.error > JUDGE_NOISE;
  return isBetter ? rival.command : usual;
}
