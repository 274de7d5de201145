import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Board, Game } from '../boards/board.ts';
import { useMoment } from '../game/moment.ts';
import { GameList } from '../lobby/game-list.tsx';
import { Panel } from '../parts/page.tsx';
import { SideMark } from '../parts/side-mark.tsx';
import { useSession } from '../shell/session.tsx';
import { Arrows } from './arrows.tsx';
import { Chart } from './chart.tsx';
import type { Review, Reviewed } from './commands.ts';
import { MarkName, Move } from './move.tsx';
import { useSelection } from './selection.ts';
import { Totals } from './totals.tsx';

interface Props {
  readonly game: Game;
  readonly board: Board;
  readonly review: Review;
  /** The command to show, unless the address names one. */
  readonly opening: Reviewed;
}

/** The table before one command, with the chart and the lists that choose which. */
export function Study({ game, board, review: { commands, sides }, opening }: Props): VNode {
  const { player } = useSession();
  const [index, select] = useSelection(commands, opening);
  const reviewed = commands[index] ?? opening;
  const { shown, late } = useMoment(game, reviewed.seq - 1);
  const stage = useRef<HTMLDivElement>(null);
  const marked = commands.flatMap((command, place) => (command.mark ? { ...command, place } : []));
  const [first = '', second] = sides.map(({ side }) => board.sideName(game.scenario, side));

  // A button with nowhere to go is not `disabled`, since that would drop a keyboard's focus.
  const stepper = (label: string, name: string, to: number | undefined): VNode => {
    const possible = to !== undefined && commands[to] !== undefined;
    return (
      <button aria-label={name} title={name} aria-disabled={!possible} onClick={() => possible && select(to)}>
        {label}
      </button>
    );
  };

  return (
    <>
      <div class="review-stage" ref={stage}>
        <section
          class="review-graph panel stack tight"
          aria-label="The chance of winning"
          data-press="repeatable"
        >
          <Chart
            commands={commands}
            index={index}
            firstSide={sides[0]?.side ?? ''}
            ends={[`${first} win`, second === undefined ? `${first} loss` : `${second} win`]}
            onSelect={select}
          />
          <div class="review-steps">
            {stepper(
              '‹ Marked',
              'Previous marked move',
              marked.findLast(({ place }) => place < index)?.place,
            )}
            {stepper('‹', 'Previous move', index - 1)}
            <span class="small">
              {index + 1} of {commands.length}
            </span>
            {stepper('›', 'Next move', index + 1)}
            {stepper('Marked ›', 'Next marked move', marked.find(({ place }) => place > index)?.place)}
          </div>
          <p class="soft small" role="status">
            {late && 'Waiting for the service to send the table at this move…'}
          </p>
        </section>
        <board.Table
          game={shown}
          action={[]}
          turn={null}
          planner={undefined}
          overlay={shown.seq === reviewed.seq - 1 && <Arrows game={shown} reviewed={reviewed} />}
        >
          <Move game={game} board={board} reviewed={reviewed} />
          <a class="small" href={`/games/${game.id}?at=${reviewed.seq - 1}`}>
            Replay the game from here
          </a>
        </board.Table>
      </div>
      <div class="columns">
        <Panel title="Marked moves">
          {marked.length === 0 && <p class="soft">No move was clearly worse than the best that was found.</p>}
          <ul class="plain stack tight">
            {marked.map(({ seq, place, side, text, mark, cost }) => (
              <li key={seq}>
                <button
                  class="choice"
                  aria-pressed={place === index}
                  onClick={() => {
                    select(place);
                    stage.current?.scrollIntoView();
                  }}
                >
                  <span>
                    <SideMark index={sides.findIndex((each) => each.side === side)} /> Move {place + 1}
                  </span>
                  <MarkName mark={mark} cost={cost} />
                  <small>{text}</small>
                </button>
              </li>
            ))}
          </ul>
        </Panel>
        <Totals game={game} board={board} sides={sides} />
        {player && (
          <Panel title="Your tries">
            <GameList filters={[{ tryOf: game.id }]} empty="You have not tried any of these moves again." />
          </Panel>
        )}
      </div>
    </>
  );
}
