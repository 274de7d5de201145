import { createContext, type ComponentChildren, type TargetedPointerEvent, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { ARROWS } from '../arrows.ts';
import { onTable } from './measure.ts';
import type { Point, Scenario } from './scene.ts';

type Table = Scenario['table'];

const STEP = 0.5;
const LONG_STEP = 3;
/** Pixels that a pointer must travel before a press is a drag. */
const SLACK = 4;

const TableContext = createContext<Table>({ width: 1, depth: 1 });

function pointUnder(event: MouseEvent, surface: Element, table: Table): Point {
  const { left, bottom, width, height } = surface.getBoundingClientRect();
  const x = ((event.clientX - left) / width) * table.width;
  return onTable({ x, y: ((bottom - event.clientY) / height) * table.depth }, table);
}

interface SurfaceProps {
  readonly table: Table;
  readonly zoomed: boolean;
  /** A click on the table itself, and not on a piece. */
  readonly onPoint: ((point: Point) => void) | undefined;
  readonly children: ComponentChildren;
}

export function Surface({ table, zoomed, onPoint, children }: SurfaceProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (zoomed)
      frame.current?.querySelector('.chosen, button')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [zoomed]);
  return (
    <div
      ref={frame}
      class={zoomed ? 'surface-frame zoomed' : 'surface-frame'}
      style={{ '--width': table.width, '--depth': table.depth }}
    >
      <div
        class={onPoint ? 'surface aiming' : 'surface'}
        data-press="once"
        onClick={(event) => {
          if (!(event.target instanceof HTMLButtonElement))
            onPoint?.(pointUnder(event, event.currentTarget, table));
        }}
      >
        <TableContext.Provider value={table}>{children}</TableContext.Provider>
      </div>
    </div>
  );
}

interface PieceProps {
  readonly at: Point;
  readonly look: string;
  readonly label: string;
  readonly onChoose?: (() => void) | undefined;
  /** Lets it be dragged, or moved with the arrow keys. */
  readonly onMove?: ((to: Point) => void) | undefined;
  readonly children?: ComponentChildren;
}

/** Something that stands on the table. It is a button while there is anything to do with it. */
export function Piece({ at, look, label, onChoose, onMove, children }: PieceProps): VNode {
  const table = useContext(TableContext);
  const pressed = useRef<Point | null>(null);
  const style = { left: `${(100 * at.x) / table.width}%`, bottom: `${(100 * at.y) / table.depth}%` };
  const face = { class: `piece ${look}${onMove ? ' movable' : ''}`, title: label };

  function press(event: TargetedPointerEvent<HTMLElement>): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    pressed.current = { x: event.clientX, y: event.clientY };
  }

  function drag(event: TargetedPointerEvent<HTMLElement>): void {
    const { currentTarget: piece, clientX, clientY, pointerId } = event;
    const surface = piece.closest('.surface');
    if (!surface || !piece.hasPointerCapture(pointerId)) return;
    if (pressed.current && Math.hypot(clientX - pressed.current.x, clientY - pressed.current.y) < SLACK)
      return;
    pressed.current = null;
    onMove?.(pointUnder(event, surface, table));
  }

  function nudge(event: KeyboardEvent): void {
    const arrow = ARROWS.get(event.key);
    if (!arrow || !onMove) return;
    event.preventDefault();
    const step = event.shiftKey ? LONG_STEP : STEP;
    onMove(onTable({ x: at.x + arrow.x * step, y: at.y + arrow.y * step }, table));
  }

  // The outer element stays when the inner one changes, so that a move is animated.
  return (
    <span class="stand" style={style}>
      {onChoose || onMove ? (
        <button {...face} onClick={onChoose} onPointerDown={press} onPointerMove={drag} onKeyDown={nudge}>
          <span class="unseen">{label}</span>
          {children}
        </button>
      ) : (
        <span {...face} role="img" aria-label={label}>
          {children}
        </span>
      )}
    </span>
  );
}
