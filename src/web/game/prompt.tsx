import type { RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.ts';
import type { Board, Game } from '../boards/board.ts';
import { showResult } from '../boards/show-table.ts';
import { cancellationOf } from '../lobby/game-list.tsx';
import { HouseRules } from '../rules/house-rules.tsx';
import { ClockAlert } from '../shell/clock-alert.tsx';
import { Clock } from './clock.tsx';
import { hasEnded } from './live.ts';
import type { Playback } from './playback.ts';
import { Rematch } from './rematch.tsx';
import { FinalScore } from './scores.tsx';
import { NoSeat, OpenSeats } from './seats.tsx';
import { StopBots } from './stop-bots.tsx';

const REASONS: Record<Schemas['ResultReason'], string> = {
  points: 'The game went to points.',
  'wiped-out': 'One side was wiped out.',
  conceded: 'The game was conceded.',
  'timed-out': 'The clock ran out.',
};

interface Props {
  readonly game: Game;
  readonly board: Board;
  /** The viewer's sides. */
  readonly mine: readonly string[];
  readonly playback: Playback;
}

export function headline({
  game: { status, result, toAct, scenario },
  board,
  mine,
  playback,
}: Props): string {
  const name = (side: string): string => board.sideName(scenario, side);
  if (playback.mode === 'paused')
    return toAct.some((side) => mine.includes(side)) ? 'Your move, but you are looking back' : 'Looking back';
  if (playback.mode === 'playing') return 'The cards fall…';
  if (status === 'open') return 'Waiting for a player';
  if (result?.winner === null) return 'A draw';
  if (result && mine.length === 1) return mine[0] === result.winner ? 'You win' : 'You lose';
  if (result) return `${name(result.winner)} victory`;
  const [side] = toAct;
  if (side === undefined) return 'Cancelled';
  if (!mine.includes(side)) return `${name(side)} to move`;
  return mine.length > 1 ? `Your move, as ${name(side)}` : 'Your move';
}

function Aftermath({ game, board, mine }: Props): VNode {
  return (
    <>
      <p>{game.result ? REASONS[game.result.reason] : cancellationOf(game)}</p>
      {game.result &&
        (board.Score ? (
          <board.Score game={game} />
        ) : (
          <FinalScore game={game} board={board} result={game.result} />
        ))}
      <Rematch game={game} isPlayer={mine.length > 0} />
    </>
  );
}

/** True while an element is above the screen. A phone has the table above the prompt, so the table is then gone too. */
function useScrolledPast(element: RefObject<Element | null>): boolean {
  const [past, setPast] = useState(false);
  useEffect(() => {
    // The area that is watched reaches far below the screen, so that a jump from above it to below is seen.
    const observer = new IntersectionObserver(
      (changes) => setPast(changes.at(-1)?.isIntersecting === false),
      {
        rootMargin: '0px 0px 1000% 0px',
      },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return past;
}

/** Says how things stand, and offers the next thing to do when that is not a move. */
export function Prompt(props: Props): VNode {
  const { game, board, mine, playback } = props;
  const atLatest = playback.mode === 'latest';
  const myMove = game.toAct.some((side) => mine.includes(side));
  const urgent = myMove && playback.mode !== 'playing';
  const heading = useRef<HTMLHeadingElement>(null);

  // A move removes the button that made it. Taking the focus saves a keyboard user from tabbing from the top again.
  useEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches(':disabled'))
      heading.current?.focus({ preventScroll: true });
  }, [game.seq, playback.mode]);

  // The result comes into view once. A stranger who opens a finished game is left with the table and the replay.
  const awaitsResult = useRef(!hasEnded(game) || (atLatest && mine.length > 0));
  const over = atLatest && hasEnded(game);
  useEffect(() => {
    if (!over || !awaitsResult.current || !heading.current) return;
    awaitsResult.current = false;
    showResult(heading.current);
  }, [over]);

  const scrolledPast = useScrolledPast(heading);
  function showOrders(): void {
    playback.skip();
    heading.current?.scrollIntoView({ block: 'center' });
  }

  return (
    <>
      <div class={urgent ? 'prompt urgent' : over && game.result ? 'prompt over' : 'prompt'}>
        <h2 ref={heading} tabIndex={-1} aria-live="polite">
          {headline(props)}
        </h2>
        {game.deadline && <Clock deadline={game.deadline} />}
        {!atLatest && (
          <button class="compact" onClick={playback.skip}>
            {playback.mode === 'playing' ? 'Skip' : hasEnded(game) ? 'To the end' : 'Back to the game'}
          </button>
        )}
      </div>
      {myMove && game.deadline && !atLatest && <p role="status">Your clock is running.</p>}
      {myMove && game.deadline && scrolledPast && (
        <ClockAlert scenarioName={game.scenarioName} deadline={game.deadline}>
          <button class="compact" onClick={showOrders}>
            Go to the orders
          </button>
        </ClockAlert>
      )}
      {game.status === 'open' && <HouseRules of={game.houseRules} />}
      {atLatest && game.status === 'open' && <OpenSeats game={game} board={board} />}
      <NoSeat game={game} seated={mine.length > 0} />
      <StopBots game={game} />
      {over && <Aftermath {...props} />}
      {game.status === 'finished' && playback.mode !== 'playing' && (
        <a class="button primary" href={`/games/${game.id}/review`}>
          Review: cards or choices?
        </a>
      )}
    </>
  );
}
