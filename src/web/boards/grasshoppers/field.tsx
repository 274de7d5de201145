import type { ComponentChildren, TargetedKeyboardEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SUITS } from '../../parts/card.tsx';
import { sideClass } from '../../parts/side-mark.tsx';
import { percent } from '../../parts/words.ts';
import { ARROWS } from '../arrows.ts';
import type { GameEvent } from '../board.ts';
import { casualtiesOf, chanceOfAny, orderText, type Choices } from './choices.ts';
import { Frame } from './frame.tsx';
import { cornerOf, pathThrough, SIZE, squareAt, SQUARES, VIEW_BOX } from './grid.ts';
import { Mat, Prizes, terrainAt } from './mat.tsx';
import type { Scene, Unit } from './scene.ts';
import { conditionOf, Counter, sideIndex } from './units.tsx';

function Marks({ state, action }: Scene & { action: readonly GameEvent[] }): VNode {
  const removed = action.flatMap((event) =>
    event.type === 'unit-removed' ? [{ id: event.data.unit, square: event.data.square }] : [],
  );
  const squareOf = (id: string | null): string[] =>
    [...state.units, ...removed]
      .filter((unit) => unit.id === id)
      .map(({ square }) => square)
      .slice(0, 1);

  function markOf(event: GameEvent): VNode | null {
    if (event.type === 'unit-moved')
      return (
        <path class="trail" d={pathThrough([event.data.fromSquare, ...event.data.via, event.data.square])} />
      );
    if (event.type === 'strike-fell') {
      const lane = SUITS.findIndex(({ name }) => name === event.data.lane);
      return <rect class="strike" x={2 * lane} y={SIZE - event.data.row} width="2" height="1" />;
    }
    const ends =
      event.type === 'volley-begun' ? [...squareOf(event.data.firer), ...squareOf(event.data.target)] : [];
    return ends.length === 2 ? <path class="fire" d={pathThrough(ends)} /> : null;
  }

  return (
    <svg class="overlay" viewBox={VIEW_BOX} aria-hidden="true">
      {action.map(markOf)}
    </svg>
  );
}

/** Outlines the squares that are within a unit's range. */
function Range({ unit }: { unit: Unit }): VNode {
  const { x, y } = cornerOf(unit.square);
  const [left, top] = [Math.max(x - unit.range, 0), Math.max(y - unit.range, 0)];
  const [right, bottom] = [Math.min(x + unit.range + 1, SIZE), Math.min(y + unit.range + 1, SIZE)];
  return (
    <path class={`range ${sideClass(sideIndex(unit))}`} d={`M${left} ${top}H${right}V${bottom}H${left}z`} />
  );
}

interface Props extends Scene {
  readonly action: readonly GameEvent[];
  readonly choices: Choices;
  readonly aim: string | undefined;
  /** The unit whose range is shown. */
  readonly ranged: Unit | undefined;
  readonly overlay: ComponentChildren;
  readonly onSquare: (square: string) => void;
}

/** The squares are one tab stop, and the arrow keys move among them. */
function Squares({ scenario, state, choices, aim, onSquare }: Props): VNode {
  const [visited, setVisited] = useState<string>();
  const entry = visited ?? state.units.find(({ id }) => id === choices.unit)?.square ?? SQUARES[0];

  function step(event: TargetedKeyboardEvent<HTMLElement>, from: string): void {
    const arrow = ARROWS.get(event.key);
    if (!arrow) return;
    event.preventDefault();
    const { x, y } = cornerOf(from);
    event.currentTarget.parentElement
      ?.querySelector<HTMLElement>(`[value='${squareAt(x + arrow.x, y - arrow.y)}']`)
      ?.focus();
  }

  return (
    <div
      class="squares"
      role="group"
      aria-label="The squares. Arrow keys move among them."
      onFocusOut={() => setVisited(undefined)}
    >
      {SQUARES.map((square) => {
        const unit = state.units.find((each) => each.square === square);
        const option = choices.bySquare.get(square);
        const casualties = option && casualtiesOf(option);
        const prize = scenario.objectives?.find((objective) => objective.square === square);
        const label = [
          option && orderText(option.command),
          `${square}, ${terrainAt(scenario, square)}${prize ? `, worth ${prize.points}` : ''}`,
          unit && `${unit.id}: ${conditionOf(unit)}`,
        ]
          .filter(Boolean)
          .join('. ');
        return (
          <button
            key={square}
            value={square}
            class={
              option
                ? `offered ${option.command.type}`
                : unit && choices.ready.includes(unit.id)
                  ? 'offered'
                  : undefined
            }
            title={label}
            aria-current={square === aim}
            tabIndex={square === entry ? 0 : -1}
            onFocusIn={() => setVisited(square)}
            onKeyDown={(event) => step(event, square)}
            onClick={() => onSquare(square)}
          >
            <span class="unseen">{label}</span>
            {casualties && <span class="chance">{percent(chanceOfAny(casualties))}</span>}
          </button>
        );
      })}
    </div>
  );
}

export function Field(props: Props): VNode {
  const { scenario, state, action, choices, ranged } = props;
  const active =
    choices.unit ?? action.flatMap((event) => (event.type === 'unit-activated' ? event.data.unit : []))[0];
  return (
    <Frame>
      <Mat scenario={scenario} />
      <Marks {...props} />
      {state.units.map((unit) => (
        <Counter key={unit.id} unit={unit} chosen={unit.id === active} />
      ))}
      <svg class="overlay" viewBox={VIEW_BOX} aria-hidden="true">
        {ranged && <Range unit={ranged} />}
        <Prizes scenario={scenario} />
      </svg>
      {props.overlay}
      <Squares {...props} />
    </Frame>
  );
}
