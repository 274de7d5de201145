import './scores.css';
import type { VNode } from 'preact';
import type { Schemas } from '../../client/index.ts';
import type { Board, Game } from '../boards/board.ts';
import { useOnPhone } from '../boards/show-table.ts';
import { sitterOf } from '../lobby/game-list.tsx';
import { SideMark } from '../parts/side-mark.tsx';
import { Clock } from './clock.tsx';

interface Props {
  readonly game: Game;
  readonly board: Board;
}

/** A phone scrolls the heading away to fit the table, so it has the turn here, and the score and clock again. */
export function Scoreline({ game, board, deadline }: Props & { deadline: string | null }): VNode | null {
  if (!useOnPhone()) return null;
  const { progress, scores } = board.standing(game);
  return (
    <div class="scoreline">
      <span>{progress}</span>
      {scores.map(({ side, points }, index) => (
        <b key={side} aria-hidden="true">
          <SideMark index={index} /> {points}
        </b>
      ))}
      {deadline && <Clock deadline={deadline} />}
    </div>
  );
}

/** Who played each side, what they scored, and who won. */
export function FinalScore({ game, board, result }: Props & { result: Schemas['Result'] }): VNode {
  return (
    <ul class="plain final-score" aria-label="The final score">
      {game.seats.map((seat, index) => (
        <li key={seat.side} class={seat.side === result.winner ? 'winner' : undefined}>
          <strong>{result.scores.find(({ side }) => side === seat.side)?.points}</strong>
          <b>{sitterOf(seat)}</b>
          <small>
            <SideMark index={index} /> {board.sideName(game.scenario, seat.side)}
            {seat.side === result.winner && ', the winner'}
          </small>
        </li>
      ))}
    </ul>
  );
}
