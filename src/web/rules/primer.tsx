import './rules.css';
import type { VNode } from 'preact';
import type { Board } from '../boards/board.ts';

export function Primer({ board }: { board: Board }): VNode {
  return (
    <ul class="primer stack tight">
      {board.primer.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
