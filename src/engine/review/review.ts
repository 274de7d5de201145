import { sumOf } from '../analysis/sampling.ts';
import type { LoggedEvent } from '../game/events.ts';
import { advance, fold } from '../game/game.ts';
import type { RulesetFinder } from '../game/ruleset.ts';
import { lessUndone } from '../game/undo.ts';
import { reviewCommand } from './command.ts';
import { playedCommands } from './played.ts';
import type { Mark, Review, ReviewedCommand, SideReview } from './result.ts';
import { summaryOf, type Moment } from './summary.ts';

/** A game with more commands than this shares out the same work between them. */
const USUAL_COMMANDS = 200;

function totalsOf(side: string, first: string, commands: readonly ReviewedCommand[]): SideReview {
  const own = commands.filter((command) => command.side === side);
  const count = (mark: Mark): number => own.filter((command) => command.mark === mark).length;
  return {
    side,
    luck: sumOf(commands.map(({ chosen, after }) => (side === first ? after - chosen : chosen - after))),
    cost: sumOf(own.map(({ cost }) => cost)),
    inaccuracies: count('inaccuracy'),
    mistakes: count('mistake'),
    blunders: count('blunder'),
  };
}

/** A review that is partly done. It is plain data, so it can be stored, and taken up again anywhere. */
export interface PartReview {
  /** The share of the commands that have been judged. */
  readonly progress: number;
  readonly moments: readonly Moment[];
}

/**
 * Splits a finished game into luck and choices. `events` is its whole log, secrets included. It yields after each
 * command, and can go on from the `moments` of any earlier yield. The same commands and cards always give the same
 * review, wherever it was stopped.
 */
export function* reviewSteps(
  events: readonly LoggedEvent[],
  find: RulesetFinder,
  judged: readonly Moment[] = [],
): Generator<PartReview, Review> {
  const standing = lessUndone(events);
  const start = fold('review', standing.slice(0, 1), find);
  const end = advance(start, standing.slice(1));
  if (!end.result) throw new Error('Only a finished game can be reviewed.');

  const { ruleset, scenario } = start;
  const sides = ruleset.sides(scenario);
  const [first = ''] = sides;
  const count = standing.filter(({ type }) => type === 'declared').length;
  const affordable = Math.min(USUAL_COMMANDS / count, 1);

  const moments = [...judged];
  for (const played of playedCommands(start, standing.slice(1))) {
    if (played.seq <= (judged.at(-1)?.seq ?? 0)) continue;
    const effort = affordable / Math.max(ruleset.coach?.size(played.before) ?? 1, 1);
    moments.push({ ...reviewCommand(played, first, effort), turn: played.turn });
    yield { progress: moments.length / count, moments };
  }
  return {
    commands: moments.map(({ turn: _turn, ...command }) => command),
    sides: sides.map((side) => totalsOf(side, first, moments)),
    summary: summaryOf(end, moments),
  };
}

/** The whole review at once. `onProgress` is told the share that is done, after each command. */
export function reviewGame(
  events: readonly LoggedEvent[],
  find: RulesetFinder,
  onProgress?: (share: number) => void,
): Review {
  const steps = reviewSteps(events, find);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    onProgress?.(step.value.progress);
  }
}
