import { createContext, type ComponentChildren, type TargetedPointerEvent, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ARROWS } from '../arrows.ts';
import { onTable } from './measure.ts';
import type { Point, Scenario } from './scene.ts';
import { crowdedAmong, spacedOut } from './spacing.ts';

type Table = Scenario['table'];

const STEP = 0.5;
const LONG_STEP = 3;
/** Pixels that a pointer must travel before a press is a drag. */
const SLACK = 4;

/** In pixels: the smallest counter that a thumb can pick and an eye can read, and the gap to leave between two. */
const COUNTER = { least: 25, gap: 4 };
/** On a table that is seen whole, a counter is at least this share of the shorter edge. */
const COUNTER_SHARE = 0.04;

interface Layout {
  readonly table: Table;
  /** Pixels to an inch. */
  readonly scale: number;
  /** A counter's width in pixels. */
  readonly size: number;
}

const LayoutContext = createContext<Layout>({ table: { width: 1, depth: 1 }, scale: 1, size: 1 });

/** Pixels to an inch. */
export function useScale(): number {
  return useContext(LayoutContext).scale;
}

interface Spacing {
  readonly places: ReadonlyMap<string, Point>;
  /** Those with no room for a label beside them. */
  readonly crowded: ReadonlySet<string>;
}

/** Where to draw each of these pieces, so that a tap cannot pick its neighbour. Earlier ones are moved least. */
export function useSpacing(pieces: readonly { id: string; at: Point }[]): Spacing {
  const { table, scale, size } = useContext(LayoutContext);
  const width = (size + COUNTER.gap) / scale;
  const places = spacedOut(pieces, width, table);
  return { places, crowded: crowdedAmong(places, width) };
}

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
  const surface = useRef<HTMLDivElement>(null);
  const [pixels, setPixels] = useState(innerWidth);
  useLayoutEffect(() => {
    const measure = (): void => setPixels(surface.current?.clientWidth || innerWidth);
    const observer = new ResizeObserver(measure);
    if (surface.current) observer.observe(surface.current);
    measure();
    return () => observer.disconnect();
  }, []);
  const scale = pixels / table.width;
  const share = zoomed ? 0 : COUNTER_SHARE * Math.min(table.width, table.depth);
  const size = Math.max(COUNTER.least, scale, share * scale);

  useLayoutEffect(() => {
    if (zoomed)
      frame.current?.querySelector('.chosen, button')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [zoomed]);
  return (
    <div
      ref={frame}
      class={zoomed ? 'surface-frame zoomed' : 'surface-frame'}
      style={{ '--width': table.width, '--depth': table.depth, '--size': `${size}px` }}
    >
      <div
        ref={surface}
        class={onPoint ? 'surface aiming' : 'surface'}
        data-press="once"
        onClick={(event) => {
          if (!(event.target instanceof HTMLButtonElement))
            onPoint?.(pointUnder(event, event.currentTarget, table));
        }}
      >
        <LayoutContext.Provider value={{ table, scale, size }}>{children}</LayoutContext.Provider>
      </div>
    </div>
  );
}

interface PieceProps {
  readonly at: Point;
  /** Where its counter is drawn, if there is no room where it stands. */
  readonly drawnAt?: Point | undefined;
  readonly look: string;
  readonly label: string;
  readonly onChoose?: (() => void) | undefined;
  /** Lets it be dragged, or moved with the arrow keys. */
  readonly onMove?: ((to: Point) => void) | undefined;
  readonly children?: ComponentChildren;
}

/** Something that stands on the table. It is a button while there is anything to do with it. */
export function Piece({ at, drawnAt = at, look, label, onChoose, onMove, children }: PieceProps): VNode {
  const { table, scale } = useContext(LayoutContext);
  const pressed = useRef<Point | null>(null);
  const style = { left: `${(100 * at.x) / table.width}%`, bottom: `${(100 * at.y) / table.depth}%` };
  const [right, down] = [(drawnAt.x - at.x) * scale, (at.y - drawnAt.y) * scale];
  const face = {
    class: `piece ${look}${onMove ? ' movable' : ''}`,
    title: label,
    style: { left: `${right}px`, top: `${down}px` },
  };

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
      {(right !== 0 || down !== 0) && (
        <span
          class="pointer"
          style={{ width: `${Math.hypot(right, down)}px`, rotate: `${Math.atan2(down, right)}rad` }}
        />
      )}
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
