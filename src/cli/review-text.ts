import type { Game } from '../engine/game/game.ts';
import type { Review, ReviewedCommand, SideReview } from '../engine/review/result.ts';
import { counted, percent } from '../text/words.ts';

/** How many of the largest swings of luck are listed, and the least that counts as one. */
const SWINGS = { most: 3, least: 0.05 };

function points(chance: number, signDisplay: 'auto' | 'exceptZero' = 'auto'): string {
  return `${(100 * chance).toLocaleString('en', { maximumFractionDigits: 0, signDisplay })} points`;
}

function luckIn({ chosen, after }: ReviewedCommand): number {
  return Math.abs(after - chosen);
}

function section(heading: string, lines: readonly string[]): string[] {
  return ['', heading, ...(lines.length > 0 ? lines : ['None.']).map((line) => `  ${line}`)];
}

/** A review for a person to read. A command is given by its `seq`, which `umpire replay --at` takes. */
export function reviewLines({ ruleset, scenario }: Game, { commands, sides, summary }: Review): string[] {
  const nameOf = (side = ''): string => ruleset.sideName(scenario, side);
  const totals = ({ side, luck, cost, inaccuracies, mistakes, blunders }: SideReview): string =>
    `${nameOf(side)}: luck ${points(luck, 'exceptZero')}, given up ${points(cost)}. ` +
    `${counted(blunders, 'blunder')}, ${counted(mistakes, 'mistake')}, ${counted(inaccuracies, 'inaccuracy', 'inaccuracies')}.`;
  const marked = commands
    .filter(({ mark }) => mark !== null)
    .flatMap(({ seq, side, mark, cost, text, bestText, reason }) => [
      `seq ${seq}, ${nameOf(side)}, ${mark} (${points(cost)}): ${text}.`,
      `  Better: ${bestText}.`,
      ...(reason === null ? [] : [`  ${reason}`]),
    ]);
  const swings = commands
    .filter((command) => luckIn(command) >= SWINGS.least)
    .toSorted((a, b) => luckIn(b) - luckIn(a))
    .slice(0, SWINGS.most)
    .map(
      ({ seq, text, chosen, after }) => `seq ${seq}, from ${percent(chosen)} to ${percent(after)}: ${text}.`,
    );
  return [
    `Review of ${scenario.name}`,
    summary,
    ...section('Each side', sides.map(totals)),
    ...section('Marked choices', marked),
    ...section(`Largest swings of luck, in the ${nameOf(sides[0]?.side)} side's chance of winning`, swings),
    '',
    "A point is one in a hundred of the chance of winning. The chances come from bots' games.",
  ];
}
