import type { Ref, TargetedPointerEvent, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { distance, pathThrough, viewBoxOf } from '../../../boards/countdown/measure.ts';
import type { Point } from '../../../boards/countdown/scene.ts';
import { useScale } from '../../../boards/countdown/surface.tsx';
import type { NamedFault } from '../../editor.ts';
import { faultsAt } from '../../faults.ts';
import { applyTool } from '../actions.ts';
import { clamped } from '../layout/geometry.ts';
import type { Drawing } from '../tools.ts';
import { aimedAt, dragFrom, type Drag } from './dragging.ts';
import { handlesOf } from './handles.ts';
import { effectOf } from './keys.ts';
import { Counters, FaultLabels, Handles, MeasureLabel, Rings, ToolMarks } from './marks.tsx';

/** In pixels: how near a press must be to what it picks, and how far it must travel to be a drag. */
const MOUSE = { reach: 11, slack: 3 };
const FINGER = { reach: 16, slack: 7 };

type MapEvent = TargetedPointerEvent<HTMLDivElement>;

interface Held {
  readonly drag: Drag;
  readonly from: Point;
  moved: boolean;
}

interface Props {
  readonly drawing: Drawing;
  readonly faults: readonly NamedFault[];
  readonly mapRef: Ref<HTMLDivElement>;
}

/** The layer over the ground that takes the pointer and the keys, and draws what they do. */
export function MapLayer({ drawing, faults, mapRef }: Props): VNode {
  const { document, pieces, selected, corner, tool } = drawing;
  const { table } = document;
  const scale = useScale();
  const held = useRef<Held | undefined>(undefined);
  const [cursor, setCursor] = useState<Point>();
  const [box, setBox] = useState<[Point, Point]>();
  const handles = handlesOf(drawing, scale);
  const faulty = pieces.filter(({ pointer }) => faultsAt(faults, pointer).length > 0);
  const middle = aimedAt(drawing, { x: table.width / 2, y: table.depth / 2 });
  const limitsFor = ({ pointerType }: MapEvent): typeof MOUSE => (pointerType === 'mouse' ? MOUSE : FINGER);

  function pointOf({ currentTarget, clientX, clientY }: MapEvent): Point {
    const { left, bottom, width, height } = currentTarget.getBoundingClientRect();
    return clamped(
      { x: ((clientX - left) / width) * table.width, y: ((bottom - clientY) / height) * table.depth },
      table,
    );
  }

  function press(event: MapEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    event.currentTarget.focus({ preventScroll: true });
    const at = pointOf(event);
    const drag = dragFrom(drawing, handles, {
      at,
      reach: limitsFor(event).reach / scale,
      byFinger: event.pointerType === 'touch',
      adding: event.shiftKey,
      gesture: `drag ${event.timeStamp}`,
    });
    held.current = { drag, from: at, moved: false };
  }

  function move(event: MapEvent): void {
    if (!event.isPrimary) return;
    const to = pointOf(event);
    if (tool.type !== 'select') setCursor(aimedAt(drawing, to));
    if (!held.current) return;
    const { drag, from } = held.current;
    held.current.moved ||= distance(from, to) * scale > limitsFor(event).slack;
    if (!held.current.moved) return;
    drag.move?.(to);
    if (drag.boxes) setBox([from, to]);
  }

  function letGo(): void {
    held.current = undefined;
    setBox(undefined);
  }

  function release(event: MapEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const at = pointOf(event);
    if (held.current?.moved) held.current.drag.drop?.(at);
    else if (held.current) held.current.drag.tap?.();
    // There was no press on the map, so this was dragged here from the palette.
    else if (tool.type === 'stock') applyTool(drawing, aimedAt(drawing, at), 0);
    letGo();
  }

  return (
    <div
      ref={mapRef}
      class={`map-layer tool-${tool.type}`}
      role="application"
      aria-label="The table"
      aria-describedby="drawing-hint"
      tabIndex={0}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={letGo}
      onPointerLeave={() => setCursor(undefined)}
      onFocus={(event) => event.currentTarget.matches(':focus-visible') && setCursor(cursor ?? middle)}
      // A finger scrolls the page, unless it has hold of something.
      onTouchStart={(event) => held.current?.drag.move && event.preventDefault()}
      onKeyDown={(event) => {
        const effect = effectOf(event, drawing, cursor ?? middle, setCursor);
        if (effect) event.preventDefault();
        effect?.();
      }}
    >
      <svg viewBox={viewBoxOf(table)} aria-hidden="true">
        <ToolMarks drawing={drawing} cursor={cursor} scale={scale} />
        <Rings pieces={selected} look="chosen" scale={scale} />
        <Rings pieces={faulty} look="faulty" scale={scale} />
        <Counters pieces={pieces} scale={scale} />
        <Handles handles={handles} corner={corner} scale={scale} />
        {box && <path class="ghost" d={`${pathThrough([box[0]])}H${box[1].x}V${-box[1].y}H${box[0].x}Z`} />}
      </svg>
      <FaultLabels drawing={drawing} faulty={faulty} faults={faults} />
      <MeasureLabel drawing={drawing} cursor={cursor} />
    </div>
  );
}
