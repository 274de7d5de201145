import { aChanceOf, percent } from '../../text/words.ts';
import { JUDGE_NOISE, Lookahead } from '../analysis/lookahead.ts';
import { ROLLOUT_NOISE, Rollouts, type Gain } from '../analysis/rollouts.ts';
import { supposedFrom } from '../analysis/supposed.ts';
import { winningChance } from '../analysis/winning-chance.ts';
import { quickRandom, type Random } from '../chance/chance.ts';
import type { Game } from '../game/game.ts';
import type { Shapes } from '../game/ruleset.ts';
import { sightOf } from '../game/secrets.ts';
import { markOf, markOfConcession } from './marks.ts';
import type { PlayedCommand } from './played.ts';
import type { ReviewedCommand } from './result.ts';

type Choice = Pick<ReviewedCommand, 'best' | 'bestText' | 'cost' | 'mark' | 'reason'>;

/** The chance of the side that acts, before its command and once it is chosen. */
interface Standing {
  readonly had: number;
  readonly expected: number;
}

/** At full effort: the positions that are judged for a command's expectation, and in the search for a better one. */
const EXPECTATION_TRIALS = 60;
const SEARCH_TRIALS = 80;
const FEWEST_EXPECTATION_TRIALS = 4;
const FEWEST_SEARCH_TRIALS = 8;
/** A better command is played out, in this many commands at most, if the judge prefers it by `PROMISING`. */
const ROLLOUT_COMMANDS = 400;
const PROMISING = 0.03;
/** A smaller gain than this is not worth telling. */
const LEAST_GAIN = 0.005;

function textOf(game: Game, side: string, command: Shapes['command']): string {
  const name = game.ruleset.sideName(game.scenario, side);
  if (command.type === 'concede') return `The ${name} side concedes`;
  return game.ruleset.coach?.describe(game, side, command) ?? `The ${name} side plays ${command.type}`;
}

function unimproved({ before, side, command }: PlayedCommand): Choice {
  return { best: command, bestText: textOf(before, side, command), cost: 0, mark: null, reason: null };
}

/** A side may concede out of turn. It then has no other command, and should simply have waited. */
function concession(played: PlayedCommand, cost: number, random: Random): Choice {
  const { before, side, command } = played;
  const { ruleset } = before;
  if (cost < LEAST_GAIN) return unimproved(played);
  const hasMove = ruleset.toAct(before.state).includes(side);
  const best = hasMove ? ruleset.bots.tactician.choose(sightOf(before, side), random) : command;
  return {
    best,
    bestText: hasMove ? textOf(before, side, best) : "Wait for the other side's move",
    cost,
    mark: markOfConcession(cost),
    reason: `Playing on had ${aChanceOf(cost)} of winning.`,
  };
}

/** True once more rollouts are unlikely to change the mark. */
function isSettled({ gain, error }: Gain): boolean {
  return gain + error < PROMISING || error < Math.max(gain / 6, 0.01);
}

/** A choice is judged on what its side could see, so never on the other side's secrets. */
function choice(played: PlayedCommand, { had, expected }: Standing, effort: number, random: Random): Choice {
  const { before, side, command } = played;
  const { ruleset } = before;
  // A huge game cannot afford a search for every command, so only those that seem to lose ground get one.
  const isSkipped = effort * SEARCH_TRIALS < FEWEST_SEARCH_TRIALS && had - expected < PROMISING;
  if (isSkipped || 1 - expected < LEAST_GAIN) return unimproved(played);
  const sight = sightOf(before, side);
  const seen = supposedFrom(before, sight);
  const idea = ruleset.bots.tactician.choose(sight, random);
  const trials = Math.max(effort * SEARCH_TRIALS, FEWEST_SEARCH_TRIALS);
  const better = new Lookahead(seen, side, random).improve(command, [idea], trials);
  if (!better) return unimproved(played);

  const playedOut =
    better.gain >= PROMISING
      ? new Rollouts(seen, side, random).compare(
          better.command,
          command,
          effort * ROLLOUT_COMMANDS,
          isSettled,
        )
      : undefined;
  const { gain, error } = playedOut ?? better;
  // Sampling can put a gain above what was left to win.
  const cost = Math.min(gain, 1 - expected);
  if (cost < Math.max(LEAST_GAIN, error)) return unimproved(played);

  const odds = ruleset.coach?.compare(seen, better.command, command);
  const chances = `The better move had ${aChanceOf(expected + cost)} of winning, against ${percent(expected)}.`;
  return {
    best: better.command,
    bestText: textOf(seen, side, better.command),
    cost,
    mark: markOf({ gain: cost, error }, playedOut ? ROLLOUT_NOISE : JUDGE_NOISE),
    reason: odds ? `${odds} ${chances}` : chances,
  };
}

/** Judges one command, for the side called `first`. `effort` is the share of the usual work that can be afforded. */
export function reviewCommand(played: PlayedCommand, first: string, effort: number): ReviewedCommand {
  const { index, seq, side, command } = played;
  const [before, after] = [winningChance(played.before, first), winningChance(played.after, first)];
  // Seeded by the position, so that different games do not share their sampling errors.
  const random = quickRandom(`${index} ${before}`);
  // It turns the first side's chance into that of the side that acts, and back.
  const turned = (chance: number): number => (side === first ? chance : 1 - chance);
  const trials = Math.max(Math.ceil(effort * EXPECTATION_TRIALS), FEWEST_EXPECTATION_TRIALS);
  const chosen =
    played.after.draws === played.before.draws
      ? after
      : turned(new Lookahead(played.before, side, random).expected(command, trials));
  const standing = { had: turned(before), expected: turned(chosen) };
  return {
    seq,
    side,
    command,
    text: textOf(played.before, side, command),
    before,
    chosen,
    after,
    ...(command.type === 'concede'
      ? concession(played, standing.had, random)
      : choice(played, standing, effort, random)),
  };
}
