import type { TargetedKeyboardEvent, TargetedPointerEvent, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ARROWS } from '../../boards/arrows.ts';
import { cornerOf, SIZE, squareAt, SQUARES } from '../../boards/grasshoppers/grid.ts';

export interface SquareLook {
  readonly label: string;
  readonly faults: readonly string[];
  readonly selected: boolean;
  /** Whether a finger that starts here drags. Otherwise it scrolls the page. */
  readonly draggable: boolean;
}

interface Props {
  readonly lookOf: (square: string) => SquareLook;
  readonly onPress: (square: string) => void;
  /** A drag may be about to start here. */
  readonly onGrab: (square: string) => void;
  /** `squares` runs from where the drag last was to where it is. All of one drag has one `gesture`. */
  readonly onDrag: (squares: readonly string[], gesture: string) => void;
  readonly onDelete: (square: string) => void;
}

/** A quick pointer skips squares, so this gives the whole line. */
function squaresBetween(from: string, to: string): string[] {
  const [start, end] = [cornerOf(from), cornerOf(to)];
  const steps = Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y));
  const along = (axis: 'x' | 'y', step: number): number =>
    Math.round(start[axis] + ((end[axis] - start[axis]) * step) / steps);
  return Array.from({ length: steps + 1 }).flatMap(
    (_, step) => squareAt(along('x', step), along('y', step)) ?? [],
  );
}

function squareUnder({
  clientX,
  clientY,
  currentTarget,
}: TargetedPointerEvent<HTMLElement>): string | undefined {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return squareAt(
    Math.floor((SIZE * (clientX - left)) / width),
    Math.floor((SIZE * (clientY - top)) / height),
  );
}

/** The squares are one tab stop. An arrow key moves among them, and with Shift it drags. */
export function Squares({ lookOf, onPress, onGrab, onDrag, onDelete }: Props): VNode {
  const [entry, setEntry] = useState('A1');
  const drag = useRef<{ last: string; gesture: string } | undefined>(undefined);

  function grab(event: TargetedPointerEvent<HTMLElement>): void {
    const square = event.button === 0 && squareUnder(event);
    if (!square) return;
    drag.current = { last: square, gesture: `drag ${event.timeStamp}` };
    onGrab(square);
  }

  function follow(event: TargetedPointerEvent<HTMLElement>): void {
    // The button may have been let go outside the map.
    if (event.buttons === 0) drag.current = undefined;
    const square = squareUnder(event);
    if (!drag.current || !square || square === drag.current.last) return;
    onDrag(squaresBetween(drag.current.last, square), drag.current.gesture);
    drag.current.last = square;
  }

  function press(event: TargetedKeyboardEvent<HTMLElement>, from: string): void {
    if (event.key === 'Delete' || event.key === 'Backspace') onDelete(from);
    const arrow = ARROWS.get(event.key);
    if (!arrow) return;
    event.preventDefault();
    const { x, y } = cornerOf(from);
    const to = squareAt(x + arrow.x, y - arrow.y);
    if (!to) return;
    if (event.shiftKey) {
      onGrab(from);
      onDrag([from, to], `key ${event.timeStamp}`);
    }
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[value='${to}']`)?.focus();
  }

  return (
    <div
      class="squares patrol-squares"
      role="group"
      aria-label="The squares. Arrow keys move among them, and drag with Shift. Delete removes a piece."
      data-press="repeatable"
      onPointerDown={grab}
      onPointerMove={follow}
      onPointerUp={() => (drag.current = undefined)}
    >
      {SQUARES.map((square) => {
        const { label, faults, selected, draggable } = lookOf(square);
        const { x, y } = cornerOf(square);
        return (
          <button
            key={square}
            value={square}
            class={[draggable && 'draggable', faults.length > 0 && 'faulty'].filter(Boolean).join(' ')}
            title={label}
            aria-current={selected}
            tabIndex={square === entry ? 0 : -1}
            onFocusIn={() => setEntry(square)}
            onKeyDown={(event) => press(event, square)}
            onClick={() => onPress(square)}
          >
            <span class="unseen">{label}</span>
            {faults.length > 0 && (
              <span
                class={`square-fault ${x < SIZE / 2 ? 'from-left' : 'from-right'} ${y < 2 ? 'below' : 'above'}`}
              >
                {faults.join(' ')}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
