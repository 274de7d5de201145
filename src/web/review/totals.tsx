import type { VNode } from 'preact';
import type { Board, Game } from '../boards/board.ts';
import { Panel } from '../parts/page.tsx';
import { points, type Review } from './commands.ts';

type Side = Review['sides'][number];

const ROWS: readonly [string, (side: Side) => string | number][] = [
  ['Points from luck', ({ luck }) => points(luck, 'exceptZero')],
  ['Points given up', ({ cost }) => points(cost)],
  ['Blunders', ({ blunders }) => blunders],
  ['Mistakes', ({ mistakes }) => mistakes],
  ['Inaccuracies', ({ inaccuracies }) => inaccuracies],
];

export function Totals({ game, board, sides }: { game: Game; board: Board; sides: Review['sides'] }): VNode {
  return (
    <Panel title="Luck and choices">
      <table>
        <thead>
          <tr>
            <th>In all</th>
            {sides.map(({ side }) => (
              <th key={side} class="number">
                {board.sideName(game.scenario, side)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map(([heading, figureOf]) => (
            <tr key={heading}>
              <th scope="row">{heading}</th>
              {sides.map((side) => (
                <td key={side.side} class="number">
                  {figureOf(side)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft small">
        A point is one in a hundred of the chance of winning. A move is marked only when its cost is too large
        to be the judge's own error.
      </p>
    </Panel>
  );
}
