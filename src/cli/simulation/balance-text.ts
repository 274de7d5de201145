import type { Balance, Showing } from '../../engine/simulation/balance.ts';
import type { Comparison } from '../../engine/simulation/comparison.ts';
import type { Rate, Spread } from '../../engine/simulation/statistics.ts';
import { counted } from '../../text/words.ts';

type Row = readonly string[];

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

function rateCells({ count, rate, low, high }: Rate): Row {
  return [String(count), percent(rate), `${percent(low)} to ${percent(high)}`];
}

function spreadCells({ mean, min, median, max }: Spread): Row {
  return [mean.toFixed(1), String(min), String(median), String(max)];
}

function showingRow(name: string, { games, wins, score }: Showing): Row {
  return [name, String(games), ...rateCells(wins), ...spreadCells(score)];
}

/** The first column is set to the left, and the figures to the right. */
function table(rows: readonly Row[]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column));
  return ['', ...rows.map((row) => row.map(padded).join('  ').trimEnd())];
}

export function balanceText(balance: Balance): string[] {
  const { scenario, games, seed, sides, bots, draws, turns, commands, endings } = balance;
  const heading = ['Games', 'Wins', 'Rate', '95% interval', 'Mean score', 'Min', 'Median', 'Max'];
  const players = bots.map(({ bot }) => bot).join(sides.length > 1 ? ' against ' : ' and ');
  const rotation = sides.length > 1 ? ', swapping sides after each game' : ', in turn';
  return [
    `${scenario}: ${counted(games, 'game')} by ${players}${bots.length > 1 ? rotation : ''}. Seed: ${seed}`,
    ...table([
      ['Side', ...heading],
      ...sides.map((side) => showingRow(side.name, side)),
      ...(sides.length > 1 ? [['Drawn', String(games), ...rateCells(draws)]] : []),
      ...(bots.length > 1 ? [[], ['Bot', ...heading], ...bots.map((bot) => showingRow(bot.bot, bot))] : []),
    ]),
    ...table([
      ['Length', 'Mean', 'Min', 'Median', 'Max'],
      ['Turns', ...spreadCells(turns)],
      ['Commands', ...spreadCells(commands)],
    ]),
    ...table([
      ['Ended by', 'Games', 'Rate', '95% interval'],
      ...endings.map((ending) => [ending.reason, ...rateCells(ending)]),
    ]),
  ];
}

function signed(share: number): string {
  return `${share > 0 ? '+' : ''}${percent(share)}`;
}

/** `other` names the version that `before` is the balance of. */
export function comparisonText(
  balance: Balance,
  before: Balance,
  other: string,
  { difference, conclusion }: Comparison,
): string[] {
  const rows = difference.map(({ side, wins, low, high }) => {
    const [was, now] = [before, balance].map(({ sides }) => sides.find((each) => each.side === side));
    const rates = [was, now].map((showing) => percent(showing?.wins.rate ?? 0));
    return [now?.name ?? side, ...rates, signed(wins), `${signed(low)} to ${signed(high)}`];
  });
  return [
    '',
    `Against ${other}, on the same seeds:`,
    ...table([['Side', 'Wins there', 'Wins here', 'Change', '95% interval'], ...rows]),
    '',
    conclusion,
  ];
}
