import { percent } from '../../text/words.ts';
import { Lookahead } from '../analysis/lookahead.ts';
import { supposedFrom } from '../analysis/supposed.ts';
import { winningChance } from '../analysis/winning-chance.ts';
import type { Random } from '../chance/chance.ts';
import type { Game } from '../game/game.ts';
import type { Shapes } from '../game/ruleset.ts';
import { sightOf } from '../game/secrets.ts';
import { markOf, markOfConcession } from './marks.ts';
import type { PlayedCommand } from './played.ts';
import type { ReviewedCommand } from './result.ts';

type Choice = Pick<ReviewedCommand, 'best' | 'bestText' | 'cost' | 'mark' | 'reason'>;

/** The share of a command's trials that goes to its own expectation. The rest look for a better one. */
const EXPECTING = 0.25;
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
function concession(played: PlayedCommand, random: Random): Choice {
  const { before, side, command } = played;
  const { ruleset } = before;
  const cost = winningChance(before, side);
  if (cost < LEAST_GAIN) return unimproved(played);
  const hasMove = ruleset.toAct(before.state).includes(side);
  const best = hasMove ? ruleset.bots.tactician.choose(sightOf(before, side), random) : command;
  return {
    best,
    bestText: hasMove ? textOf(before, side, best) : "Wait for the other side's move",
    cost,
    mark: markOfConcession(cost),
    reason: `Playing on had a ${percent(cost)} chance of winning.`,
  };
}

/** A choice is judged on what its side could see, so never on the other side's secrets. */
function choice(played: PlayedCommand, expected: number, trials: number, random: Random): Choice {
  const { before, side, command } = played;
  const { ruleset } = before;
  const sight = sightOf(before, side);
  const seen = supposedFrom(before, sight);
  const idea = ruleset.bots.tactician.choose(sight, random);
  const better = new Lookahead(seen, side, random).improve(command, [idea], trials);
  // Sampling can put a gain above what was left to win.
  const cost = Math.min(better?.gain ?? 0, 1 - expected);
  if (!better || cost < Math.max(LEAST_GAIN, better.error)) return unimproved(played);

  const odds = ruleset.coach?.compare(seen, better.command, command);
  const chances = `The better move had a ${percent(expected + cost)} chance of winning, against ${percent(expected)}.`;
  return {
    best: better.command,
    bestText: textOf(seen, side, better.command),
    cost,
    mark: markOf(cost, better.error),
    reason: odds ? `${odds} ${chances}` : chances,
  };
}

/** Judges one command by about `trials` positions. Its chances are those of the side called `first`. */
export function reviewCommand(
  played: PlayedCommand,
  first: string,
  trials: number,
  random: Random,
): ReviewedCommand {
  const { seq, side, command, before, after } = played;
  const forFirst = (chance: number): number => (side === first ? chance : 1 - chance);
  const drew = after.draws !== before.draws;
  const expected = drew
    ? new Lookahead(before, side, random).expected(command, Math.ceil(trials * EXPECTING))
    : winningChance(after, side);
  return {
    seq,
    side,
    command,
    text: textOf(before, side, command),
    before: winningChance(before, first),
    chosen: drew ? forFirst(expected) : winningChance(after, first),
    after: winningChance(after, first),
    ...(command.type === 'concede'
      ? concession(played, random)
      : choice(played, expected, trials * (1 - EXPECTING), random)),
  };
}
