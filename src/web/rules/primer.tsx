import './rules.css';
import type { VNode } from 'preact';
import type { Board, Game } from '../boards/board.ts';

/** With a scenario, it gives that scenario's numbers. */
export function Primer({ board, scenario }: { board: Board; scenario?: Game['scenario'] }): VNode {
  return (
    <ul class="primer stack tight">
      {board.primer(scenario).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
