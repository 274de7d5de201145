import type { VNode } from 'preact';
import type { Board, Game } from '../boards/board.ts';
import { percent } from '../parts/words.ts';
import { ArrowKey } from './arrows.tsx';
import { MARKS, points, type Reviewed } from './commands.ts';
import { TryAgain } from './try-again.tsx';

export function MarkName({ mark, cost }: Pick<Reviewed, 'mark' | 'cost'>): VNode | null {
  return (
    mark && (
      <span class="review-mark">
        <b class={`review-sign ${mark}`} aria-hidden="true">
          {MARKS[mark].sign}
        </b>{' '}
        {MARKS[mark].name}, {points(cost)} points
      </span>
    )
  );
}

/** One command: what was played, what was better and why, and what the cards then did. */
export function Move({ game, board, reviewed }: { game: Game; board: Board; reviewed: Reviewed }): VNode {
  const { seq, side, text, bestText, reason, cost, mark, chosen, after } = reviewed;
  const name = board.sideName(game.scenario, side);
  const own = (chance: number): string => percent(side === game.seats[0]?.side ? chance : 1 - chance);
  return (
    <div class="review-move stack">
      <div class="stack tight" aria-live="polite">
        <div class="row apart">
          <h2>{name} to move</h2>
          <MarkName mark={mark} cost={cost} />
        </div>
        <p>
          <ArrowKey look="played" /> <b>Played:</b> {text}.
        </p>
        {cost > 0 ? (
          <p>
            <ArrowKey look="better" /> <b>{mark ? 'Better' : 'Perhaps better'}:</b> {bestText}. {reason}
          </p>
        ) : (
          <p>No better move was found.</p>
        )}
        <p>
          <b>Luck:</b>{' '}
          {own(chosen) === own(after)
            ? `None. ${name} had a ${own(after)} chance of winning.`
            : `The cards took ${name} from ${own(chosen)} to ${own(after)}.`}
        </p>
      </div>
      <TryAgain game={game} seq={seq} sideName={name} />
    </div>
  );
}
